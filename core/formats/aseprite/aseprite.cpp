#include "core/formats/aseprite/aseprite.h"

#include "core/base/failure.h"
#include "core/formats/aseprite/aseprite_render.h"
#include "core/formats/signature.h"

namespace wolf {

bool isAdobeSwatches(const QByteArray& bytes) {
    return formatOf(bytes) == FileFormat::AdobeSwatches;
}

Size asepriteSize(const QByteArray& bytes) {
    requireFormat(bytes, FileFormat::Aseprite);
    return aseprite::parseSize(bytes);
}

Artwork readAseprite(const QByteArray& bytes, const QStringList& layers) {
    requireFormat(bytes, FileFormat::Aseprite);
    const aseprite::Sprite sprite = aseprite::parse(bytes);
    return {.frames = render(sprite, drawnLayers(sprite, layers)),
            .tags = tagsOf(sprite),
            .kind = AssetKind::Animation,
            .slices = slicesOf(sprite),
            .problems = sprite.problems};
}

aseprite::Sprite openAseprite(const QByteArray& bytes) {
    requireFormat(bytes, FileFormat::Aseprite);
    aseprite::Sprite sprite = aseprite::parse(bytes);
    if (write(sprite) != bytes) {
        throw Failure(error(Code::NotDrawable, {},
                            "its parts lie in an unusual order, which saving here would change; save it once in "
                            "Aseprite"));
    }
    return sprite;
}

} // namespace wolf
