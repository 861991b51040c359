#pragma once

#include "core/base/diagnostic.h"
#include "core/model/map_objects.h"
#include "core/model/picture.h"

/// A map as its editor has it, whether that is Tiled or LDtk. Paths count from where the reader's paths do.
namespace wolf {

/// A tile's number in the map, with Tiled's bits for flips. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid gidFlipX = 0x8000'0000;
constexpr Gid gidFlipY = 0x4000'0000;
constexpr Gid gidFlipDiagonal = 0x2000'0000; ///< x and y change places, before the other flips
constexpr Gid gidNumber = 0x0FFF'FFFF;       ///< the fourth bit is for hexagonal maps, and means nothing here

/// A picture that a map's file names.
struct MapImage {
    QString path;           ///< empty when there is none
    std::optional<Rgb> key; ///< the colour that is transparent
    Location place;         ///< where it is named

    bool operator==(const MapImage&) const = default;
};

struct TileStep {
    int tile = 0; ///< in the same tileset
    int milliseconds = 0;

    bool operator==(const TileStep&) const = default;
};

/// What a tileset says about one of its tiles.
struct TileDetails {
    QString className;
    MapProperties properties;
    std::vector<TileStep> animation;
    MapImage image;           ///< in a collection of pictures
    std::optional<Rect> area; ///< the part of that picture, if not all

    bool operator==(const TileDetails&) const = default;
};

struct MapTileset {
    QString name;
    Location place; ///< in its own file, if it has one
    Gid firstGid = 1;
    Size tile;
    int margin = 0;
    int spacing = 0;
    Point offset;    ///< added to the place of each tile that is drawn
    MapImage image;  ///< none in a collection of pictures
    Size statedSize; ///< of the picture when the file was saved. Tiles are counted by its real size.
    bool scalesToGrid = false;
    bool keepsAspect = false; ///< when it scales
    QString objectAlignment;  ///< which point of a tile object its position means: "top", "bottomleft" and so on
    std::map<int, TileDetails> tiles;

    const TileDetails* detailsOf(int number) const;
    /// The columns and rows of tiles in a picture of this size.
    Size gridIn(Size picture) const;
    /// Nothing for a number past the last tile.
    std::optional<Rect> areaOf(int number, Size picture) const;
    bool operator==(const MapTileset&) const = default;
};

/// A tile of LDtk, which may lie anywhere and on others.
struct LooseTile {
    Point corner; ///< its top left, in the layer's pixels
    Gid gid = 0;
    Point source; ///< its top left in the tileset's picture
    int alpha = 255;

    bool operator==(const LooseTile&) const = default;
};

/// A layer with all that its groups pass down. Groups themselves are no layers here.
struct MapLayer {
    enum class Kind { Tiles, Image, Objects };

    Kind kind = Kind::Tiles;
    int id = 0;
    QString name;
    QStringList groups; ///< the outermost first
    Location place;
    QString className;
    MapProperties properties; ///< its own, and those of its groups
    bool visible = true;
    Rgba tint{255, 255, 255, 255}; ///< multiplies each pixel; its alpha includes the opacity
    Point offset;                  ///< in pixels, rounded
    Point parallax{256, 256};      ///< how far it moves while the camera moves 256 pixels

    // Tiles:
    Size grid;
    Rect area;              ///< in cells; that of an infinite map holds all its chunks
    std::vector<Gid> cells; ///< of `area`, row by row; empty for LDtk
    std::vector<LooseTile> looseTiles;
    std::vector<int> values; ///< of LDtk's IntGrid, laid out as `cells`; 0 is none
    std::map<int, QString> valueNames;

    // Image:
    MapImage image;
    std::optional<Rect> crop;
    std::optional<Size> scaledSize;
    bool repeatsX = false;
    bool repeatsY = false;

    std::vector<MapObject> objects;

    bool operator==(const MapLayer&) const = default;
};

struct MapLevel {
    QString name; ///< LDtk's; empty for Tiled
    Location place;
    Size grid;
    Rect bounds; ///< in pixels
    bool infinite = false;
    bool drawsLeftwards = false; ///< Tiled's render order
    bool drawsUpwards = false;
    std::optional<Rgb> background;
    std::optional<Point> parallaxOrigin;
    MapProperties properties;
    std::vector<MapLayer> layers; ///< the lowest first

    bool operator==(const MapLevel&) const = default;
};

struct TileMap {
    enum class Format { Tmx, TiledJson, Ldtk };

    Format format = Format::Tmx;
    std::vector<MapTileset> tilesets; ///< by rising firstGid
    std::vector<MapLevel> levels;     ///< Tiled has one
    MapVocabulary vocabulary;
    Diagnostics problems; ///< warnings of what is not drawn as its editor does

    bool operator==(const TileMap&) const = default;
};

/// The tileset that a tile belongs to: the last that starts at or before it. Null when there is none.
const MapTileset* tilesetOf(const std::vector<MapTileset>& tilesets, Gid gid);

/// Adds each of `defaults` whose name is not among the properties yet.
void addDefaults(MapProperties& properties, const MapProperties& defaults);

} // namespace wolf
