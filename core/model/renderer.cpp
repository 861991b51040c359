#include "core/model/renderer.h"

#include <algorithm>

namespace wolf {

Rect Renderer::areaOf(const PlacedSprite& sprite) const {
    const ConvertedAsset& art = sprite.art;
    const Point anchor{sprite.mirrored ? art.size.width - 1 - art.anchor.x : art.anchor.x, art.anchor.y};
    const Point corner = cornerOf(art.size, anchor, sprite.rotation);
    const Size size = rotatedSize(art.size, sprite.rotation);
    return {sprite.position.x + corner.x, sprite.position.y + corner.y, size.width, size.height};
}

Picture Renderer::drawnAlone(Size screen, const PlacedSprite& sprite, int frame, const DeviceColours& colours) const {
    // A palette has too few colours to take all of the first values, so one of them is free to mark the backdrop.
    Rgb565 backdrop = 1;
    while (std::ranges::find(colours, backdrop) != colours.end())
        ++backdrop;
    FrameBuffer buffer(screen, backdrop);
    draw(buffer, sprite, frame, colours);
    Picture picture = blankPicture(screen);
    std::ranges::transform(buffer.pixels, picture.pixels.begin(),
                           [=](Rgb565 colour) { return colour == backdrop ? Rgba{} : opaque(expand(colour)); });
    return picture;
}

Picture screenPicture(const FrameBuffer& buffer, bool holes) {
    Picture picture = blankPicture(buffer.size);
    std::ranges::transform(buffer.pixels, picture.pixels.begin(),
                           [holes](Rgb565 colour) { return holes && colour == 0 ? Rgba{} : opaque(expand(colour)); });
    return picture;
}

} // namespace wolf
