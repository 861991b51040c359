#pragma once

#include "core/project/project.h"

namespace wolf {

/// A global name, or the name of a header, that a palette asks for.
struct NameClaim {
    std::size_t palette = 0; ///< its position
    QString name;
    Location location;
    int slot = -1;
};

std::vector<NameClaim> claimsOf(const PaletteFile& file, std::size_t position);

/// Reports C++ names and headers that are taken twice, and marks the palettes at fault as unusable.
void checkPaletteNames(std::vector<PaletteFile>& palettes, Diagnostics& problems);

} // namespace wolf
