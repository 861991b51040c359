#include "core/changes/follow/slot_changes.h"

#include "core/project/source_files.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// A setting that is not listed here counts, so that a new one is followed without being asked for.
bool bearsOnSlots(const Setting& setting) {
    static const QSet<QString> harmless{"anchor", "boxes", "ms_per_frame", "style", "task", "group", "description"};
    return setting.converts && !harmless.contains(setting.key);
}

bool differInSlotSettings(const AssetSettings& one, const AssetSettings& other) {
    return &one != &other && one != other && std::ranges::any_of(allSettings(), [&](const Setting& setting) {
        return bearsOnSlots(setting) && setting.toml(one) != setting.toml(other);
    });
}

/// The tables in which some settings have changed. A default that is written out hides a pattern's, so it counts.
class TablesThatChange {
public:
    TablesThatChange(const std::vector<ChangedTable>& tables, const std::function<bool(const Setting&)>& counts) {
        for (const ChangedTable& table : tables) {
            const auto changes = [&](const Setting& setting) {
                return counts(setting) && (setting.toml(table.before.settings) != setting.toml(table.after.settings) ||
                                           table.before.valueLocations.contains(setting.key) !=
                                               table.after.valueLocations.contains(setting.key));
            };
            if (std::ranges::any_of(allSettings(), changes)) {
                m_hasPattern = m_hasPattern || isPattern(table.key);
                m_symbols << symbolOfKey(table.key);
            }
        }
    }

    bool mayReach(const Project& project, const Asset& asset) const {
        const Asset* atlas = asset.atlas.isEmpty() ? nullptr : project.find(asset.atlas);
        return m_hasPattern || m_symbols.contains(asset.symbol) || (atlas && m_symbols.contains(atlas->symbol));
    }

private:
    bool m_hasPattern = false;
    QSet<QString> m_symbols;
};

bool isRedrawnBy(const Edit& edit, const Project& project, const Asset& before, const Asset& after) {
    const auto isSame = [&](const QString& old, const QString& now) {
        const auto edited = edit.files.find(now);
        if (edited == edit.files.end())
            return old == now;
        return edited->second && project.snapshot.files.at(old).holds(*edited->second);
    };
    return !std::ranges::equal(before.inputs, after.inputs, isSame);
}

} // namespace

SlotChanges::SlotChanges(const Project& before, const Edit& edit,
                         const std::function<Watch(const Asset&, const Palette*)>& watchOf)
    : m_before(before), m_palettes(changedPalettes(before, edit)) {
    struct Watched {
        const Asset* asset = nullptr;
        const Palette* palette = nullptr;
        Watch watch = Watch::Nothing;
    };
    const auto comesOrGoes = [&](const auto& file) {
        return file.first != before.assetsToml && (!file.second || !before.snapshot.contains(file.first));
    };
    const auto isEdited = [&](const QString& path) { return edit.files.contains(path); };
    const bool hasOtherFiles = std::ranges::any_of(edit.files, comesOrGoes) || !edit.renames.assets.empty();
    const bool onlyRedraws = !hasOtherFiles && m_palettes.empty() && !isEdited(before.assetsToml);
    std::map<QString, const Palette*> palettes;
    std::vector<Watched> watched;
    for (const Asset& asset : before.assets) {
        if (onlyRedraws && std::ranges::none_of(asset.inputs, isEdited))
            continue;
        const auto [known, isNew] = palettes.try_emplace(asset.settings().palette);
        if (isNew)
            known->second = before.paletteOf(asset);
        if (const Watch watch = watchOf(asset, known->second); watch != Watch::Nothing && asset.givesSprites())
            watched.push_back({&asset, known->second, watch});
    }
    if (watched.empty())
        return;

    const std::vector<ChangedTable> tables = hasOtherFiles ? std::vector<ChangedTable>() : changedTables(before, edit);
    const TablesThatChange ofPalette(tables, [](const Setting& setting) { return setting.key == u"palette"; });
    const TablesThatChange ofArt(tables, bearsOnSlots);
    const auto isReached = [&](const Watched& one) {
        const auto changesItsSlots = [&](const ChangedPalette& change) {
            return one.palette && change.before == one.palette &&
                   (!change.after || change.rebuilt || (one.watch != Watch::Palette && change.hasSlotEdits()));
        };
        return hasOtherFiles || std::ranges::any_of(m_palettes, changesItsSlots) ||
               (one.watch == Watch::Art
                    ? ofArt.mayReach(before, *one.asset) || std::ranges::any_of(one.asset->inputs, isEdited)
                    : ofPalette.mayReach(before, *one.asset));
    };
    std::erase_if(watched, std::not_fn(isReached));
    if (!watched.empty() && (hasOtherFiles || edit.files.contains(before.assetsToml)))
        m_after = editedProject(before, edit);
    for (const Watched& one : watched)
        add(*one.asset, one.palette, edit);
}

SlotChanges::NamedPalette SlotChanges::paletteAfter(const Asset& asset) {
    const QString& name = asset.settings().palette;
    const auto [named, isNew] = m_named.try_emplace(name);
    const PaletteFile* file = isNew ? settingsAfter().findPalette(name) : nullptr;
    if (file && file->usable) {
        const auto edited = std::ranges::find(m_palettes, file->path, &ChangedPalette::path);
        named->second = edited != m_palettes.end() && edited->after ? NamedPalette{&*edited->after, &*edited}
                                                                    : NamedPalette{&file->palette};
    }
    return named->second;
}

void SlotChanges::add(const Asset& asset, const Palette* palette, const Edit& edit) {
    const Asset* after = m_after ? m_after->find(nameNow(edit.renames.assets, asset.id)) : &asset;
    if (!after || !after->givesSprites() || !settingsAfter().assetsTomlParsed)
        return;
    const NamedPalette now = paletteAfter(*after);
    // With a palette that is missing or has errors, an asset has no slots.
    if ((!palette && !asset.settings().palette.isEmpty()) || (!now.palette && !after->settings().palette.isEmpty()))
        return;
    SlotChange change{&asset, after, palette, now.palette, now.edit};
    change.newPalette = now.edit ? now.edit->rebuilt || !palette || now.edit->before != palette
                                 : asset.settings().palette != after->settings().palette;
    change.redrawn = isRedrawnBy(edit, m_before, asset, *after);
    change.resettled = differInSlotSettings(asset.settings(), after->settings());
    if (change.newPalette || change.redrawn || change.resettled || change.hasSlotEdits())
        m_assets.push_back(change);
}

} // namespace wolf
