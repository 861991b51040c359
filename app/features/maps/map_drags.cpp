#include "app/features/maps/map_drags.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/changes/maps/layer_edits.h"

#include <algorithm>

namespace wolf {
namespace {

/// The cell under the pixel. For a terrain of corners it is the nearest corner.
Point placeUnderBrush(const MapLayer& layer, const TileBox& box, MapTool tool, Point pixel) {
    const bool onCorners =
        box.terrain() && box.terrain()->brush.paintsCorners() && tool != MapTool::Fill && tool != MapTool::Pick;
    return cellUnder(layer, onCorners ? Point{pixel.x + layer.grid.width / 2, pixel.y + layer.grid.height / 2} : pixel);
}

/// A stamp is held by its middle.
Rect cellsUnderBrush(const TileBox& box, MapTool tool, Point place) {
    const Size size = tool == MapTool::Brush && !box.terrain() ? box.stamp().size : Size{1, 1};
    return {place.x - (size.width - 1) / 2, place.y - (size.height - 1) / 2, size.width, size.height};
}

class TileDrag : public MapDrag {
public:
    TileDrag(MapSession& session, TileBox& box, const MapPress& press, std::size_t layer)
        : m_session(session), m_box(box), m_layer(layer), m_erases(press.erases || press.tool == MapTool::Eraser),
          m_tool(press.erases && press.tool == MapTool::Brush ? MapTool::Eraser : press.tool),
          m_first(placeUnderBrush(this->layer(), box, m_tool, press.pixel)), m_last(m_first) {
        if (m_tool == MapTool::Fill)
            fill();
        else
            reach(m_first);
    }

    void moveTo(Point pixel, bool /*isFree*/) override {
        if (const Point place = placeUnderBrush(layer(), m_box, m_tool, pixel);
            place != m_last && m_tool != MapTool::Fill)
            reach(place);
    }

    void finish() override {
        if (m_tool == MapTool::Pick)
            m_box.pick(blockIn(layer(), rectBetween(m_first, m_last)));
        else
            m_session.keepStroke(m_erases                  ? "Erase tiles"
                                 : m_tool == MapTool::Fill ? "Fill with tiles"
                                                           : "Paint tiles");
    }

    std::optional<Rect> outline() const override {
        return m_tool == MapTool::Pick ? std::optional(pixelsOfCells(layer(), rectBetween(m_first, m_last)))
                                       : std::nullopt;
    }

private:
    const MapLayer& layer() const { return m_session.level().layers[m_layer]; }

    CellChanges put(const Points& places, Point origin) {
        if (const TileBox::NamedBrush* terrain = m_box.terrain())
            return m_session.paint(terrainOn(m_session.level(), layer(), terrain->brush, places, m_erases));
        return m_session.paint(patternOn(places, m_erases ? TileBlock() : m_box.stamp(), origin));
    }

    void fill() {
        Points places = regionAround(m_session.level(), layer(), m_first);
        const std::size_t cells = m_box.terrain() && m_box.terrain()->brush.paintsCorners() ? places.size() : 0;
        places.reserve(places.size() + 3 * cells);
        for (std::size_t at = 0; at < cells; ++at) {
            const auto [x, y] = places[at];
            places.insert(places.end(), {{x + 1, y}, {x, y + 1}, {x + 1, y + 1}});
        }
        put(places, m_first);
    }

    /// Copies of a stamp lie side by side from the first, so that none covers a part of another.
    void stampAlong(const Points& path) {
        const Rect first = cellsUnderBrush(m_box, m_tool, m_first);
        const auto snapped = [](int at, int start, int side) {
            return start + static_cast<int>(flooredQuotient(at - start, side)) * side;
        };
        Points places;
        Rect last;
        for (const Point place : path) {
            const Rect copy{snapped(place.x, first.x, first.width), snapped(place.y, first.y, first.height),
                            first.width, first.height};
            if (std::exchange(last, copy) != copy)
                std::ranges::copy(rectanglePoints(copy, true), std::back_inserter(places));
        }
        put(places, {first.x, first.y});
    }

    void reach(Point place) {
        const Point from = std::exchange(m_last, place);
        if (m_tool == MapTool::Rectangle) {
            const Rect area = rectBetween(m_first, place);
            m_session.paint(m_back);
            m_back = put(rectanglePoints(area, true), {area.x, area.y});
        } else if (m_tool != MapTool::Pick) {
            stampAlong(linePoints(from, place));
        }
    }

