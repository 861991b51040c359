#pragma once

#include "core/base/diagnostic.h"
#include "core/model/palette.h"

#include <QByteArray>

#include <map>

namespace wolf {

/// One file of tools/palettes/.
struct PaletteFile {
    QString path;
    Palette palette;     ///< as much of it as could be read
    bool parsed = false; ///< false: not TOML
    bool usable = false; ///< false: it has errors, and sprites that use it are skipped
    std::map<QString, Location> metaLocations;
    std::array<Location, slotCount> enumeratorLocations;
    std::map<QString, Location> effectLocations; ///< by "effects.night" and "effects.night.slots"

    Location effectLocation(const QString& key) const {
        return effectLocations.contains(key) ? effectLocations.at(key) : Location{path};
    }
};

/// Reads and checks one palette, and adds what is wrong to `problems`.
PaletteFile readPaletteToml(const QString& path, const QByteArray& bytes, const Device& device, Diagnostics& problems);

} // namespace wolf
