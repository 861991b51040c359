#include "core/formats/png/png_draft.h"

#include "core/base/failure.h"

#include <QtEndian>

#include <spng.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace wolf {
namespace {

constexpr int pieceBits = 12;
constexpr qsizetype pieceBytes = 1 << pieceBits;

/// The first IDAT chunk: zlib's header and two empty blocks, with which no encoder begins.
constexpr char draftMark[] = "\0\0\0\x0cIDAT\x78\x01\0\0\0\xff\xff\0\0\0\xff\xff";
const QByteArray draftStart(draftMark, sizeof draftMark - 1);

void requireSound(bool sound) {
    if (!sound)
        throw Failure("the PNG is damaged or cut short; export it again");
}

/// Runs deflate or inflate over one piece, and ends on a whole byte.
QByteArray streamed(z_stream& stream, const QByteArray& input, int (*run)(z_streamp, int), int (*end)(z_streamp)) {
    char output[2 * pieceBytes];
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(input.constData()));
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output);
    stream.avail_out = sizeof output;
    const int status = run(&stream, Z_SYNC_FLUSH);
    end(&stream);
    requireSound(status == Z_OK && stream.avail_in == 0);
    return {output, static_cast<qsizetype>(stream.total_out)};
}

QByteArray deflatedPiece(const QByteArray& piece) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -pieceBits, 6, Z_DEFAULT_STRATEGY);
    return streamed(stream, piece, deflate, deflateEnd);
}

QByteArray inflatedPiece(const QByteArray& piece) {
    z_stream stream{};
    inflateInit2(&stream, -pieceBits);
    return streamed(stream, piece, inflate, inflateEnd);
}

/// The last IDAT chunk: an empty final block, and the checksum of all rows.
QByteArray draftEnd(uLong checksum) {
    QByteArray data("\x03\0....", 6);
    qToBigEndian(static_cast<quint32>(checksum), data.data() + 2);
    return data;
}

/// The data of the pieces, and last that of the end.
std::vector<QByteArray*> piecesOf(PngChunks& draft) {
    std::vector<QByteArray*> pieces;
    for (PngChunk& chunk : draft.chunks) {
        if (chunk.type == "IDAT")
            pieces.push_back(&chunk.data);
    }
    requireSound(pieces.size() > 2 && pieces.back()->size() == 6);
    pieces.erase(pieces.begin());
    return pieces;
}

bool isDraft(const QByteArray& bytes) {
    return bytes.startsWith("\x89PNG") && bytes.contains(draftStart) &&
           *splitPng(bytes).find("IDAT") == draftStart.mid(8);
}

} // namespace

QByteArray draftPng(const QByteArray& png) {
    if (isDraft(png))
        return png;
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> context(spng_ctx_new(0), spng_ctx_free);
    spng_ihdr header{};
    std::size_t length = 0;
    requireSound(spng_set_png_buffer(context.get(), png.constData(), static_cast<std::size_t>(png.size())) == 0 &&
                 spng_get_ihdr(context.get(), &header) == 0 &&
                 spng_decoded_image_size(context.get(), SPNG_FMT_RAW, &length) == 0);
    if (header.interlace_method != 0 || header.bit_depth == 16)
        return {};
    const std::size_t stride = length / header.height;
    QByteArray rows(static_cast<qsizetype>(length + header.height), 0);
    int status = spng_decode_image(context.get(), nullptr, 0, SPNG_FMT_RAW, SPNG_DECODE_PROGRESSIVE);
    for (char* row = rows.data(); status == 0; row += stride + 1)
        status = spng_decode_row(context.get(), row + 1, stride);
    requireSound(status == SPNG_EOI);

    std::vector<PngChunk> pieces;
    for (qsizetype at = 0; at < rows.size(); at += pieceBytes)
        pieces.push_back({"IDAT", deflatedPiece(rows.mid(at, pieceBytes))});
    pieces.push_back({"IDAT", draftEnd(adler32(1, reinterpret_cast<const Bytef*>(rows.constData()),
                                               static_cast<uInt>(rows.size())))});
    PngChunks file = splitPng(png);
    file.removeUnsafeToCopy();
    file.set("IDAT", draftStart.mid(8));
    const auto start = std::ranges::find(file.chunks, QByteArray("IDAT"), &PngChunk::type);
    file.chunks.insert(start + 1, pieces.begin(), pieces.end());
    return joinPng(file);
}

QByteArray packedPng(const QByteArray& bytes) {
    try {
        if (!isDraft(bytes))
            return bytes;
        PngChunks file = splitPng(bytes);
        const std::vector<QByteArray*> pieces = piecesOf(file);
        QByteArray rows;
        for (std::size_t piece = 0; piece + 1 < pieces.size(); ++piece)
            rows += inflatedPiece(*pieces[piece]);
        file.set("IDAT", packedRows(rows));
        return joinPng(file);
    } catch (const Failure&) {
        return bytes; // A damaged file that was added or moved is saved as it came.
    }
}

void patchRows(PngChunks& draft, const std::vector<RowBits>& edits, std::size_t length) {
    const std::vector<QByteArray*> pieces = piecesOf(draft);
    requireSound(pieces.size() == (length + pieceBytes - 1) / pieceBytes + 1);
    // Adler-32 is two sums: of the bytes, and of each byte times its distance from the end.
    constexpr std::uint64_t modulus = 65521;
    std::uint64_t weighted = qFromBigEndian<quint16>(pieces.back()->constData() + 2);
    std::uint64_t sum = qFromBigEndian<quint16>(pieces.back()->constData() + 4);
    for (auto edit = edits.begin(); edit != edits.end();) {
        const std::size_t number = edit->at / pieceBytes;
        QByteArray piece = inflatedPiece(*pieces[number]);
        for (; edit != edits.end() && edit->at / pieceBytes == number; ++edit) {
            const auto at = static_cast<qsizetype>(edit->at % pieceBytes);
            requireSound(at < piece.size());
            const auto old = static_cast<std::uint8_t>(piece[at]);
            const auto now = static_cast<std::uint8_t>((old & ~edit->mask) | edit->value);
            piece[at] = static_cast<char>(now);
            sum += modulus + now - old;
            weighted += (modulus + now - old) * ((length - edit->at) % modulus);
        }
        *pieces[number] = deflatedPiece(piece);
    }
    *pieces.back() = draftEnd(static_cast<uLong>((weighted % modulus) << 16 | sum % modulus));
}

QByteArray packedRows(const QByteArray& rows) {
    constexpr qsizetype qtLengthPrefix = 4;
    return qCompress(rows).mid(qtLengthPrefix);
}

} // namespace wolf
