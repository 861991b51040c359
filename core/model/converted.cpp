#include "core/model/converted.h"

namespace wolf {

Picture devicePicture(const ConvertedAsset& asset, int frame) {
    Picture picture = blankPicture(asset.size);
    const SlotMap& image = asset.frame(frame);
    for (std::size_t at = 0; at < image.size(); ++at) {
        if (image[at] != 0 && asset.colours[image[at]] != 0)
            picture.pixels[at] = opaque(expand(asset.colours[image[at]]));
    }
    return picture;
}

std::int64_t flashBytes(const ConvertedAsset& asset) {
    return static_cast<std::int64_t>(asset.size.area() * asset.images.size());
}

} // namespace wolf
