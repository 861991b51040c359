#pragma once

#include "core/convert/effects.h"
#include "core/pipeline/build.h"

namespace wolf {

/// What an asset's effects work on.
EffectBase effectBaseOf(const Asset& asset, const ConvertedAsset& converted, const Palette* palette);

/// Brings the effects, the variants, their effects and the mirror up to date, with their problems. None of them takes a
/// conversion.
/// A faulty effect or variant is an error that costs only itself.
void refreshEffects(BuiltAsset& built, const Asset& asset, const Palette* palette);

/// The effects of a usable palette. Its problems are placed in its file.
std::vector<EffectColours> paletteEffectsOf(const PaletteFile& file, const Device& device, Diagnostics& problems);

/// The asset's own effect of this name, or else its palette's. With a `variant`, it is the one that is exported for
/// that variant, if there is one.
std::optional<EffectColours> effectNamed(const QString& name, const ConvertedAsset& converted, const Palette* palette,
                                         const Device& device, const QString& variant = {});

/// The note that a variant's effect is not exported, since its symbol is taken. It is placed by Location::setting
/// alone.
Diagnostic withheldEffectNote(const EffectColours& effect, const Target& target);

} // namespace wolf
