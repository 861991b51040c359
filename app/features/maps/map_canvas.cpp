#include "app/features/maps/map_canvas.h"

#include "app/shell/shell.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "app/workspace/workspace.h"
#include "core/changes/maps/tileset_edits.h"
#include "core/formats/maps/editing/write_cells.h"
#include "core/kinds/map/map_flags.h"

#include <QAction>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace wolf {
namespace {

constexpr int gripReach = 6; ///< in logical pixels
constexpr int leastCellSide = 8;
const QColor objectColour(0xffd23f);
const QColor screenColour(0x4fc3f7);
const QString screenTitle = QStringLiteral("Screen");

bool paintsTiles(MapTool tool) {
    return tool != MapTool::Select && tool != MapTool::Place && tool != MapTool::Screen;
}

/// An infinite map has room to grow on each side.
Rect extentOfLevel(const MapLevel& level) {
    const Rect bounds = level.bounds;
    const Size more = level.infinite ? Size{16 * level.grid.width, 16 * level.grid.height} : Size{};
    return {bounds.x - more.width, bounds.y - more.height, std::max(1, bounds.width + 2 * more.width),
            std::max(1, bounds.height + 2 * more.height)};
}

Rect cellsTouching(const MapLayer& layer, Rect pixels) {
    return rectBetween(cellUnder(layer, {pixels.x, pixels.y}),
                       cellUnder(layer, {pixels.x + pixels.width - 1, pixels.y + pixels.height - 1}));
}

} // namespace

MapCanvas::MapCanvas(MapSession& session, TileBox& box) : m_session(session), m_box(box) {
    setObjectName("map.canvas");
    setAccessibleName("The map");
    setAccessibleDescription("The arrow keys move the selected object, or else the view.");
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMargin(24);
    setTool(m_tool);
    const auto redraw = qOverload<>(&QWidget::update);
    connect(&session, &MapSession::reloaded, this, [this] { m_drag.reset(); });
    connect(&session, &MapSession::changed, this, &MapCanvas::follow);
    connect(&session, &MapSession::painted, this, redraw);
    connect(&session, &MapSession::screenMoved, this, redraw);
    connect(&box, &TileBox::changed, this, redraw);
    connect(this, &PixelView::hoverChanged, this, redraw);
}

void MapCanvas::setTool(MapTool tool) {
    dropDrag();
    m_tool = tool;
    setToolCursor(tool == MapTool::Screen   ? Qt::SizeAllCursor
                  : tool == MapTool::Select ? Qt::ArrowCursor
                                            : Qt::CrossCursor);
    emit toolChanged();
    update();
}

void MapCanvas::setShowsCells(bool shows) {
    m_showsCells = shows;
    update();
}

void MapCanvas::setShowsFlag(bool shows) {
    m_showsFlag = shows;
    update();
}

void MapCanvas::follow() {
    update();
    if (!m_session.map()) {
        m_drag.reset();
        return;
    }
    const MapLevel& level = m_session.level();
    const Rect old = std::exchange(m_extent, extentOfLevel(level));
    setBackdrop(level.background ? std::optional(qColourOf(*level.background)) : std::nullopt);
    // What is in the middle of the view stays there when the map grows.
    const auto middleOf = [](Rect area) { return QRectF(area.x, area.y, area.width, area.height).center(); };
    const QPointF pan = viewport()->pan() + middleOf(old) - middleOf(m_extent);
    setExtent(m_extent.size());
    if (viewport()->zoom() > 0)
        viewport()->set(viewport()->zoom(), pan);
    if (const std::pair now(m_session.map()->id, m_session.shownLevel()); std::exchange(m_level, now) != now) {
        m_needsStart = true;
        startView();
    }
}

// A map that is too large to fit starts at the screen's frame.
void MapCanvas::startView() {
    if (!m_needsStart || !m_session.map())
        return;
    viewport()->fit();
    const int least = 2 * lineWidth();
    if (zoom() >= least)
        return;
    const QSizeF room = (QSizeF(size()) - QSizeF(48, 48)) * devicePixelRatioF() / least;
    const Rect screen = shownRect(m_session.screen());
    const auto pan = [](int start, int length, int whole, qreal seen) {
        const qreal most = std::max(0.0, (whole - seen) / 2);
        return std::clamp(start + (length - whole) / 2.0, -most, most);
    };
    viewport()->set(least, {pan(screen.x, screen.width, m_extent.width, room.width()),
                            pan(screen.y, screen.height, m_extent.height, room.height())});
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/) {
    startView();
}

void MapCanvas::dropDrag() {
    m_drag.reset();
    m_session.dropStroke();
    update();
}

