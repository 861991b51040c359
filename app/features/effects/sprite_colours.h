#pragma once

#include "core/convert/effects.h"
#include "core/pipeline/build.h"

namespace wolf {

/// The slots of a converted sprite, as an effect chooses among them.
class SpriteColours {
public:
    SpriteColours() = default;
    SpriteColours(const Project& project, const Asset& asset, BuiltAsset built);

    const EffectBase& base() const { return m_base; }
    Rgb colourOf(int slot) const { return expand(m_base.colours[slot]); }
    /// In the order of the palette.
    QList<int> definedSlots() const;
    bool isDrawnWith(int slot) const { return m_pixels[slot] > 0; }

    /// The slots of about this one's hue, or the greys, from dark to light. Unless `wholePalette`, those drawn with.
    QList<int> rampOf(int slot, bool wholePalette) const;
    /// The ramp that covers the most pixels. Colours come before greys, and several slots before one.
    QList<int> mainRamp() const;

    /// In their order, each once.
    QList<int> slotsOf(const std::vector<SlotName>& names) const;
    /// A palette's effect names a slot by its number. A sprite's names it by the colour of its art, which outlasts a
    /// change of palette, and the new numbers that an auto palette gets when the art changes.
    SlotName nameOf(int slot, bool byNumber) const;

private:
    BuiltAsset m_built;
    EffectBase m_base;
    std::array<std::int64_t, slotCount> m_pixels{};
};

} // namespace wolf
