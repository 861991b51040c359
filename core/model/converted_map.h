#pragma once

#include "core/model/colour.h"
#include "core/model/map_objects.h"

#include <optional>

/// A map exactly as it is exported. Its layers are flattened into as few as the game needs, and cut into cells again.
namespace wolf {

constexpr int mostMapFlags = 64;
constexpr int wholeOpacity = 32;

/// Up to 31 colours of a tile, at one opacity. Most tiles have one part.
struct TilePart {
    std::vector<std::uint8_t> pixels; ///< row by row; 0 is transparent, and n is the nth ink
    std::vector<std::uint16_t> inks;  ///< places in ConvertedMap::colours
    int opacity = wholeOpacity;       ///< less only where it lies on a layer that moves otherwise

    auto operator<=>(const TilePart&) const = default;
};

struct TileFrame {
    std::uint32_t endMs = 0; ///< from the start of the loop
    std::vector<TilePart> parts;

    auto operator<=>(const TileFrame&) const = default;
};

/// One frame for a still tile.
using TileLoop = std::vector<TileFrame>;

/// What one cell shows. It has several loops, the lowest first, only where animations of different lengths meet.
struct FlatTile {
    Size size;
    std::vector<TileLoop> loops;

    /// How many entries of the exported list of tiles it takes: one for each still part, and one for an animation.
    std::size_t entries() const {
        std::size_t count = 0;
        for (const TileLoop& loop : loops)
            count += loop.size() == 1 ? loop.front().parts.size() : 1;
        return count;
    }
    bool operator==(const FlatTile&) const = default;
};

/// A number for each cell of a rectangle. 0 is nothing, and n is the nth entry of a list.
struct CellGrid {
    Point corner; ///< in the map's pixels
    Size cell;
    Size count;
    std::vector<std::uint16_t> values; ///< row by row

    Rect area() const { return {corner.x, corner.y, count.width * cell.width, count.height * cell.height}; }
    bool operator==(const CellGrid&) const = default;
};

struct FlatLayer {
    CellGrid cells;           ///< entries of ConvertedLevel::tiles
    Point parallax{256, 256}; ///< how far it moves while the camera moves 256 pixels
    Size repeat;              ///< it is drawn again after so many pixels, both ways; 0 for never
    bool inFront = false;     ///< of the sprites

    bool operator==(const FlatLayer&) const = default;
};

struct ConvertedLevel {
    QString suffix; ///< what follows the asset's symbol: nothing for Tiled, and "_NAME" for LDtk
    Rect bounds;
    Size grid;
    std::optional<Rgb565> background;
    Point restingCamera; ///< where the camera is when parallax moves nothing
    std::vector<FlatTile> tiles;
    std::vector<FlatLayer> layers;       ///< the lowest first
    std::vector<std::uint64_t> flagSets; ///< bit n is the nth of ConvertedMap::flags
    std::vector<CellGrid> flagGrids;     ///< entries of `flagSets`
    std::vector<MapObject> objects;
    MapProperties properties;

    bool operator==(const ConvertedLevel&) const = default;
};

/// What an effect gives a map: whole colour tables, in place of ConvertedMap::colours.
struct MapEffect {
    QString suffix; ///< "_NIGHT"
    std::vector<std::vector<Rgb565>> steps;
    int msPerStep = 0; ///< 0 with one step
    bool cycles = false;

    bool operator==(const MapEffect&) const = default;
};

struct ConvertedMap {
    std::vector<ConvertedLevel> levels;
    std::vector<Rgb565> colours; ///< each once, however many; with a named palette, its slots
    QStringList flags;           ///< those that some cell has
    MapVocabulary vocabulary;
    std::vector<MapEffect> effects;

    bool operator==(const ConvertedMap&) const = default;
};

/// The flash of a map on a 32-bit device, if it is the only one.
struct MapCost {
    std::int64_t bytes = 0;
    /// The part of that which other maps may share: the bytes of each tile's pixels, by a digest of them.
    std::map<std::uint64_t, int> sharedBytes;

    bool operator==(const MapCost&) const = default;
};

/// exporters/runtime defines it, beside the packing that every target uses.
MapCost costOfMap(const ConvertedMap& map);

/// Rounds down, where `/` rounds towards 0.
constexpr std::int64_t flooredQuotient(std::int64_t number, std::int64_t divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

} // namespace wolf