const MapLayer* MapCanvas::tileLayer() const {
    const std::optional<std::size_t> layer = m_session.layer();
    const MapLayer* selected = layer ? &m_session.level().layers[*layer] : nullptr;
    return selected && selected->kind == MapLayer::Kind::Tiles ? selected : nullptr;
}

QRectF MapCanvas::screenTab() const {
    const QSizeF size = fontMetrics().size(0, screenTitle) + QSize(8, 0);
    const QPointF corner = QPointF(deviceRect(shownRect(m_session.screen())).topLeft()) / devicePixelRatioF();
    return {corner - QPointF(1, size.height()), size};
}

void MapCanvas::drawCells(QPainter& painter, Rect seen) const {
    const MapLayer plain{.grid = m_session.level().grid};
    const MapLayer& layer = tileLayer() ? *tileLayer() : plain;
    if (std::min(layer.grid.width, layer.grid.height) * zoom() < leastCellSide * lineWidth())
        return;
    const QRect area = deviceRect(shownRect(seen));
    const QRect cells = deviceRect(shownRect(pixelsOfCells(layer, cellsTouching(layer, seen))));
    const QColor line(20, 20, 40, 60);
    for (int x = cells.left(); x <= cells.right(); x += layer.grid.width * zoom())
        painter.fillRect(QRect(x, area.top(), 1, area.height()) & area, line);
    for (int y = cells.top(); y <= cells.bottom(); y += layer.grid.height * zoom())
        painter.fillRect(QRect(area.left(), y, area.width(), 1) & area, line);
}

void MapCanvas::drawFlags(QPainter& painter, Rect seen) const {
    const std::vector<MapTileset>& tilesets = m_session.map()->read.tilesets;
    std::map<Gid, bool> known{{0, false}};
    for (const MapLayer& layer : m_session.level().layers) {
        const bool wholeLayer = layer.className.compare(m_box.flag(), Qt::CaseInsensitive) == 0 ||
                                isTrueProperty(layer.properties, m_box.flag());
        for (const Point cell : layer.cells.empty() ? Points() : rectanglePoints(cellsTouching(layer, seen), true)) {
            const Gid gid = gidAt(layer, cell) & gidNumber;
            const auto [has, isNew] = known.try_emplace(gid);
            if (const MapTileset* tileset = isNew ? tilesetOf(tilesets, gid) : nullptr)
                has->second = hasTileFlag(*tileset, static_cast<int>(gid - tileset->firstGid), m_box.flag());
            if (has->second || (wholeLayer && gid != 0))
                painter.fillRect(deviceRect(shownRect(pixelsOfCells(layer, {cell.x, cell.y, 1, 1}))),
                                 QColor(255, 40, 90, 110));
        }
    }
}

void MapCanvas::drawTab(QPainter& painter, const QRect& area, const QString& text, const QColor& colour) const {
    const qreal ratio = devicePixelRatioF();
    const QRectF tab(QPointF(area.topLeft()) / ratio - QPointF(1, fontMetrics().height()),
                     fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 0));
    painter.save();
    painter.scale(ratio, ratio);
    painter.fillRect(tab, colour);
    painter.setPen(Qt::black);
    painter.drawText(tab, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
}

void MapCanvas::drawObjects(QPainter& painter, Rect seen) const {
    const int dot = 3 * lineWidth();
    const auto drawDot = [&](QPoint middle, const QColor& colour) {
        const QRect square(middle - QPoint(dot, dot), QSize(2 * dot, 2 * dot));
        painter.fillRect(square.adjusted(-1, -1, 1, 1), Qt::black);
        painter.fillRect(square, colour);
    };
    for (const MapLayer& layer : m_session.level().layers) {
        for (const MapObject& object : layer.objects) {
            const bool isSelected = &object == m_session.object();
            const Rect area = object.area;
            if ((!layer.visible && !isSelected) ||
                intersection({area.x, area.y, area.width + 1, area.height + 1}, seen) == Rect{})
                continue;
            const QColor colour = isSelected ? QColor(Qt::white) : objectColour;
            QRect shown = deviceRect(shownRect(area));
            if (area.size() == Size{}) {
                drawDot(shown.topLeft(), colour);
                shown.translate(-dot, -dot - 1);
            } else {
                drawOutline(painter, shownRect(area), colour);
            }
            if (isSelected && m_session.isEditable() && area.size().area() > 0 && canBeResized(object))
                drawDot(shown.bottomRight() + QPoint(1, 1), colour);
            // Names would hide the tiles that are being painted.
            if (const QString text = object.name.isEmpty() ? object.className : object.name;
                !text.isEmpty() && !paintsTiles(m_tool))
                drawTab(painter, shown, text.left(40), colour);
        }
    }
}

