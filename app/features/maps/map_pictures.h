#pragma once

#include "core/changes/maps/tile_brushes.h"
#include "core/kinds/map/map_kind.h"
#include "core/project/project.h"

#include <QImage>

namespace wolf {

/// Draws parts of a map through the export's own conversion. The time depends on the part, and not on the map.
class MapPainter {
public:
    /// It keeps copies of the asset, its palette and its files.
    MapPainter(const Project& project, const Asset& asset);

    /// Whether the project would give the same painter.
    bool isOf(const Project& project, const Asset& asset) const;
    /// Throws Failure.
    Size sizeOf(const MapImage& image) const;

    /// One picture for each area of the map's first level. Throws Failure.
    std::vector<QImage> picturesOf(const TileMap& map, const std::vector<Rect>& areas) const;
    /// Tiles as they would lie on cells of this size. Throws Failure.
    QImage pictureOf(const TileBlock& block, std::vector<MapTileset> tilesets, Size grid) const;

private:
    Asset m_asset;
    std::optional<Palette> m_palette;
    ProjectSnapshot m_snapshot;
    FileFinder m_files{m_snapshot};
};

/// The picture of a map in squares, each of which is drawn when it is first seen.
class MapSquares {
public:
    struct Square {
        Rect area;
        QImage image; ///< null when it cannot be drawn
    };

    /// The squares that touch these pixels. Those that lie far from them are forgotten.
    std::vector<Square> within(const MapPainter& painter, const TileMap& map, Rect pixels);
    void forget(Rect pixels);
    void clear() { *this = {}; }
    /// Why a square could not be drawn.
    const QString& fault() const { return m_fault; }

private:
    void draw(const MapPainter& painter, const TileMap& map, const std::vector<Rect>& areas);

    std::map<std::pair<int, int>, Square> m_squares; ///< by their corners
    QString m_fault;
};

} // namespace wolf
