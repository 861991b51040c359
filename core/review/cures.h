#pragma once

#include "core/changes/assets/asset_edits.h"
#include "core/changes/palettes/shared_palette.h"

namespace wolf {

/// A change of one setting that lowers a sprite's damage.
struct Cure {
    QString key;       ///< "alpha", "dither", "distance", "palette" or "map"
    QString label;     ///< for a button: "Dither the transparency"
    SettingsEdit edit; ///< for changeSettings()
    Trial trial;       ///< the result, with the new figure
};

/// The best cure for each key that lowers the figure by a tenth and by 0.5 at least, the lowest figure first. It
/// converts the sprite a dozen times, and once more for each of the project's palettes, so keep it off the GUI thread.
std::vector<Cure> curesFor(const Project& project, const LoadedSprite& sprite, const Progress& progress = {});

} // namespace wolf