void MapCanvas::drawPointer(QPainter& painter) const {
    if (const std::optional<Rect> outline = m_drag ? m_drag->outline() : std::nullopt)
        drawOutline(painter, shownRect(*outline), toneColour(Tone::Accent));
    const std::optional<Point> hovered = hoveredPixel();
    if (m_drag || !hovered || !paintsTiles(m_tool) || !m_session.isEditable() || !m_extent.size().contains(*hovered))
        return;
    const MapLayer plain{.grid = m_session.level().grid};
    const Rect area =
        shownRect(areaUnderBrush(tileLayer() ? *tileLayer() : plain, m_box, m_tool, mapPixelOf(*hovered)));
    if (m_tool == MapTool::Brush && !m_box.terrain()) {
        painter.setOpacity(0.75);
        drawLayer(painter, m_box.stampImage(), {area.x, area.y});
        painter.setOpacity(1);
    }
    drawOutline(painter, area);
}

void MapCanvas::paintOverlay(QPainter& painter) {
    if (!m_session.map())
        return;
    const Rect visible = visiblePixels();
    const Rect seen =
        intersection(m_extent, {visible.x + m_extent.x, visible.y + m_extent.y, visible.width, visible.height});
    painter.save();
    painter.setClipRect(deviceRect(shownRect(seen)));
    for (const auto& [area, image] : m_session.squaresWithin(seen)) {
        if (image.isNull())
            painter.fillRect(deviceRect(shownRect(area)), QBrush(toneColour(Tone::Error), Qt::BDiagPattern));
        else
            drawLayer(painter, image, {area.x - m_extent.x, area.y - m_extent.y});
    }
    if (m_showsFlag && seen != Rect{})
        drawFlags(painter, seen);
    if (m_showsCells && seen != Rect{})
        drawCells(painter, seen);
    painter.restore();
    drawObjects(painter, {visible.x + m_extent.x, visible.y + m_extent.y, visible.width, visible.height});
    drawOutline(painter, shownRect(m_session.screen()), screenColour);
    drawTab(painter, deviceRect(shownRect(m_session.screen())), screenTitle, screenColour);
    drawPointer(painter);
    emit drawn();
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_drag || !m_session.map())
        return dropDrag();
    const Point pixel = mapPixelOf(pixelAt(event->position()));
    MapPress press{m_tool, pixel, event->button() == Qt::RightButton, qRound(gripReach * devicePixelRatioF() / zoom())};
    if (screenTab().contains(event->position()) && !press.erases)
        press = {MapTool::Screen, pixel, false, qRound(2 * screenTab().width() * devicePixelRatioF() / zoom()) + 1};
    else if (event->modifiers().testFlag(Qt::AltModifier) && paintsTiles(m_tool))
        press.tool = MapTool::Pick;
    m_drag = startMapDrag(m_session, m_box, press);
    mouseMoveEvent(event);
    if (press.erases && !m_drag && m_session.object())
        m_session.shell()
            .contextMenu({{"map.duplicateObject", "map.deleteObject"}})
            ->popup(event->globalPosition().toPoint());
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    m_drag->moveTo(mapPixelOf(pixelAt(event->position())), event->modifiers().testFlag(Qt::ControlModifier));
    update();
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (const std::unique_ptr<MapDrag> drag = std::move(m_drag))
        drag->finish();
    follow();
}

bool MapCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    // Once the user has come to the canvas, it no longer chooses its own zoom and position.
    if (type == QEvent::MouseButtonPress || type == QEvent::Wheel || type == QEvent::KeyPress || type == QEvent::Enter)
        m_needsStart = false;
    const auto* key = type == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (arrowStep(*key) == Point{} && key->key() != Qt::Key_Escape && key->key() != Qt::Key_Delete &&
                 key->key() != Qt::Key_Backspace))
        return PixelView::event(event);
    event->accept();
    return true;
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const Point step = arrowStep(*event);
    const bool isLarge = event->modifiers().testFlag(Qt::ShiftModifier);
    const std::optional<ObjectPlace> place = m_session.objectPlace();
    if (event->key() == Qt::Key_Escape) {
        m_drag ? dropDrag() : m_session.selectObject({});
    } else if (m_drag || !m_session.map()) {
        PixelView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        m_session.shell().command("map.deleteObject")->trigger();
    } else if (step == Point{}) {
        QWidget::keyPressEvent(event);
    } else if (const Size grid = m_session.level().grid; place && m_session.isEditable()) {
        MapObject moved = *m_session.object();
        moved.area.x += step.x * (isLarge ? grid.width : 1);
        moved.area.y += step.y * (isLarge ? grid.height : 1);
        m_session.edit("Move object", Aspect::Boxes, [&](const Project& project, const EditableMap& map) {
            return changeObject(project, map, *place, moved);
        });
    } else {
        scrollBy(QPointF(step.x * grid.width, step.y * grid.height) * (isLarge ? 8 : 1));
    }
}

} // namespace wolf
