#pragma once

#include "core/project/project.h"

/// The settings that an asset has from patterns, and that an entry has from its atlas.
namespace wolf {

/// Lays tables over each other, key by key.
class Inheritance {
public:
    /// The project, with its patterns read, must outlive this.
    explicit Inheritance(const Project& project);

    /// The positions in Project::patterns of those that match one of the asset's sources.
    std::vector<std::size_t> patternsOf(const Asset& asset) const;
    /// What these patterns give together.
    AssetTable tableOf(const std::vector<std::size_t>& patterns) const;
    /// What the asset would have without a table of its own.
    AssetTable inheritedBy(const Asset& asset) const;

private:
    const Project& m_project;
    std::vector<QString> m_patterns; ///< comparable
};

/// What an atlas hands on to its entries: all but what describes its file.
AssetTable tableForEntries(const Asset& atlas);

/// Lays an asset's own table over the inherited one, which gives Asset::table.
AssetTable withOwnTable(AssetTable inherited, const AssetTable& own);

/// The key of the table from which the asset has this setting: a pattern, its atlas, or its own. Empty for a default.
QString tableGiving(const Asset& asset, const QString& setting);

/// The key that the asset's own table has, or will have.
QString ownTableOf(const Asset& asset);

} // namespace wolf
