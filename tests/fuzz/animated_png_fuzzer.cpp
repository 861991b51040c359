#include "core/formats/png/animated_png.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_chunks.h"
#include "tests/fuzz/fuzz.h"

namespace wolf::fuzz {
namespace {

/// The same chunks with right checksums, or else almost every change would only fail one.
QByteArray withChecksums(const QByteArray& bytes) {
    PngChunks file;
    for (qsizetype at = 8; at + 12 <= bytes.size(); at += 12 + file.chunks.back().data.size())
        file.chunks.push_back({bytes.mid(at + 4, 4), bytes.mid(at + 8, static_cast<std::uint8_t>(bytes[at + 3]))});
    return joinPng(file);
}

void check(const QByteArray& raw) {
    const QByteArray bytes = raw.size() % 4 == 3 ? raw : withChecksums(raw);
    const bool animated = isAnimatedPng(bytes);
    if (const Size size = pngSize(bytes); worthDrawing(size)) {
        const Artwork artwork = readAnimatedPng(bytes);
        requireWellFormed(artwork, size);
        require(animated == (artwork.frames.size() > 1), "the quick look agrees with the reading");
        if (hasFallbackPicture(bytes))
            require(readFirstPngFrame(bytes).size == artwork.size(), "the first frame fills the canvas");
    }
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
