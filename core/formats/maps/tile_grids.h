#pragma once

#include "core/model/picture.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace wolf {

/// How a map or a tileset file cuts one picture into tiles.
struct TileGrid {
    QString image;  ///< relative to the file
    Size imageSize; ///< as it was when the file was saved; 0 by 0 when it is not given
    Size tile;
    int margin = 0;
    int spacing = 0;
    std::optional<Rgb> transparent;

    bool operator==(const TileGrid&) const = default;
};

/// The tilesets of one picture each, from Tiled's XML or JSON or from an LDtk project. None for any other file,
/// and for one with a fault. Never throws Failure.
std::vector<TileGrid> readTileGrids(const QByteArray& bytes);

} // namespace wolf
