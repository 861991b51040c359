#pragma once

#include "core/kinds/map/convert_map.h"
#include "core/sources/source_format.h"

namespace wolf {

/// The keys that only a map has; see OwnSettings.
struct MapSettings {
    QStringList front;
    QStringList flags;
    QString tiledProject; ///< from the project's root

    bool operator==(const MapSettings&) const = default;
};

/// TMX, Tiled's JSON and LDtk, with their tilesets, templates and levels.
extern const SourceFormat mapFormat;

/// Reads the map of an asset. Throws Failure.
TileMap readMapOf(const FileFinder& files, const Asset& asset);

/// Decodes the pictures that maps name, in any format that sprites have. A file is decoded again only when its bytes
/// have changed. The result refers to `files`.
MapPictures picturesOfMaps(const FileFinder& files);

/// Returns the inks that the export passes to convertMap() for this asset.
MapInks inksOfMap(const Asset& asset, const Palette* palette);
MapOptions optionsOfMap(const Asset& asset);

} // namespace wolf
