#include "core/project/inheritance.h"

#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {
namespace {

void layOver(AssetTable& table, const AssetTable& layer) {
    table.valid = table.valid && layer.valid;
    if (layer.valueLocations.empty())
        return;
    for (const Setting& setting : allSettings()) {
        if (layer.valueLocations.contains(setting.key))
            setting.overlay(layer.settings, table.settings);
    }
    for (const auto& [key, place] : layer.valueLocations)
        table.valueLocations[key] = place;
}

} // namespace

Inheritance::Inheritance(const Project& project) : m_project(project), m_patterns(project.patterns.size()) {
    std::ranges::transform(project.patterns, m_patterns.begin(), comparableName, &AssetTable::key);
}

std::vector<std::size_t> Inheritance::patternsOf(const Asset& asset) const {
    std::vector<std::size_t> matching;
    if (m_patterns.empty())
        return matching;
    const auto nameOf = [&](const QString& path) { return comparableName(m_project.snapshot.paths.underImages(path)); };
    std::vector<QString> names(std::max<std::size_t>(asset.sequence.size(), 1), nameOf(asset.path));
    std::ranges::transform(asset.sequence, names.begin(), nameOf, &SourceFile::path);
    for (std::size_t at = 0; at < m_patterns.size(); ++at) {
        if (std::ranges::any_of(names, [&](const QString& name) { return matchesPattern(m_patterns[at], name); }))
            matching.push_back(at);
    }
    return matching;
}

AssetTable Inheritance::tableOf(const std::vector<std::size_t>& patterns) const {
    AssetTable table;
    for (const std::size_t at : patterns) {
        const AssetTable& pattern = m_project.patterns[at];
        layOver(table, pattern);
        for (const auto& [key, place] : pattern.valueLocations)
            table.givenBy[key] = pattern.key;
    }
    return table;
}

AssetTable Inheritance::inheritedBy(const Asset& asset) const {
    const Asset* atlas = asset.origin == Asset::Origin::Entry ? m_project.find(asset.atlas) : nullptr;
    AssetTable table = atlas ? tableForEntries(*atlas) : tableOf(patternsOf(asset));
    // Where the file's pivot is the default, "centre" has to be written out.
    if (asset.settings().namedAnchor == NamedAnchor::Pivot && !asset.table.valueLocations.contains("anchor"))
        table.settings.namedAnchor = NamedAnchor::Pivot;
    return table;
}

AssetTable tableForEntries(const Asset& atlas) {
    AssetTable table;
    for (const Setting& setting : allSettings()) {
        if (setting.reachesEntries)
            setting.copy(atlas.settings(), table.settings);
    }
    for (const auto& [key, place] : atlas.table.valueLocations) {
        if (const Setting* setting = findSetting(key.section('.', 0, 0)); setting && setting->reachesEntries) {
            table.valueLocations[key] = place;
            table.givenBy[key] = tableGiving(atlas, key);
        }
    }
    return table;
}

AssetTable withOwnTable(AssetTable inherited, const AssetTable& own) {
    layOver(inherited, own);
    for (const auto& [key, place] : own.valueLocations)
        inherited.givenBy.erase(key);
    inherited.key = own.key;
    inherited.location = own.location;
    return inherited;
}

QString tableGiving(const Asset& asset, const QString& setting) {
    const AssetTable& table = asset.table;
    if (const auto giver = table.givenBy.find(setting); giver != table.givenBy.end())
        return giver->second;
    return table.valueLocations.contains(setting) ? table.key : QString();
}

QString ownTableOf(const Asset& asset) {
    return asset.table.key.isEmpty() ? asset.symbol.toLower() : asset.table.key;
}

} // namespace wolf
