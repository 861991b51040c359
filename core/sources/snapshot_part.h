#pragma once

#include "core/sources/snapshot.h"

namespace wolf {

/// Returns a snapshot of these files alone. A file that `whole` lacks is left out.
inline ProjectSnapshot snapshotPart(const ProjectSnapshot& whole, const std::vector<QString>& paths) {
    ProjectSnapshot part{whole.paths};
    for (const QString& path : paths) {
        if (const auto file = whole.files.find(path); file != whole.files.end())
            part.files.insert(*file);
    }
    return part;
}

} // namespace wolf
