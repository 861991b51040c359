#pragma once

#include "core/changes/check/intent.h"
#include "core/changes/edit.h"
#include "core/project/project.h"

/// Edits of effects, wherever they are written. They throw Failure as changeSettings() and writePalette() do.
namespace wolf {

struct EffectPlace {
    enum class Kind { Asset, Palette, Pattern };

    Kind kind = Kind::Asset;
    QString key; ///< the asset's id, the palette's path, or the pattern

    bool operator==(const EffectPlace&) const = default;
};

struct PlacedEffect {
    Effect effect;
    EffectPlace place;

    bool operator==(const PlacedEffect&) const = default;
};

/// All that an asset can be drawn under: those of its settings, then its palette's with other names.
std::vector<PlacedEffect> placedEffectsOf(const Project& project, const Asset& asset);

/// A change of an effect is meant for all assets that get their effects from this place.
Intent intentOfEffectAt(const Project& project, const EffectPlace& place);

/// Also lists it in the variants of the asset `variantOf`, unless that is empty.
FileChanges addEffect(const Project& project, const PlacedEffect& added, const QString& variantOf = {});

/// Changes, renames, moves or, with no `after`, deletes an effect. A name is refused that one of its assets has
/// for another effect.
Edit replaceEffect(const Project& project, const PlacedEffect& before, const std::optional<PlacedEffect>& after);

bool listsVariant(const AssetSettings& settings, const QString& name);
FileChanges setVariant(const Project& project, const QString& id, const QString& name, bool listed);

} // namespace wolf
