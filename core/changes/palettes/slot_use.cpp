#include "core/changes/palettes/slot_use.h"

#include "core/base/failure.h"
#include "core/convert/cut/transparency.h"
#include "core/pipeline/artwork.h"

#include <algorithm>

namespace wolf {

int mainSlotOf(const SlotCounts& counts) {
    return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

int SlotUse::frameCount() const {
    return static_cast<int>(std::min(built.artwork->frames.size(), built.converted->imageOfFrame.size()));
}

int SlotUse::slotAt(int frame, Point place) const {
    const ConvertedAsset& asset = *built.converted;
    const Point trimmed{place.x - asset.origin.x, place.y - asset.origin.y};
    const bool isExported = built.artwork->frames[frame].isLoaded();
    return isExported && asset.size.contains(trimmed) ? asset.frame(frame)[asset.size.offsetOf(trimmed)] : 0;
}

std::optional<SlotUse> slotUseOf(std::shared_ptr<const Artwork> artwork, Asset asset, const Palette* palette) {
    if (!artwork)
        return std::nullopt;
    if (std::optional<Artwork> exported = exportedArtwork(*artwork, defaultAlpha))
        artwork = std::make_shared<const Artwork>(std::move(*exported));
    asset.table.settings.declared.runtime = true;
    SlotUse use{buildAsset(std::move(artwork), asset, palette)};
    if (!use.built.converted)
        return std::nullopt;
    auto last = use.colours.end();
    for (int frame = 0; frame < use.frameCount(); ++frame) {
        const Picture& picture = use.built.artwork->frames[frame].picture;
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                const int slot = use.slotAt(frame, {x, y});
                if (slot == 0)
                    continue;
                if (const Rgb colour = picture.at({x, y}).rgb(); last == use.colours.end() || last->first != colour)
                    last = use.colours.try_emplace(colour).first;
                ++last->second[slot];
            }
        }
    }
    use.base = {.colours = use.built.converted->colours, .palette = palette};
    for (const auto& [colour, counts] : use.colours) {
        SlotSet& withIt = use.base.art.emplace_back(ArtColour{colour}).slotsWithIt;
        for (int slot = 1; slot < slotCount; ++slot)
            withIt[slot] = counts[slot] > 0;
        use.used |= withIt;
    }
    return use;
}

std::shared_ptr<const Artwork> readableArtwork(const ProjectSnapshot& snapshot, const Asset& asset) {
    try {
        return std::make_shared<const Artwork>(loadArtwork(snapshot, asset, FramesWanted::Exported));
    } catch (const Failure&) {
        return nullptr; // The build reports it.
    }
}

} // namespace wolf