    MapSession& m_session;
    TileBox& m_box;
    std::size_t m_layer;
    bool m_erases;
    MapTool m_tool;
    Point m_first;
    Point m_last;
    CellChanges m_back; ///< takes back the rectangle as it is so far
};

/// Objects snap to half cells.
Point snappedOnMap(const MapLevel& level, Point pixel, bool isFree) {
    const auto snapped = [isFree](int at, int side) {
        const int step = isFree ? 1 : side % 2 == 0 ? side / 2 : side;
        return static_cast<int>(flooredQuotient(at + step / 2, step)) * step;
    };
    return {snapped(pixel.x, level.grid.width), snapped(pixel.y, level.grid.height)};
}

Rect rectFromCorners(Point one, Point other) {
    return {std::min(one.x, other.x), std::min(one.y, other.y), std::abs(one.x - other.x), std::abs(one.y - other.y)};
}

bool isNearPixel(Point one, Point other, int reach) {
    return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y)) <= reach;
}

/// Moves the selected object, or its bottom right corner.
class ObjectDrag : public MapDrag {
public:
    ObjectDrag(MapSession& session, const MapPress& press, ObjectPlace place, bool resizes)
        : m_session(session), m_press(press), m_place(place), m_object(*session.object()), m_area(m_object.area),
          m_resizes(resizes) {}

    void moveTo(Point pixel, bool isFree) override {
        m_hasBegun = m_hasBegun || !isNearPixel(pixel, m_press.pixel, m_press.reach / 2);
        if (!m_hasBegun)
            return;
        const Rect old = m_object.area;
        const Point by{pixel.x - m_press.pixel.x, pixel.y - m_press.pixel.y};
        const Point corner = m_resizes ? Point{old.x + old.width, old.y + old.height} : Point{old.x, old.y};
        const Point to = snappedOnMap(m_session.level(), {corner.x + by.x, corner.y + by.y}, isFree);
        m_area = m_resizes ? Rect{old.x, old.y, std::max(1, to.x - old.x), std::max(1, to.y - old.y)}
                           : Rect{to.x, to.y, old.width, old.height};
    }

    void finish() override {
        if (std::exchange(m_object.area, m_area) == m_area)
            return;
        m_session.edit(m_resizes ? "Resize object" : "Move object", Aspect::Boxes,
                       [this](const Project& project, const EditableMap& map) {
                           return changeObject(project, map, m_place, m_object);
                       });
    }

    std::optional<Rect> outline() const override { return m_area; }

private:
    MapSession& m_session;
    MapPress m_press;
    ObjectPlace m_place;
    MapObject m_object;
    Rect m_area;
    bool m_resizes;
    bool m_hasBegun = false;
};

/// The smallest object wins, so that one that lies inside another can be selected.
std::optional<ObjectPlace> objectUnder(const MapLevel& level, Point pixel, int reach) {
    std::optional<ObjectPlace> best;
    std::size_t least = SIZE_MAX;
    for (std::size_t layer = 0; layer < level.layers.size(); ++layer) {
        const std::vector<MapObject>& objects = level.layers[layer].objects;
        for (std::size_t at = 0; at < objects.size() && level.layers[layer].visible; ++at) {
            const Rect area = objects[at].area;
            const Rect around{area.x - reach, area.y - reach, area.width + 2 * reach + 1, area.height + 2 * reach + 1};
            if (around.contains(pixel) && area.size().area() <= least) {
                least = area.size().area();
                best = {layer, at};
            }
        }
    }
    return best;
}

/// A click places a point, and a drag a rectangle.
class PlacingDrag : public MapDrag {
public:
    PlacingDrag(MapSession& session, const MapPress& press)
        : m_session(session), m_first(press.pixel), m_reach(press.reach) {}

    void moveTo(Point pixel, bool isFree) override {
        m_area = rectFromCorners(snappedOnMap(m_session.level(), m_first, isFree),
                                 snappedOnMap(m_session.level(), pixel, isFree));
        if (m_area.size().area() == 0)
            m_area = {m_area.x, m_area.y, 0, 0};
    }

    void finish() override {
        if (const std::optional<ObjectPlace> point = clickedPoint())
            return m_session.selectObject(point);
        Document& document = m_session.workspace().document();
        document.beginGesture();
        if (!m_session.selectLayerOfKind(MapLayer::Kind::Objects)) {
            m_session.edit("Place object", {}, [](const Project& project, const EditableMap& map) {
                return addLayer(project, map, map.level().layers.size(), MapLayer::Kind::Objects, "Objects");
            });
        }
        if (m_session.selectLayerOfKind(MapLayer::Kind::Objects))
            placeIn(m_session.layer().value_or(0));
        document.endGesture();
    }

