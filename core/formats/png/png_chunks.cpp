#include "core/formats/png/png_chunks.h"

#include "core/base/failure.h"
#include "core/formats/signature.h"

#include <QByteArrayList>
#include <QtEndian>

#include <zlib.h>

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

constexpr qsizetype signatureBytes = 8;
constexpr qsizetype framingBytes = 12; // length, type and checksum
constexpr qsizetype headerBytes = 13;

quint32 checksumOf(const PngChunk& chunk) {
    uLong checksum = 0;
    for (const QByteArray* part : {&chunk.type, &chunk.data})
        checksum = crc32(checksum, reinterpret_cast<const Bytef*>(part->constData()), static_cast<uInt>(part->size()));
    return static_cast<quint32>(checksum);
}

void appendChunk(QByteArray& bytes, const PngChunk& chunk) {
    const quint32_be length(static_cast<quint32>(chunk.data.size()));
    const quint32_be checksum(checksumOf(chunk));
    bytes.append(reinterpret_cast<const char*>(&length), 4).append(chunk.type).append(chunk.data);
    bytes.append(reinterpret_cast<const char*>(&checksum), 4);
}

} // namespace

const QByteArray* PngChunks::find(const char* type) const {
    const auto found = std::ranges::find(chunks, QByteArray(type), &PngChunk::type);
    return found == chunks.end() ? nullptr : &found->data;
}

void PngChunks::set(const char* type, const QByteArray& data) {
    const auto place =
        std::ranges::find(chunks, QByteArray(find(type) ? type : "IDAT"), &PngChunk::type) - chunks.begin();
    remove(type);
    chunks.insert(chunks.begin() + place, {type, data});
}

bool PngChunks::remove(const char* type) {
    return std::erase_if(chunks, [&](const PngChunk& chunk) { return chunk.type == type; }) > 0;
}

void PngChunks::removeUnsafeToCopy() {
    static const QByteArrayList known{"tRNS", "cHRM", "gAMA", "iCCP", "sBIT", "sRGB", "cICP", "mDCV", "cLLI", "bKGD",
                                      "hIST", "sPLT", "tIME", "acTL", "fcTL", "fdAT", "pCAL", "sCAL", "sTER"};
    std::erase_if(chunks, [](const PngChunk& chunk) {
        constexpr char lowerCase = 0x20; // In the first letter it means optional, and in the last safe to copy.
        return (chunk.type.front() & lowerCase) != 0 && (chunk.type.back() & lowerCase) == 0 &&
               !known.contains(chunk.type);
    });
}

PngChunks splitPng(const QByteArray& bytes) {
    requireFormat(bytes, FileFormat::Png);
    PngChunks file;
    for (qsizetype at = signatureBytes; bytes.size() - at >= framingBytes;) {
        const qsizetype length = qFromBigEndian<quint32>(bytes.constData() + at);
        if (length > bytes.size() - at - framingBytes)
            break;
        PngChunk chunk{bytes.mid(at + 4, 4), bytes.mid(at + 8, length)};
        if (chunk.type == "IEND") {
            file.trailer = bytes.mid(at + framingBytes + length);
            break;
        }
        if (chunk.type == "IDAT" || checksumOf(chunk) == qFromBigEndian<quint32>(bytes.constData() + at + 8 + length))
            file.chunks.push_back(std::move(chunk));
        at += framingBytes + length;
    }
    if (!file.find("IDAT") || file.chunks.front().type != "IHDR" || file.chunks.front().data.size() != headerBytes)
        throw Failure("the PNG is damaged or cut short; export it again");
    return file;
}

QByteArray joinPng(const PngChunks& file) {
    QByteArray bytes("\x89PNG\r\n\x1a\n");
    for (const PngChunk& chunk : file.chunks)
        appendChunk(bytes, chunk);
    appendChunk(bytes, {"IEND", {}});
    bytes += file.trailer;
    bytes.squeeze(); // Undo keeps many.
    return bytes;
}

} // namespace wolf
