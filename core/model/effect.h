#pragma once

#include "core/model/device.h"

#include <QString>

#include <bitset>
#include <optional>
#include <variant>
#include <vector>

namespace wolf {

constexpr int longestFrameMs = 3'600'000;

/// A slot's number, or a colour that the art has in it.
using SlotName = std::variant<int, Rgb>;

/// A recipe over a palette's exported colours. The members apply in their order.
struct Effect {
    static constexpr int mostSteps = 256;
    static constexpr int mostLayers = 8;    ///< itself, and those that it lies over
    static constexpr int mostPercent = 400; ///< more saturation or lightness

    QString name;
    std::vector<SlotName> chosen; ///< `slots`; none means all
    int hue = 0;                  ///< degrees
    int saturation = 0;           ///< per cent
    int lightness = 0;            ///< per cent
    std::optional<Rgb> tint;
    int amount = 100; ///< of the tint, in per cent
    std::vector<std::pair<SlotName, Rgb>> set;
    std::optional<int> steps; ///< a fade
    bool cycle = false;
    std::optional<int> msPerFrame;
    QString over;                 ///< the effect whose colours it starts from; empty for the plain colours
    std::vector<Rgb> paintedAway; ///< named colours that the art may lack without a warning

    /// Whether this effect is animated by itself. An effect that lies over a fade or a cycle plays too.
    bool plays() const { return steps || cycle; }
    bool operator==(const Effect&) const = default;
};

/// In the order of their file.
using Effects = std::vector<Effect>;

/// Finds an effect in any letter case, since names that differ only in case give the same symbol.
const Effect* findEffect(const Effects& effects, const QString& name);

/// The colours by which the effects name slots, each once.
std::vector<Rgb> namedColours(const Effects& effects);

using SlotSet = std::bitset<slotCount>;

struct ArtColour {
    Rgb colour;
    SlotSet slotsWithIt;

    bool operator==(const ArtColour&) const = default;
};

/// For each of namedColours(), the slots in which the art has it.
using ArtSlots = std::vector<ArtColour>;

/// What an effect gives: exactly the exported arrays, and so exactly what the preview draws with.
struct EffectColours {
    QString name;
    QString symbol; ///< of SymbolGroup::Effect
    std::vector<DeviceColours> steps;
    int ticksPerStep = 0; ///< 0: neither a fade nor a cycle, so there is one step
    bool cycles = false;
    QString variant; ///< the variant whose colours it is worked out from; empty for the plain colours

    /// A fade stays on its last step.
    const DeviceColours& atTick(std::int64_t tick) const;
    QString ticksSymbol() const { return symbol + "_TICKS"; }
    bool operator==(const EffectColours&) const = default;
};

} // namespace wolf
