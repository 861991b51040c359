#include "core/changes/follow/variants.h"

#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/edit_chain.h"
#include "core/changes/follow/changed_toml.h"
#include "core/changes/follow/effect_layers.h"
#include "core/settings/path_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

/// A variant needs an effect that does not play. This tells whether such an effect is gone or may play now, or whether
/// a new effect that plays may hide one.
bool mayBreakVariants(const Effects& before, const Effects& after) {
    const auto isLost = [&](const Effect& old) {
        const Effect* now = findEffect(after, old.name);
        return !old.plays() && (!now || now->plays() || now->over != old.over);
    };
    const auto starts = [&](const Effect& now) {
        return (now.plays() || !now.over.isEmpty()) && !findEffect(before, now.name);
    };
    return std::ranges::any_of(before, isLost) || std::ranges::any_of(after, starts);
}

bool mayBreakVariants(const Project& before, const Edit& edit) {
    const auto inPalette = [](const ChangedPalette& change) {
        return change.before && mayBreakVariants(change.before->effects, change.after.value_or(Palette()).effects);
    };
    const auto inTable = [](const ChangedTable& table) {
        return mayBreakVariants(table.before.settings.effects, table.after.settings.effects);
    };
    return !edit.colours.effects.empty() || std::ranges::any_of(changedPalettes(before, edit), inPalette) ||
           std::ranges::any_of(changedTables(before, edit), inTable);
}

/// Renames a variant of these assets, or with an empty name removes it, in the table that gives it where it can.
void renameVariants(EditChain& chain, const std::set<QString>& ids, const QString& from, const QString& to) {
    const auto rename = [&](AssetSettings& settings) {
        std::ranges::replace(settings.variants, from, to);
        settings.variants.removeAll(QString());
    };
    std::map<QString, bool> givesOnlyThese;
    std::vector<QString> atlases;
    for (const Asset& asset : chain.project().assets) {
        const auto giver = asset.table.givenBy.find("variants");
        if (giver != asset.table.givenBy.end() && isPattern(giver->second))
            givesOnlyThese.try_emplace(giver->second, true).first->second &= ids.contains(asset.id);
        if (asset.isAtlas() && ids.contains(asset.id))
            atlases.push_back(asset.id);
    }
    for (const auto& [pattern, onlyThese] : givesOnlyThese) {
        if (onlyThese)
            chain.add(changePattern(chain.project(), pattern, rename));
    }
    if (!atlases.empty())
        chain.add(changeSettings(chain.project(), atlases, rename));
    chain.add(changeSettings(chain.project(), {ids.begin(), ids.end()}, rename));
}

} // namespace

void followEffectsInVariants(const Project& before, Edit& edit) {
    const auto hasVariants = [](const Asset& asset) { return !asset.settings().variants.isEmpty(); };
    if (std::ranges::none_of(before.assets, hasVariants) || !mayBreakVariants(before, edit))
        return;
    const Project after = editedProject(before, edit);
    std::map<std::pair<QString, QString>, std::set<QString>> idsByRename;
    for (const Asset& asset : before.assets) {
        const Asset* now = after.find(nameNow(edit.renames.assets, asset.id));
        for (const QString& name : asset.settings().variants) {
            if (!now || !now->settings().variants.contains(name) || !hasStillEffect(before, asset, name))
                continue;
            QString newName = name;
            for (const EffectRename& rename : edit.colours.effects) {
                if (rename.assets.contains(asset.id) && symbolFromName(rename.from) == symbolFromName(name))
                    newName = rename.to;
            }
            if (!hasStillEffect(after, *now, newName))
                newName.clear();
            if (newName != name)
                idsByRename[{name, newName}].insert(now->id);
        }
    }
    EditChain chain(after);
    for (const auto& [names, ids] : idsByRename)
        renameVariants(chain, ids, names.first, names.second);
    for (const auto& [path, content] : chain.changes())
        edit.files[path] = content;
}

} // namespace wolf
