#include "core/model/artwork.h"

#include <algorithm>

namespace wolf {

const Picture& Artwork::firstPicture() const {
    const auto loaded = std::ranges::find_if(frames, &Frame::isLoaded);
    return (loaded == frames.end() ? frames.front() : *loaded).picture;
}

std::vector<bool> framesShownBy(const std::vector<Tag>& tags, std::size_t count) {
    std::vector<bool> shown(count);
    const int last = static_cast<int>(count) - 1;
    for (const Tag& tag : tags) {
        for (const int frame : tag.frames) {
            if (frame >= 0 && frame <= last)
                shown[frame] = true;
        }
        for (int frame = std::max(tag.from, 0); tag.frames.empty() && frame <= std::min(tag.to, last); ++frame)
            shown[frame] = true;
    }
    return shown;
}

std::vector<bool> whichAreExported(const Artwork& artwork) {
    std::vector<bool> exported = framesShownBy(artwork.tags, artwork.frames.size());
    // Tags that show nothing are errors, which the conversion reports.
    if (artwork.kind != AssetKind::Animation || std::find(exported.begin(), exported.end(), true) == exported.end())
        exported.assign(exported.size(), true);
    return exported;
}

} // namespace wolf
