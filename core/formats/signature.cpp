#include "core/formats/signature.h"

#include "core/base/failure.h"

#include <array>
#include <string_view>

namespace wolf {
namespace {

using namespace std::string_view_literals;

struct Signature {
    FileFormat format;
    std::size_t offset;
    std::string_view magic;
    const char* name;
};

constexpr std::array signatures = {
    Signature{FileFormat::Png, 0, "\x89PNG\r\n\x1A\n", "a PNG"},
    Signature{FileFormat::Gif, 0, "GIF8", "a GIF"},
    Signature{FileFormat::AdobeSwatches, 0, "ASEF", "an Adobe swatch file"},
    Signature{FileFormat::Aseprite, 4, "\xE0\xA5", "an Aseprite file"},
    Signature{FileFormat::Jpeg, 0, "\xFF\xD8\xFF", "a JPEG"},
    Signature{FileFormat::WebP, 8, "WEBP", "a WebP picture"},
    Signature{FileFormat::Bmp, 0, "BM", "a BMP"},
    Signature{FileFormat::Tiff, 0, "II*\0"sv, "a TIFF"},
    Signature{FileFormat::Tiff, 0, "MM\0*"sv, "a TIFF"},
    Signature{FileFormat::Photoshop, 0, "8BPS", "a Photoshop file"},
    Signature{FileFormat::LfsPointer, 0, "version https://git-lfs", "a Git LFS pointer"},
};

QString nameOf(FileFormat format) {
    for (const Signature& signature : signatures) {
        if (signature.format == format)
            return signature.name;
    }
    return {};
}

} // namespace

FileFormat formatOf(const QByteArray& bytes) {
    const std::string_view content(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    for (const Signature& signature : signatures) {
        if (content.size() > signature.offset && content.substr(signature.offset).starts_with(signature.magic))
            return signature.format;
    }
    return FileFormat::Unknown;
}

void requireFormat(const QByteArray& bytes, FileFormat wanted) {
    const FileFormat found = formatOf(bytes);
    if (found == wanted)
        return;
    if (bytes.isEmpty())
        throw Failure("the file is empty; save it again");
    if (found == FileFormat::Unknown)
        throw Failure("this is not " + nameOf(wanted) + ", or its start is damaged; export it again");
    throw Failure(QString("this is %1, not %2; %3")
                      .arg(nameOf(found), nameOf(wanted),
                           found == FileFormat::LfsPointer ? "run \"git lfs pull\""
                                                           : "save it as " + nameOf(wanted) + " in an image editor"));
}

} // namespace wolf
