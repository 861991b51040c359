#include "core/changes/follow/effect_layers.h"

#include "core/changes/follow/changed_toml.h"
#include "core/formats/toml/effects_toml.h"
#include "core/project/inheritance.h"

#include <algorithm>

namespace wolf {
namespace {

/// The effects that an `over` can name: an asset's own, and then its palette's.
struct Layers {
    Effects own;
    Effects shared;

    const Effect* find(const QString& name) const {
        const Effect* effect = findEffect(own, name);
        return effect ? effect : findEffect(shared, name);
    }
    /// Returns the effect that `name` means to `effect`, which is one of these. An effect's own name means the
    /// palette's effect of that name.
    const Effect* under(const Effect& effect, const QString& name) const {
        const bool isShared = findEffect(shared, effect.name) == &effect;
        const Effect* found = isShared || findEffect(own, name) == &effect ? findEffect(shared, name) : find(name);
        return found == &effect ? nullptr : found;
    }
};

Layers layersOf(const Project& project, const Asset& asset) {
    const PaletteFile* file = project.findPalette(asset.settings().palette);
    return {asset.settings().effects, file ? file->palette.effects : Effects()};
}

bool isLaidOver(const Effect& effect) {
    return !effect.over.isEmpty();
}

/// Returns the effect, which is one of `after`, with the `over` that it needs now. `id` names the asset that owns the
/// effect, if one does.
Effect withFollowedOver(const Effect& effect, const Layers& before, const Layers& after, const Edit& edit,
                        const QString& id = {}) {
    Effect wanted = effect;
    const Effect* old = before.find(effect.name);
    const Effect* under = old && old->over == effect.over ? before.under(*old, old->over) : nullptr;
    for (int depth = 0; under && depth < Effect::mostLayers; ++depth) {
        for (const EffectRename& rename : edit.colours.effects) {
            if (rename.from == under->name && after.under(effect, rename.to) &&
                (rename.assets.contains(id) || !after.under(effect, under->name)))
                wanted.over = rename.to;
        }
        if (after.under(effect, wanted.over))
            break;
        wanted.over = under->over;
        under = before.under(*under, under->over);
    }
    return wanted;
}

void followLayersInPalettes(const Project& before, Edit& edit) {
    for (const ChangedPalette& palette : changedPalettes(before, edit)) {
        if (!palette.before || !palette.after)
            continue;
        const Layers old{{}, palette.before->effects};
        const Layers now{{}, palette.after->effects};
        Effects effects(now.shared.size());
        std::ranges::transform(now.shared, effects.begin(),
                               [&](const Effect& effect) { return withFollowedOver(effect, old, now, edit); });
        if (effects != now.shared)
            amendToml(before, edit, palette.path,
                      [&](TomlEditor& editor) { writeEffects(editor, {}, now.shared, effects); });
    }
}

/// An effect that several assets share is changed where it is written, unless they need different versions.
void followLayersInTables(const Project& before, Edit& edit) {
    struct Holder {
        QString ownTable;
        Effect written;
        Effect wanted;
    };
    const Project after = editedProject(before, edit);
    std::map<std::pair<QString, QString>, std::vector<Holder>> holders; // by the table's key and the effect's name
    for (const Asset& asset : before.assets) {
        const Asset* next = after.find(nameNow(edit.renames.assets, asset.id));
        if (!next || std::ranges::none_of(next->settings().effects, isLaidOver))
            continue;
        const Layers old = layersOf(before, asset);
        const Layers now = layersOf(after, *next);
        for (const Effect& effect : now.own) {
            holders[{tableGiving(*next, "effects." + effect.name), effect.name}].push_back(
                {ownTableOf(*next), effect, withFollowedOver(effect, old, now, edit, asset.id)});
        }
    }
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const auto& [place, sharers] : holders) {
            const bool agree =
                std::ranges::count(sharers, sharers.front().wanted, &Holder::wanted) == std::ssize(sharers);
            for (const Holder& holder : std::span(sharers).first(agree ? 1 : sharers.size())) {
                if (holder.wanted != holder.written)
                    writeEffects(editor, {agree ? place.first : holder.ownTable}, {holder.written}, {holder.wanted});
            }
        }
    });
}

} // namespace

void followEffectsInLayers(const Project& before, Edit& edit) {
    if (!removesEffectNames(before, edit))
        return;
    followLayersInPalettes(before, edit);
    const auto hasLayers = [](const Asset& asset) { return std::ranges::any_of(asset.settings().effects, isLaidOver); };
    if (std::ranges::any_of(before.assets, hasLayers))
        followLayersInTables(before, edit);
}

bool hasStillEffect(const Project& project, const Asset& asset, const QString& name) {
    const Layers layers = layersOf(project, asset);
    const Effect* effect = layers.find(name);
    for (int depth = 0; effect && !effect->plays() && depth < Effect::mostLayers; ++depth) {
        effect = layers.under(*effect, effect->over);
        if (!effect)
            return true;
    }
    return false;
}

bool removesEffectNames(const Project& before, const Edit& edit) {
    const auto losesOne = [](const Effects& old, const Effects& now) {
        return std::ranges::any_of(old, [&now](const Effect& effect) { return !findEffect(now, effect.name); });
    };
    const auto inPalette = [&](const ChangedPalette& change) {
        return change.before && losesOne(change.before->effects, change.after ? change.after->effects : Effects());
    };
    const auto inTable = [&](const ChangedTable& table) {
        return losesOne(table.before.settings.effects, table.after.settings.effects);
    };
    return std::ranges::any_of(changedPalettes(before, edit), inPalette) ||
           std::ranges::any_of(changedTables(before, edit), inTable);
}

} // namespace wolf
