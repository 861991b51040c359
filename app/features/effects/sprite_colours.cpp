#include "app/features/effects/sprite_colours.h"

#include "core/edit/colour_sets.h"
#include "core/model/oklab.h"
#include "core/pipeline/effects_of_assets.h"

#include <algorithm>

namespace wolf {
namespace {

/// A colour of the art that became this slot and no other.
std::optional<Rgb> artColourIn(int slot, const Artwork& artwork, const ConvertedAsset& converted) {
    std::map<Rgb, SlotSet> slotsOfColour;
    for (const int frame : exportedFrames(converted)) {
        if (frame >= std::ssize(artwork.frames))
            break;
        const Picture& picture = artwork.frames[frame].picture;
        const SlotMap& map = converted.frame(frame);
        for (int y = 0; y < converted.size.height; ++y) {
            for (int x = 0; x < converted.size.width; ++x) {
                const Point drawn{x + converted.origin.x, y + converted.origin.y};
                if (const int became = map[converted.size.offsetOf({x, y})]; became > 0 && picture.size.contains(drawn))
                    slotsOfColour[picture.at(drawn).rgb()].set(became);
            }
        }
    }
    std::erase_if(slotsOfColour, [slot](const auto& entry) { return entry.second != SlotSet().set(slot); });
    const auto nearest = std::ranges::min_element(slotsOfColour, {}, [&](const auto& entry) {
        return squaredDistance(entry.first, expand(converted.colours[slot]));
    });
    return nearest == slotsOfColour.end() ? std::nullopt : std::optional(nearest->first);
}

} // namespace

SpriteColours::SpriteColours(const Project& project, const Asset& asset, BuiltAsset built) : m_built(std::move(built)) {
    const ConvertedAsset& converted = *m_built.converted;
    m_base = effectBaseOf(asset, converted, project.paletteOf(asset));
    for (const int frame : exportedFrames(converted)) {
        for (const std::uint8_t slot : converted.frame(frame))
            ++m_pixels[slot];
    }
}

QList<int> SpriteColours::definedSlots() const {
    QList<int> defined;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (m_base.colours.has(slot))
            defined << slot;
    }
    return defined;
}

QList<int> SpriteColours::rampOf(int slot, bool wholePalette) const {
    QList<int> ramp = definedSlots();
    ramp.removeIf([&](int other) {
        return !isOneRamp(colourOf(slot), colourOf(other)) ||
               (!wholePalette && isDrawnWith(slot) && !isDrawnWith(other));
    });
    std::ranges::stable_sort(ramp, {}, [this](int member) { return toOklab(colourOf(member)).l; });
    return ramp;
}

QList<int> SpriteColours::mainRamp() const {
    QList<int> best;
    std::tuple<bool, bool, std::int64_t> bestRank;
    for (const int slot : definedSlots()) {
        const QList<int> ramp = rampOf(slot, false);
        std::int64_t pixels = 0;
        for (const int member : ramp)
            pixels += m_pixels[member];
        const std::tuple rank(hueOfColour(colourOf(slot)).has_value(), ramp.size() > 1, pixels);
        if (isDrawnWith(slot) && rank > bestRank) {
            bestRank = rank;
            best = ramp;
        }
    }
    return best;
}

QList<int> SpriteColours::slotsOf(const std::vector<SlotName>& names) const {
    QList<int> found;
    for (const SlotName& name : names) {
        const SlotSet named = slotsNamed(name, m_base);
        for (int slot = 1; slot < slotCount; ++slot) {
            if (named[slot] && !found.contains(slot))
                found << slot;
        }
    }
    return found;
}

SlotName SpriteColours::nameOf(int slot, bool byNumber) const {
    if (byNumber)
        return slot;
    if (const auto colour = m_built.artwork ? artColourIn(slot, *m_built.artwork, *m_built.converted) : std::nullopt)
        return *colour;
    return m_base.palette ? SlotName(slot) : SlotName(colourOf(slot));
}

} // namespace wolf
