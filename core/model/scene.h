#pragma once

#include "core/model/font.h"
#include "core/model/placement.h"

#include <QString>

#include <optional>

/// A mock-up of the game's screen. It names what is exported, and is not exported itself.
namespace wolf {

/// Tiles row by row, by their numbers in a tileset.
struct Floor {
    static constexpr int longestSide = 64;
    static constexpr int noTile = -1;

    Size size;
    std::vector<int> tiles;

    bool operator==(const Floor&) const = default;
};

struct SceneItem {
    static constexpr int farthest = 2999; ///< of a position or a step
    static constexpr int mostCopies = 128;

    QString sprite; ///< a symbol of Assets, as it is written
    Point at;       ///< the object's position on the screen; of the first copy or tile
    Rotation rotation = Rotation::R0;
    int tile = 0;
    std::optional<Floor> floor; ///< in place of `tile` and `repeat`
    Size repeat{1, 1};          ///< columns and rows
    std::optional<Point> step;  ///< from one column and row to the next; by default the sprite's size as it is drawn
    QString effect;
    std::optional<StyledText> text; ///< then `sprite` names its font, and only `at` and `effect` count besides

    Size grid() const { return floor ? floor->size : repeat; }
    int tileAt(Point cell) const { return floor ? floor->tiles[floor->size.offsetOf(cell)] : tile; }
    bool operator==(const SceneItem&) const = default;
};

struct Scene {
    static constexpr int mostScenes = 256;
    static constexpr int mostItems = 1024;

    QString name;
    Rgb backdrop;
    QString effect;               ///< for the items that have none, and whose asset has one of this name
    std::vector<SceneItem> items; ///< from back to front
    QString map;                  ///< a symbol, as it is written. It lies behind the items, but for its front layers.
    Point camera;                 ///< the map's pixel at the screen's top left corner
    QString mapEffect;            ///< in place of `effect`

    bool operator==(const Scene&) const = default;
};

} // namespace wolf
