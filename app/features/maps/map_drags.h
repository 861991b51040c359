#pragma once

#include "app/features/maps/tile_box.h"

#include <memory>

/// What the mouse does on a map. Places are the map's pixels.
namespace wolf {

enum class MapTool { Brush, Eraser, Rectangle, Fill, Pick, Select, Place, Screen };

/// From a press to its release. One that is destroyed before finish() changes no file.
class MapDrag {
public:
    virtual ~MapDrag() = default;

    /// With `isFree`, objects do not snap.
    virtual void moveTo(Point pixel, bool isFree) = 0;
    virtual void finish() = 0;
    /// What to frame meanwhile.
    virtual std::optional<Rect> outline() const { return std::nullopt; }
};

struct MapPress {
    MapTool tool = MapTool::Brush;
    Point pixel;
    bool erases = false;
    int reach = 0; ///< how near counts as on an object, in the map's pixels
};

/// Null when there is nothing to drag. The status bar then says why, if that needs saying.
std::unique_ptr<MapDrag> startMapDrag(MapSession& session, TileBox& box, const MapPress& press);

/// The pixels that a press here would paint.
Rect areaUnderBrush(const MapLayer& layer, const TileBox& box, MapTool tool, Point pixel);

} // namespace wolf
