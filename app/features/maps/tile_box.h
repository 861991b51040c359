#pragma once

#include "app/features/maps/map_session.h"
#include "core/changes/maps/terrain_brush.h"

namespace wolf {

/// What the map is painted with: the tileset in view, the tiles that are chosen in it, and the stamp or the terrain.
class TileBox : public QObject {
    Q_OBJECT

public:
    /// A tileset's tiles as the picker has them.
    struct Sheet {
        std::vector<int> numbers; ///< row by row
        int columns = 1;
        Size tile;
        QImage image;
        QString fault;
    };
    struct NamedBrush {
        QString name;
        TerrainBrush brush;
    };

    explicit TileBox(MapSession& session);

    /// Null in a map without tilesets.
    const MapTileset* tileset() const;
    std::size_t tilesetPosition() const { return m_tileset; }
    void showTileset(std::size_t position);
    const Sheet& sheet() const { return m_sheet; }

    /// In the sheet's columns and rows.
    Rect chosenArea() const { return m_chosen; }
    std::vector<int> chosenTiles() const;
    TileBlock chosenBlock() const;
    void choose(Rect area);

    const TileBlock& stamp() const { return m_stamp; }
    /// Null when it cannot be drawn.
    const QImage& stampImage() const { return m_stampImage; }
    void setStamp(TileBlock stamp);
    /// As setStamp(), and a single tile is shown in its tileset.
    void pick(const TileBlock& stamp);

    /// Those of all the map's tilesets.
    const std::vector<NamedBrush>& terrains() const { return m_terrains; }
    /// While one is chosen, it is painted in place of the stamp.
    const NamedBrush* terrain() const;
    void chooseTerrain(const QString& name);

    /// The flag that is shown and set.
    const QString& flag() const { return m_flag; }
    void setFlag(const QString& flag);

signals:
    void sheetChanged();
    void changed();

private:
    void follow();
    void drawSheet();

    MapSession& m_session;
    QString m_mapId;
    std::vector<Gid> m_firstGids;
    std::size_t m_tileset = 0;
    Sheet m_sheet;
    Rect m_chosen{0, 0, 1, 1};
    TileBlock m_stamp;
    QImage m_stampImage;
    std::vector<NamedBrush> m_terrains;
    QString m_terrain;
    QString m_flag = QStringLiteral("solid");
};

} // namespace wolf
