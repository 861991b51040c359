#include "core/changes/follow/colour_maps.h"

#include "core/changes/follow/slot_changes.h"
#include "core/changes/palettes/colour_roles.h"
#include "core/changes/palettes/slot_origins.h"
#include "core/changes/palettes/slot_use.h"
#include "core/convert/matcher.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {
namespace {

/// For each slot of a palette, its number after an edit; 0 when it is gone.
using SlotMoves = std::array<int, slotCount>;

SlotMoves slotMovesBetween(const Palette& before, const Palette& after) {
    const SlotOrigins origins = originsOf(before, after);
    SlotMoves moves{};
    for (int slot = 1; slot < slotCount; ++slot) {
        // A slot that was undefined already is the artist's to mend.
        if (!before.entries[slot])
            moves[slot] = slot;
        if (origins[slot] > 0)
            moves[origins[slot]] = slot;
    }
    return moves;
}

bool movesAnySlot(const SlotMoves& moves) {
    for (int slot = 1; slot < slotCount; ++slot) {
        if (moves[slot] != slot)
            return true;
    }
    return false;
}

SlotMoves movesToNearestKeys(const Palette& before, const Palette& after) {
    const Matcher matcher(after, Distance::Oklab);
    SlotMoves moves{};
    for (int slot = 1; slot < slotCount; ++slot) {
        if (const std::optional<Slot>& entry = before.entries[slot])
            moves[slot] = matcher.nearest(entry->key());
    }
    return moves;
}

ColourMap movedMap(ColourMap map, const SlotMoves& moves) {
    for (auto& [colour, slot] : map)
        slot = moves[slot];
    std::erase_if(map, [](const auto& entry) { return entry.second == 0; });
    return map;
}

bool haveSameKeys(const Palette& one, const Palette& other) {
    const auto keyOf = [](const std::optional<Slot>& entry) {
        return entry ? std::optional(entry->key()) : std::nullopt;
    };
    return std::ranges::equal(one.entries, other.entries, {}, keyOf, keyOf);
}

void writeMovedMaps(TomlEditor& editor, const Project& project, const QString& palette, const SlotMoves& moves) {
    std::map<QString, std::set<QString>> palettesOfTable;
    for (const Asset& asset : project.assets) {
        if (!asset.settings().map.empty())
            palettesOfTable[tableGiving(asset, "map")].insert(asset.settings().palette);
    }
    const bool patternsHaveMaps =
        std::ranges::any_of(project.patterns, [](const AssetTable& pattern) { return !pattern.settings.map.empty(); });
    const auto after = [&](const TomlNode& entry) {
        return entry.integer > 0 && entry.integer < slotCount ? moves[entry.integer] : -1;
    };
    const auto changes = [&](const TomlNode& entry) { return after(entry) >= 0 && after(entry) != entry.integer; };
    for (const TomlNode& table : editor.root().children) {
        const TomlNode* map = table.find("map");
        if (!map || map->type != TomlNode::Type::Table || std::ranges::none_of(map->children, changes))
            continue;
        std::set<QString>& served = palettesOfTable[table.key];
        if (const TomlNode* named = table.find("palette"); named && served.empty()) // Its file may come back.
            served.insert(named->string);
        if (!served.contains(palette) || served.size() > 1)
            continue;
        // An empty map stays where it may hide a pattern's.
        if (!patternsHaveMaps &&
            std::ranges::all_of(map->children, [&](const TomlNode& entry) { return after(entry) == 0; })) {
            editor.remove({table.key, "map"});
            continue;
        }
        for (const TomlNode& entry : map->children) {
            if (after(entry) == 0)
                editor.remove({table.key, "map", entry.key});
            else if (changes(entry))
                editor.set({table.key, "map", entry.key}, QString::number(after(entry)));
        }
    }
}

/// A `map` that the edit has written itself is meant for the palette as it is now.
ColourMap followedMap(const Project& before, const SlotChange& change) {
    const ColourMap& old = change.before->settings().map;
    const AssetSettings& settings = change.after->settings();
    const Palette* was = change.paletteBefore;
    const Palette* now = change.paletteAfter;
    ColourMap map = settings.map;
    if (!change.newPalette)
        return change.hasSlotEdits() && map == old && !map.empty() ? movedMap(map, slotMovesBetween(*was, *now)) : map;
    if (!now)
        return {};
    const bool isRebuilt = was && was->name == now->name;
    if (was && haveSameKeys(*was, *now) && !(isRebuilt && map != old))
        return map.empty() ? old : map;
    if (was && map == old)
        map = isRebuilt ? movedMap(map, movesToNearestKeys(*was, *now)) : ColourMap();
    if (settings.keepIndices || !change.before->hasFile() || !hasRoles(*change.before, was))
        return map;
    const ColourRoles roles = rolesOf(readableArtwork(before.snapshot, *change.before), *change.before, was);
    return mapKeepingRolesApart(roles, *now, settings.distance, map);
}

} // namespace

void followSlotsInMaps(const Project& before, Edit& edit) {
    if (edit.files.contains(before.assetsToml) || !before.snapshot.contains(before.assetsToml))
        return;
    for (const ChangedPalette& change : changedPalettes(before, edit)) {
        if (!change.before || (change.after && !change.hasSlotEdits()))
            continue;
        const QString& name = change.before->name;
        const SlotMoves moves = change.after ? slotMovesBetween(*change.before, *change.after) : SlotMoves{};
        const auto hasName = [&](const PaletteFile& file) { return file.palette.name == name; };
        if (movesAnySlot(moves) && std::ranges::count_if(before.palettes, hasName) == 1 &&
            decodeText(before.snapshot.read(before.assetsToml)).text.contains(u"map")) {
            amendToml(before, edit, before.assetsToml,
                      [&](TomlEditor& editor) { writeMovedMaps(editor, before, name, moves); });
        }
    }
}

void followPalettesInMaps(const Project& before, Edit& edit) {
    const SlotChanges changes(before, edit, [](const Asset& asset, const Palette* palette) {
        if (!asset.settings().map.empty())
            return SlotChanges::Watch::Slots;
        return asset.settings().keepIndices || hasRoles(asset, palette) ? SlotChanges::Watch::Palette
                                                                        : SlotChanges::Watch::Nothing;
    });
    std::map<QString, std::pair<const Asset*, AssetSettings>> byTable;
    for (const SlotChange& change : changes.assets()) {
        const ColourMap map = followedMap(before, change);
        const bool losesIndices = change.newPalette && !change.paletteAfter && change.after->settings().keepIndices;
        if (map == change.after->settings().map && !losesIndices)
            continue;
        AssetSettings settings = change.after->settings();
        settings.map = map;
        settings.keepIndices = settings.keepIndices && !losesIndices;
        byTable.try_emplace(ownTableOf(*change.after), change.after, std::move(settings));
    }
    if (byTable.empty())
        return;
    const Inheritance inheritance(changes.settingsAfter());
    amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
        for (const auto& [table, wanted] : byTable) {
            const Asset& asset = *wanted.first;
            writeSettings(editor, table, asset.settings(), wanted.second, inheritance.inheritedBy(asset).settings);
        }
    });
}

} // namespace wolf
