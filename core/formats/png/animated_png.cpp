#include "core/formats/png/animated_png.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_chunks.h"
#include "core/formats/signature.h"

#include <QtEndian>

#include <zlib.h>

#include <climits>

namespace wolf {
namespace apng {
namespace {

constexpr qsizetype firstChunkAt = 8;
constexpr qsizetype chunkFraming = 12; // length, type and checksum

enum Disposal { Keep, Clear, Restore };

[[noreturn]] void damaged(qsizetype at, const QString& reason) {
    throw Failure(
        QString("the animated PNG is damaged or cut short at byte %1 (%2); export it again").arg(at).arg(reason));
}

struct Chunk {
    qsizetype at = 0;
    QByteArrayView type;
    QByteArrayView data;

    bool is(QByteArrayView name) const { return type == name; }
    qsizetype end() const { return at + chunkFraming + data.size(); }

    template <typename Number>
    Number field(qsizetype offset) const {
        if (offset + qsizetype{sizeof(Number)} > data.size())
            damaged(at, "a chunk is too short");
        return qFromBigEndian<Number>(data.data() + offset);
    }

    void verify() const {
        const uLong sum = crc32(0, reinterpret_cast<const Bytef*>(type.data()), static_cast<uInt>(4 + data.size()));
        if (sum != qFromBigEndian<quint32>(data.data() + data.size()))
            damaged(at, "a checksum is wrong");
    }
};

/// Nothing when the file ends before the chunk does.
std::optional<Chunk> chunkAt(QByteArrayView bytes, qsizetype at) {
    if (bytes.size() - at < chunkFraming)
        return std::nullopt;
    const qsizetype length = qFromBigEndian<quint32>(bytes.data() + at);
    if (length > bytes.size() - at - chunkFraming)
        return std::nullopt;
    return Chunk{at, bytes.sliced(at + 4, 4), bytes.sliced(at + 8, length)};
}

std::optional<Chunk> animationControl(const QByteArray& bytes) {
    if (formatOf(bytes) != FileFormat::Png)
        return std::nullopt;
    auto chunk = chunkAt(bytes, firstChunkAt);
    while (chunk && !chunk->is("IDAT") && !chunk->is("acTL"))
        chunk = chunkAt(bytes, chunk->end());
    return chunk && chunk->is("acTL") && chunk->data.size() >= 8 ? chunk : std::nullopt;
}

struct Image {
    qsizetype at = 0;
    Rect area;
    std::int64_t microseconds = 0;
    int disposal = Keep;
    bool blends = false;
    QByteArray data;
};

Image readControl(const Chunk& chunk, Size canvas) {
    Image image{chunk.at,
                {chunk.field<qint32>(12), chunk.field<qint32>(16), chunk.field<qint32>(4), chunk.field<qint32>(8)}};
    if (!image.area.fitsIn(canvas))
        damaged(chunk.at, "a frame leaves the canvas");
    const int perSecond = chunk.field<quint16>(22);
    image.microseconds = std::int64_t{chunk.field<quint16>(20)} * 1'000'000 / (perSecond == 0 ? 100 : perSecond);
    if (image.microseconds <= 10'000) // as in browsers, and as for a GIF
        image.microseconds = std::int64_t{defaultFrameMs} * 1000;
    image.disposal = chunk.field<quint8>(24);
    image.blends = chunk.field<quint8>(25) == 1;
    if (image.disposal > Restore || chunk.field<quint8>(25) > 1)
        damaged(chunk.at, "a frame is drawn in no known way");
    return image;
}

struct Parts {
    PngChunks shared; ///< what every image needs to be a PNG of its own
    std::vector<Image> images;
};

Parts takeApart(const QByteArray& bytes, Size canvas, qsizetype count) {
    constexpr qsizetype longestTable = 768;
    Parts parts;
    std::uint32_t sequence = 0;
    for (auto chunk = chunkAt(bytes, firstChunkAt); !chunk || !chunk->is("IEND");
         chunk = chunkAt(bytes, chunk->end())) {
        if (!chunk)
            damaged(bytes.size(), "it ends too early");
        const bool shared = chunk->is("IHDR") || chunk->is("PLTE") || chunk->is("tRNS");
        const bool numbered = chunk->is("fcTL") || chunk->is("fdAT");
        if (!shared && !numbered && !chunk->is("IDAT"))
            continue;
        chunk->verify();
        if (numbered && chunk->field<quint32>(0) != sequence++)
            damaged(chunk->at, "its frames are out of order");
        if (shared) {
            if (chunk->data.size() > longestTable || parts.shared.chunks.size() == 3)
                damaged(chunk->at, "a header or colour table is too long, or is repeated");
            parts.shared.chunks.push_back({chunk->type.toByteArray(), chunk->data.toByteArray()});
        } else if (chunk->is("fcTL")) {
            if (std::ssize(parts.images) == count)
                damaged(chunk->at, "it holds more frames than it announces");
            parts.images.push_back(readControl(*chunk, canvas));
        } else if (!parts.images.empty()) { // Pixels before the first frame are for viewers that cannot play it.
            parts.images.back().data.append(chunk->data.sliced(numbered ? 4 : 0));
        }
    }
    if (count == 0 || std::ssize(parts.images) != count) {
        damaged(bytes.size(),
                "it announces " + counted(count, "frame") + " and holds " + QString::number(parts.images.size()));
    }
    if (parts.shared.chunks.front().data.size() < 8)
        damaged(firstChunkAt, "its header is too short");
    return parts;
}

Picture decode(PngChunks file, const Image& image) {
    char* header = file.chunks.front().data.data();
    qToBigEndian<qint32>(image.area.width, header);
    qToBigEndian<qint32>(image.area.height, header + 4);
    file.chunks.push_back({"IDAT", image.data});
    try {
        return readPng(joinPng(file));
    } catch (const Failure&) {
        damaged(image.at, "a frame's pixels cannot be decoded");
    }
}

} // namespace
} // namespace apng

bool isAnimatedPng(const QByteArray& bytes) {
    return animatedPngFrames(bytes) > 1;
}

std::int64_t animatedPngFrames(const QByteArray& bytes) {
    const auto control = apng::animationControl(bytes);
    return control ? control->field<quint32>(0) : 0;
}

bool hasFallbackPicture(const QByteArray& bytes) {
    if (animatedPngFrames(bytes) == 0)
        return false;
    auto chunk = apng::chunkAt(bytes, apng::firstChunkAt);
    while (chunk && !chunk->is("IDAT") && !chunk->is("fcTL"))
        chunk = apng::chunkAt(bytes, chunk->end());
    if (!chunk || chunk->is("fcTL"))
        return false;
    // Some optimisers strip the frames and leave their announcement.
    while (chunk && !chunk->is("fcTL"))
        chunk = apng::chunkAt(bytes, chunk->end());
    return chunk.has_value();
}

Picture readFirstPngFrame(const QByteArray& bytes) {
    if (!hasFallbackPicture(bytes))
        return readPng(bytes);
    const Size size = pngSize(bytes);
    requireWithinLimits(size);
    const apng::Parts parts = apng::takeApart(bytes, size, animatedPngFrames(bytes));
    const apng::Image& first = parts.images.front();
    const Picture part = apng::decode(parts.shared, first);
    Picture canvas = blankPicture(size);
    canvas.indices.resize(part.indexed() ? size.area() : 0);
    overwrite(canvas, part, {first.area.x, first.area.y});
    return canvas;
}

Artwork readAnimatedPng(const QByteArray& bytes) {
    const auto control = apng::animationControl(bytes);
    if (!control)
        return {.frames = {{readPng(bytes)}}};
    const Size size = pngSize(bytes);
    const qsizetype count = control->field<quint32>(0);
    requireWithinLimits(size, std::max<qsizetype>(count, 1));
    const apng::Parts parts = apng::takeApart(bytes, size, count);

    const auto plays = static_cast<int>(std::min<quint32>(control->field<quint32>(4), INT_MAX));
    Artwork artwork{.kind = AssetKind::Animation, .loops = plays == 0, .plays = plays};
    Picture canvas = blankPicture(size);
    std::int64_t elapsed = 500; // in microseconds; rounding the running total keeps 30 frames a second true
    for (const apng::Image& image : parts.images) {
        Picture part = apng::decode(parts.shared, image);
        canvas.indices.resize(part.indexed() ? size.area() : 0);
        const auto milliseconds = static_cast<int>((elapsed + image.microseconds) / 1000 - elapsed / 1000);
        elapsed += image.microseconds;
        Picture& shown = artwork.frames.emplace_back(Frame{canvas, milliseconds}).picture;
        const Point corner{image.area.x, image.area.y};
        if (image.blends)
            aseprite::drawOver(shown, part, corner, aseprite::BlendMode::Normal);
        else
            overwrite(shown, part, corner);
        if (image.disposal != apng::Restore)
            canvas = shown;
        if (image.disposal == apng::Clear) {
            std::ranges::fill(part.pixels, Rgba{});
            std::ranges::fill(part.indices, 0);
            overwrite(canvas, part, corner);
        }
    }
    return artwork;
}

} // namespace wolf
