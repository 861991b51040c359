#pragma once

#include "core/base/progress.h"
#include "core/formats/json/json_tree.h"
#include "core/model/manifest.h"

namespace wolf {

/// An index.json, and what the referee says of it and its files.
struct ManifestReading {
    QString text;
    JsonNode tree;
    std::optional<Manifest> manifest;
    Diagnostics problems;
    QString estimate;
    std::vector<QString> watched; ///< the files and folders whose change would give another reading
    std::size_t stamp = 0;        ///< stampOf() those
};

/// `bytes` are the content of `file`. It runs on any thread.
ManifestReading readManifest(const QString& file, const QByteArray& bytes, const Progress& progress);

/// Changes when the time or the size of one of these does.
std::size_t stampOf(const std::vector<QString>& paths);

} // namespace wolf
