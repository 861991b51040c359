#pragma once

#include "core/model/manifest.h"

#include <QByteArray>

namespace wolf::pages {

QByteArray todoPage(const std::vector<Manifest>& manifests);
QByteArray todoJson(const std::vector<Manifest>& manifests);

/// "Done", "Uploaded", and for what is still to do "Placeholder" or "No file yet".
QString stateText(const ManifestEntry& task);

/// What to make: "4 frames of 16x16, played once", "800x600", or nothing.
QString briefText(const ManifestEntry& task);

} // namespace wolf::pages
