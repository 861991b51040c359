#pragma once

#include "core/model/manifest.h"

#include <QByteArray>

namespace wolf {

/// Reads the bytes of the index.json at `path`, and looks for its entries' files under `root`/assets_root, or with
/// no root beside it. Nothing for text that is no manifest. Adds what is wrong with the text to `problems`.
std::optional<Manifest> loadAdventure(const QString& path, const QByteArray& bytes, const QString& root,
                                      Diagnostics& problems);

/// The folders in which an entry's files are looked for, in order.
std::vector<QString> searchFolders(const Manifest& manifest, const ManifestEntry& entry);

/// The path of one of the entry's fileNames(), or an empty string.
QString findEntryFile(const Manifest& manifest, const ManifestEntry& entry, const QString& fileName);

/// The manifest, its entries' files, and the folders that change when a missing one arrives. Sorted.
std::vector<QString> adventureInputs(const Manifest& manifest);

} // namespace wolf
