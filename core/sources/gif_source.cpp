#include "core/formats/any_picture.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

Size sizeOfGif(const QByteArray& bytes) {
    return pictureSize(bytes, FileFormat::Gif);
}

Artwork loadGif(const ProjectSnapshot& snapshot, const SourceFile& file) {
    return readAllFrames(snapshot.read(file.path), FileFormat::Gif);
}

} // namespace

extern const SourceFormat gifSource{
    .name = "GIF", .extensions = {"gif"}, .adapt = adaptAnimated, .size = sizeOfGif, .load = loadGif};

} // namespace wolf
