#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

#include <QSet>

#include <functional>

/// Edits of the assets and of assets.toml. Each gives the files that would change, none when nothing would, and keeps
/// every other byte. They throw Failure when the edit cannot be made, as when assets.toml is not TOML.
/// Assets are named by Asset::id.
namespace wolf {

using SettingsEdit = std::function<void(AssetSettings&)>;

/// Applies `edit` to the settings of each asset and writes the keys that then differ, into its own table.
/// A value that it would have without that table removes its key.
FileChanges changeSettings(const Project& project, const std::vector<QString>& ids, const SettingsEdit& edit);

/// The same for the table of a pattern, such as "enemies/*", which is added last if it is new. A default removes its
/// key, unless an earlier pattern gives one of the same files another value.
FileChanges changePattern(const Project& project, const QString& pattern, const SettingsEdit& edit);

/// Adds the table of an asset that has no file yet. `name` lies under Images/ and has no extension: "enemies/bat".
FileChanges declareAsset(const Project& project, const QString& name, const AssetSettings& settings);

/// Renames or moves assets, from id to new path (relative to the root, with the extension). The companion file and any
/// other source with the same symbol go along. For a part the new path is its file's; or its path, a slash and a name,
/// to rename it. Never overwrites a file.
Edit moveAssets(const Project& project, const std::map<QString, QString>& newPaths);

/// moveAssets() for files, and for folders with all the assets in them, from old path to new.
Edit movePaths(const Project& project, const std::map<QString, QString>& newPaths);

/// Removes the assets' files, their companions and their tables. A file that another asset reads stays, and an
/// entry of an atlas that stays gets `runtime = false`.
Edit deleteAssets(const Project& project, const std::vector<QString>& ids, const QSet<QString>& keptFiles = {});

FileChanges applyFix(const Project& project, const Fix& fix);

} // namespace wolf