    std::optional<Rect> outline() const override { return m_area; }

private:
    /// A new point would hide this one, so the click selects it instead.
    std::optional<ObjectPlace> clickedPoint() const {
        const MapLevel& level = m_session.level();
        for (const auto& place : {objectUnder(level, m_first, m_reach), objectUnder(level, {m_area.x, m_area.y}, 0)}) {
            if (place && m_area.size() == Size{} &&
                level.layers[place->layer].objects[place->object].area.size() == Size{})
                return place;
        }
        return std::nullopt;
    }

    /// Objects tend to come in runs of one class.
    void placeIn(std::size_t layer) {
        const std::vector<MapObject>& others = m_session.level().layers[layer].objects;
        const ObjectPlace place{layer, others.size()};
        const MapObject object{.className = m_session.object() ? m_session.object()->className : QString(),
                               .area = m_area};
        if (m_session.edit("Place object", Aspect::Boxes, [&](const Project& project, const EditableMap& map) {
                return addObject(project, map, layer, object);
            }))
            m_session.selectObject(place);
    }

    MapSession& m_session;
    Point m_first;
    int m_reach;
    Rect m_area;
};

class ScreenDrag : public MapDrag {
public:
    ScreenDrag(MapSession& session, Point grip) : m_session(session), m_grip(grip) {}

    void moveTo(Point pixel, bool /*isFree*/) override {
        m_session.moveScreen({pixel.x - m_grip.x, pixel.y - m_grip.y});
    }
    void finish() override {}

private:
    MapSession& m_session;
    Point m_grip; ///< from the screen's corner
};

std::unique_ptr<MapDrag> startObjectDrag(MapSession& session, const MapPress& press) {
    const MapObject* held = session.object();
    const bool resizes =
        held && held->area.size().area() > 0 && canBeResized(*held) &&
        isNearPixel(press.pixel, {held->area.x + held->area.width, held->area.y + held->area.height}, press.reach);
    if (!resizes)
        session.selectObject(objectUnder(session.level(), press.pixel, press.reach));
    const std::optional<ObjectPlace> place = session.objectPlace();
    if (!place || press.erases || !session.map()->whyLayerIsFixed(place->layer).isEmpty())
        return nullptr;
    return std::make_unique<ObjectDrag>(session, press, *place, resizes);
}

QString whyNotPainted(MapSession& session, const TileBox& box) {
    if (!session.isEditable())
        return session.map()->whyFixed;
    if (!session.selectLayerOfKind(MapLayer::Kind::Tiles))
        return "the map has no layer of tiles; add one in the inspector";
    const std::size_t layer = session.layer().value_or(0);
    if (!session.level().layers[layer].visible)
        return "the layer \"" + session.level().layers[layer].name + "\" is hidden; tick it in the inspector";
    return box.tileset() ? session.map()->whyLayerIsFixed(layer) : "the map has no tileset; add one under the tiles";
}

} // namespace

std::unique_ptr<MapDrag> startMapDrag(MapSession& session, TileBox& box, const MapPress& press) {
    if (press.tool == MapTool::Screen) {
        const Rect screen = session.screen();
        const Point grip{press.pixel.x - screen.x, press.pixel.y - screen.y};
        const bool holdsIt =
            Rect{-press.reach, -press.reach, screen.width + 2 * press.reach, screen.height + 2 * press.reach}.contains(
                grip);
        return std::make_unique<ScreenDrag>(session, holdsIt ? grip : Point{screen.width / 2, screen.height / 2});
    }
    if (press.tool == MapTool::Select || (press.tool == MapTool::Place && press.erases))
        return startObjectDrag(session, press);
    if (const QString reason = press.tool == MapTool::Place ? session.map()->whyFixed : whyNotPainted(session, box);
        !reason.isEmpty()) {
        session.shell().showStatus(sentence(reason));
        return nullptr;
    }
    if (press.tool == MapTool::Place)
        return std::make_unique<PlacingDrag>(session, press);
    return std::make_unique<TileDrag>(session, box, press, session.layer().value_or(0));
}

Rect areaUnderBrush(const MapLayer& layer, const TileBox& box, MapTool tool, Point pixel) {
    const Point place = placeUnderBrush(layer, box, tool, pixel);
    Rect area = pixelsOfCells(layer, cellsUnderBrush(box, tool, place));
    if (box.terrain() && box.terrain()->brush.paintsCorners() && tool != MapTool::Fill && tool != MapTool::Pick)
        area = {area.x - area.width / 2, area.y - area.height / 2, area.width, area.height};
    return area;
}

} // namespace wolf
