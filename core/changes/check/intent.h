#pragma once

#include "core/model/aspect.h"

#include <QStringList>

#include <map>
#include <optional>

namespace wolf {

struct Asset;
struct Project;

/// What a command means to change in the export. The default is nothing. What Edit::renames lists is always meant.
struct Intent {
    std::map<QString, Aspects> assets;   ///< by id; an atlas stands for its entries too
    std::map<QString, Aspects> files;    ///< by path, for every asset that reads the file
    std::map<QString, Aspects> palettes; ///< by name, for the palette and its users
    Aspects everything;
    std::optional<QString> clip; ///< Frames, Order and Timing hold only for the clip with this Clip::tag
    bool addsAssets = false;
    bool changesScenes = false;

    Aspects of(const Asset& asset) const;
    Aspects ofPalette(const QString& name) const;
    /// All aspects that are meant for anything.
    Aspects anywhere() const;
    Intent& operator|=(const Intent& other);
    friend Intent operator|(Intent first, const Intent& second) { return first |= second; }
};

Intent meansNothing();
Intent meansAssets(const QStringList& ids, Aspects aspects);
Intent meansClip(const QString& id, const QString& tag, Aspects aspects);
Intent meansReadersOf(const QStringList& paths, Aspects aspects);
Intent meansPalette(const QString& name, Aspects aspects);
/// Returns an intent that covers the assets which a pattern of assets.toml reaches.
Intent meansPattern(const Project& project, const QString& pattern, Aspects aspects);
Intent meansEverything(Aspects aspects);
Intent meansNewAssets();
Intent meansScenes();

/// Returns the aspects that change when this key of assets.toml gets a new value.
Aspects aspectsOfSetting(const QString& key);

} // namespace wolf
