#include "core/formats/any_picture.h"

#include "core/formats/bmp/bmp.h"
#include "core/formats/gif/gif.h"
#include "core/formats/jpeg/jpeg.h"
#include "core/formats/png/animated_png.h"
#include "core/formats/png/png.h"

namespace wolf {
namespace {

FileFormat pictureFormatOf(const QByteArray& bytes, FileFormat named) {
    using enum FileFormat;
    const FileFormat found = formatOf(bytes);
    if (found != Png && found != Gif && found != Bmp && found != Jpeg)
        requireFormat(bytes, named);
    return found;
}

Artwork stillOf(Picture picture) {
    Artwork still;
    still.frames.push_back({std::move(picture)});
    return still;
}

} // namespace

Size pictureSize(const QByteArray& bytes, FileFormat named) {
    switch (pictureFormatOf(bytes, named)) {
    case FileFormat::Gif:
        return gifSize(bytes);
    case FileFormat::Bmp:
        return bmpSize(bytes);
    case FileFormat::Jpeg:
        return jpegSize(bytes);
    default:
        return pngSize(bytes);
    }
}

Artwork readAllFrames(const QByteArray& bytes, FileFormat named) {
    switch (pictureFormatOf(bytes, named)) {
    case FileFormat::Gif:
        return readGif(bytes);
    case FileFormat::Bmp:
        return stillOf(readBmp(bytes));
    case FileFormat::Jpeg:
        return stillOf(readJpeg(bytes));
    default:
        return readAnimatedPng(bytes);
    }
}

Artwork readAsStill(const QByteArray& bytes, FileFormat named) {
    if (formatOf(bytes) != FileFormat::Png)
        return readAllFrames(bytes, named);
    Artwork still = stillOf(readFirstPngFrame(bytes));
    if (isAnimatedPng(bytes)) {
        still.problems.push_back(note(Code::UnusedFile, {},
                                      "only the first frame of this animated PNG is exported; kind = \"animation\" "
                                      "in assets.toml plays it"));
    }
    return still;
}

bool isRewritablePng(const QByteArray& bytes) {
    return formatOf(bytes) == FileFormat::Png && !hasFallbackPicture(bytes);
}

} // namespace wolf
