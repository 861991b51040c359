#pragma once

#include "core/formats/maps/tile_map.h"

#include <functional>

namespace wolf {

/// Gives the bytes of a file that a map names, or nothing when there is no such file. May throw Failure.
using MapFileReader = std::function<std::optional<QByteArray>(const QString& path)>;

/// Reads a TMX, a map in Tiled's JSON or an LDtk project, told apart by their content, with its tilesets, templates and
/// levels. It reads no picture. `tiledProject` is the path of a `.tiled-project` that declares classes, if there is
/// one. Throws Failure, placed in the file that has the fault.
TileMap readMap(const QString& path, const MapFileReader& files, const QString& tiledProject = {});

/// Whether these are a map, and no tileset, template or other file. It is a quick look, which never throws.
bool looksLikeMap(const QByteArray& bytes);

} // namespace wolf
