#pragma once

#include "core/base/diagnostic.h"
#include "core/model/device.h"
#include "core/model/settings.h"

#include <QByteArray>

#include <map>

namespace wolf {

struct AssetTable {
    QString key; ///< as typed, without quotes
    Location location;
    AssetSettings settings;
    std::map<QString, Location> valueLocations; ///< by key; those of sub-tables as "clips.walk.frames"
    bool valid = true;                          ///< false: a value is wrong, and the asset is skipped
    /// In Asset::table: for each setting that is not the asset's own, the key of the pattern or atlas that gives it.
    std::map<QString, QString> givenBy;

    /// Where a setting's value stands, or else the table. Either way Location::setting is that key.
    Location locationOf(const QString& setting) const;
    bool operator==(const AssetTable&) const = default;
};

/// The tables in the file's order, or nothing when it is not TOML. Adds what is wrong to `problems`.
std::optional<std::vector<AssetTable>> readAssetsToml(const QString& path, const QByteArray& bytes,
                                                      Diagnostics& problems);

} // namespace wolf
