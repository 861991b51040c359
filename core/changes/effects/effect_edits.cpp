#include "core/changes/effects/effect_edits.h"

#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/edit_chain.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/toml_file_edit.h"
#include "core/settings/path_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

bool isSameName(const QString& one, const QString& other) {
    return symbolFromName(one) == symbolFromName(other);
}

/// In place of the effect `name`, or with an empty one as a new effect.
FileChanges putEffect(const Project& project, const EffectPlace& place, const QString& name,
                      const std::optional<Effect>& effect) {
    const auto put = [&](Effects& effects) {
        const auto old = std::ranges::find(effects, name, &Effect::name);
        if (effect && old == effects.end() && findEffect(effects, effect->name))
            refuseEdit({}, "there is an effect \"" + effect->name + "\" there already; rename one of the two first");
        if (effect && old != effects.end())
            *old = *effect;
        else if (effect)
            effects.push_back(*effect);
        else if (old != effects.end())
            effects.erase(old);
    };
    const auto putInSettings = [&](AssetSettings& settings) { put(settings.effects); };
    if (place.kind == EffectPlace::Kind::Asset)
        return changeSettings(project, {place.key}, putInSettings);
    if (place.kind == EffectPlace::Kind::Pattern)
        return changePattern(project, place.key, putInSettings);
    const PaletteFile* file = paletteAt(project, place.key);
    if (!file)
        return {};
    Palette palette = file->palette;
    put(palette.effects);
    return writePalette(project, place.key, palette);
}

bool hasEffect(const Project& project, const Asset& asset, const PlacedEffect& placed) {
    return std::ranges::count(placedEffectsOf(project, asset), placed) > 0;
}

/// An effect hides a pattern's or a palette's of the same name, so two that reach one asset cannot share theirs.
void requireNoneHidden(const Project& project, const Project& renamed, const PlacedEffect& before,
                       const QString& name) {
    for (const Asset& asset : project.assets) {
        const Asset* now = renamed.find(asset.id);
        for (const PlacedEffect& had : placedEffectsOf(project, asset)) {
            if (now && had != before && isSameName(had.effect.name, name) &&
                (hasEffect(project, asset, before) || !hasEffect(renamed, *now, had)))
                refuseEdit(asset.path, asset.symbol + " has an effect \"" + name + "\" already; choose another name");
        }
    }
}

} // namespace

std::vector<PlacedEffect> placedEffectsOf(const Project& project, const Asset& asset) {
    std::vector<PlacedEffect> placed;
    for (const Effect& effect : asset.settings().effects) {
        const auto giver = asset.table.givenBy.find("effects." + effect.name);
        if (giver != asset.table.givenBy.end() && isPattern(giver->second))
            placed.push_back({effect, {EffectPlace::Kind::Pattern, giver->second}});
        else
            placed.push_back(
                {effect, {EffectPlace::Kind::Asset, giver == asset.table.givenBy.end() ? asset.id : asset.atlas}});
    }
    const PaletteFile* file =
        asset.settings().palette.isEmpty() ? nullptr : project.findPalette(asset.settings().palette);
    if (!file)
        return placed;
    for (const Effect& effect : file->palette.effects) {
        if (!findEffect(asset.settings().effects, effect.name))
            placed.push_back({effect, {EffectPlace::Kind::Palette, file->path}});
    }
    return placed;
}

Intent intentOfEffectAt(const Project& project, const EffectPlace& place) {
    if (place.kind == EffectPlace::Kind::Asset)
        return meansAssets({place.key}, Aspect::Effects);
    if (place.kind == EffectPlace::Kind::Pattern)
        return meansPattern(project, place.key, Aspect::Effects);
    const auto file = std::ranges::find(project.palettes, place.key, &PaletteFile::path);
    return file == project.palettes.end() ? meansNothing() : meansPalette(file->palette.name, Aspect::Effects);
}

FileChanges addEffect(const Project& project, const PlacedEffect& added, const QString& variantOf) {
    EditChain chain(project);
    chain.add(putEffect(project, added.place, {}, added.effect));
    if (!variantOf.isEmpty())
        chain.add(setVariant(chain.project(), variantOf, added.effect.name, true));
    return chain.changes();
}

Edit replaceEffect(const Project& project, const PlacedEffect& before, const std::optional<PlacedEffect>& after) {
    const QString& name = before.effect.name;
    const bool stays = after && after->place == before.place;
    EditChain chain(project);
    chain.add(putEffect(project, before.place, name, stays ? std::optional(after->effect) : std::nullopt));
    if (after && !stays)
        chain.add(putEffect(chain.project(), after->place, {}, after->effect));
    Edit edit = chain.changes();
    if (!after || after->effect.name == name)
        return edit;
    requireNoneHidden(project, chain.project(), before, after->effect.name);
    EffectRename& rename = edit.colours.effects.emplace_back(EffectRename{name, after->effect.name});
    for (const Asset& asset : project.assets) {
        if (hasEffect(project, asset, before))
            rename.assets.insert(asset.id);
    }
    return edit;
}

bool listsVariant(const AssetSettings& settings, const QString& name) {
    return std::ranges::any_of(settings.variants, [&](const QString& listed) { return isSameName(listed, name); });
}

FileChanges setVariant(const Project& project, const QString& id, const QString& name, bool listed) {
    return changeSettings(project, {id}, [&](AssetSettings& settings) {
        if (!listed)
            settings.variants.removeIf([&](const QString& other) { return isSameName(other, name); });
        else if (!listsVariant(settings, name))
            settings.variants << name;
    });
}

} // namespace wolf
