#include "core/formats/any_picture.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

Size sizeOfJpeg(const QByteArray& bytes) {
    return pictureSize(bytes, FileFormat::Jpeg);
}

Artwork loadJpeg(const ProjectSnapshot& snapshot, const SourceFile& file) {
    return readAsStill(snapshot.read(file.path), FileFormat::Jpeg);
}

} // namespace

extern const SourceFormat jpegSource{.name = "JPEG",
                                     .extensions = {"jpg", "jpeg", "jfif"},
                                     .optIn = true,
                                     .needsExtension = true,
                                     .framing = Framing::OnePicture,
                                     .adapt = adaptStill,
                                     .size = sizeOfJpeg,
                                     .load = loadJpeg};

} // namespace wolf
