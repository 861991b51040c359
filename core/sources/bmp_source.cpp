#include "core/formats/any_picture.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

Size sizeOfBmp(const QByteArray& bytes) {
    return pictureSize(bytes, FileFormat::Bmp);
}

Artwork loadBmp(const ProjectSnapshot& snapshot, const SourceFile& file) {
    return readAsStill(snapshot.read(file.path), FileFormat::Bmp);
}

} // namespace

extern const SourceFormat bmpSource{.name = "BMP",
                                    .extensions = {"bmp"},
                                    .optIn = true,
                                    .framing = Framing::OnePicture,
                                    .adapt = adaptStill,
                                    .size = sizeOfBmp,
                                    .load = loadBmp};

} // namespace wolf
