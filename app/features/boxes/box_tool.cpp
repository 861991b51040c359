#include "app/features/boxes/box_tool.h"

#include "app/features/boxes/box_session.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"
#include "core/edit/shapes.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace wolf {
namespace {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

/// An edge stops one pixel before its opposite.
Rect withEdgesMoved(Rect area, Qt::Edges edges, Point by) {
    const auto move = [](int& start, int& length, bool first, bool last, int distance) {
        if (first && !last)
            distance = std::min(distance, length - 1);
        start += first ? distance : 0;
        length = std::max(1, length + (last ? distance : 0) - (first ? distance : 0));
    };
    move(area.x, area.width, edges.testFlag(Qt::LeftEdge), edges.testFlag(Qt::RightEdge), by.x);
    move(area.y, area.height, edges.testFlag(Qt::TopEdge), edges.testFlag(Qt::BottomEdge), by.y);
    return area;
}

Qt::CursorShape cursorOfEdges(Qt::Edges edges) {
    const bool sideways = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool upright = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (edges == allEdges)
        return Qt::SizeAllCursor;
    if (sideways && upright)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return sideways ? Qt::SizeHorCursor : upright ? Qt::SizeVerCursor : Qt::CrossCursor;
}

} // namespace

BoxTool::BoxTool(Canvas& canvas, BoxSession& session) : CanvasTool(canvas, Kind::Looks), m_session(session) {
    connect(&session, &BoxSession::changed, this, [this] {
        if (!m_session.artwork())
            endDrag();
        m_canvas.update();
    });
    connect(&session.workspace().view(), &ViewState::currentAssetChanged, this, [this] { endDrag(); });
}

// A box may reach past the sprite.
CanvasPicture BoxTool::picture() {
    const QImage frame = CanvasTool::picture().image;
    const int margin = std::max(2, std::max(frame.width(), frame.height()) / 8);
    return {frame, {frame.width() + 2 * margin, frame.height() + 2 * margin}};
}

Qt::Edges BoxTool::edgesAt(Rect area, QPointF position) const {
    const QRectF box = m_canvas.deviceRect(area);
    const QPointF at = position * m_canvas.devicePixelRatioF();
    const qreal reach = 5 * m_canvas.lineWidth();
    if (area == Rect{} || !box.adjusted(-reach, -reach, reach, reach).contains(at))
        return {};
    // The middle of a small box stays free for moving it.
    const qreal across = std::min(reach, box.width() / 4);
    const qreal down = std::min(reach, box.height() / 4);
    return Qt::Edges()
        .setFlag(Qt::LeftEdge, at.x() < box.left() + across)
        .setFlag(Qt::RightEdge, at.x() >= box.right() - across)
        .setFlag(Qt::TopEdge, at.y() < box.top() + down)
        .setFlag(Qt::BottomEdge, at.y() >= box.bottom() - down);
}

BoxTool::Grip BoxTool::gripAt(QPointF position, Qt::KeyboardModifiers keys) const {
    if (keys.testFlag(Qt::ShiftModifier))
        return {};
    if (const ShownBox* box = m_session.selected()) {
        if (m_session.area() == Rect{})
            return {box->setting.name};
        if (const Qt::Edges edges = edgesAt(m_session.area(), position))
            return {box->setting.name, edges};
        // One around all pixels would leave no place to start another.
        if (box->setting.kind != BoxSetting::Kind::Auto && m_session.area().contains(m_canvas.pixelAt(position)))
            return {box->setting.name, allEdges};
    }
    for (const ShownBox& box : m_session.boxes()) {
        if (edgesAt(box.areas[m_session.frame()], position))
            return {box.setting.name, allEdges};
    }
    return {};
}

Rect BoxTool::draggedArea(QPointF position) const {
    if (!m_drag->grip.edges)
        return rectBetween(m_canvas.pixelAt(m_drag->from), m_canvas.pixelAt(position));
    const QPoint by = ((position - m_drag->from) * m_canvas.devicePixelRatioF() / m_canvas.zoom()).toPoint();
    return withEdgesMoved(m_drag->before, m_drag->grip.edges, {by.x(), by.y()});
}

void BoxTool::press(QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !m_session.artwork()) {
        endDrag();
        return;
    }
    const Grip grip = gripAt(event.position(), event.modifiers());
    if (!grip.box.isEmpty())
        m_session.select(grip.box);
    m_drag = {grip, event.position(), m_session.area()};
    m_session.workspace().view().holdFrame(true);
}

void BoxTool::move(const QMouseEvent& event) {
    constexpr int slip = 3;
    if (!m_drag) {
        m_canvas.setToolCursor(cursorOfEdges(gripAt(event.position(), event.modifiers()).edges));
    } else if (m_drag->area || (event.position() - m_drag->from).manhattanLength() >= slip) {
        m_drag->area = draggedArea(event.position());
        m_canvas.update();
    }
}

std::optional<BoxTool::Drag> BoxTool::endDrag() {
    if (m_drag)
        m_session.workspace().view().holdFrame(false);
    m_canvas.update();
    return std::exchange(m_drag, std::nullopt);
}

void BoxTool::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !m_drag)
        return;
    move(event);
    const Drag drag = endDrag().value_or(Drag());
    if (drag.area && drag.grip.box.isEmpty())
        m_session.add(drag.area);
    else if (drag.area)
        m_session.setArea(*drag.area);
    else if (!drag.grip.edges || drag.before.contains(m_canvas.pixelAt(drag.from)))
        selectAt(m_canvas.pixelAt(drag.from));
}

/// The smallest, since a larger one shows elsewhere.
void BoxTool::selectAt(Point pixel) {
    QString name;
    std::size_t least = SIZE_MAX;
    for (const ShownBox& box : m_session.boxes()) {
        if (const Rect area = box.areas[m_session.frame()]; area.contains(pixel) && area.size().area() < least) {
            least = area.size().area();
            name = box.setting.name;
        }
    }
    m_session.select(name);
}

bool BoxTool::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const Point by = arrowStep(event);
    const ShownBox* box = m_drag ? nullptr : m_session.selected();
    const bool isHere = box && m_session.area() != Rect{};
    if (key == Qt::Key_Escape) {
        if (!endDrag())
            m_session.select({});
    } else if (isHere && by != Point{}) {
        const bool resizes = event.modifiers().testFlag(Qt::ShiftModifier);
        m_session.setArea(withEdgesMoved(m_session.area(), resizes ? Qt::RightEdge | Qt::BottomEdge : allEdges, by));
    } else if (box && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        if (box->setting.kind == BoxSetting::Kind::ByFrame)
            m_session.setArea({});
        else
            m_session.remove();
    } else {
        return false;
    }
    return true;
}

void BoxTool::handChanged() {
    endDrag();
    m_session.setActive(isInHand());
}

void BoxTool::paintBox(QPainter& painter, const ShownBox& box, Rect area) const {
    if (area == Rect{})
        return;
    const QRect inside = m_canvas.deviceRect(area);
    m_canvas.drawOutline(painter, area, box.colour);
    const QRect tag(
        inside.topLeft() - QPoint(m_canvas.lineWidth(), painter.fontMetrics().height() + m_canvas.lineWidth()),
        painter.fontMetrics().size(Qt::TextSingleLine, box.setting.name) + QSize(6 * m_canvas.lineWidth(), 0));
    painter.fillRect(tag, box.colour);
    painter.drawText(tag, Qt::AlignCenter | Qt::TextSingleLine, box.setting.name);
    if (&box != m_session.selected())
        return;
    QColor wash = box.colour;
    wash.setAlpha(45);
    painter.fillRect(inside, wash);
    const int reach = 3 * m_canvas.lineWidth();
    for (const int x : {inside.x(), inside.x() + inside.width()}) {
        for (const int y : {inside.y(), inside.y() + inside.height()}) {
            const QRect handle(x - reach, y - reach, 2 * reach, 2 * reach);
            painter.fillRect(handle, Qt::white);
            paintFrame(painter, handle, m_canvas.lineWidth(), Qt::black);
        }
    }
}

void BoxTool::paint(QPainter& painter) {
    const ShownBox* selected = m_session.selected();
    if (selected && m_session.area() == Rect{} && m_session.earlierArea() != Rect{}) {
        painter.setPen(QPen(selected->colour, m_canvas.lineWidth(), Qt::DashLine));
        painter.drawRect(m_canvas.deviceRect(m_session.earlierArea()));
    }
    QFont small = m_canvas.font();
    small.setPixelSize(11 * m_canvas.lineWidth());
    painter.setFont(small);
    painter.setPen(Qt::black);
    for (const ShownBox& box : m_session.boxes()) {
        if (&box != selected)
            paintBox(painter, box, box.areas[m_session.frame()]);
    }
    const std::optional<Rect> dragged = m_drag ? m_drag->area : std::nullopt;
    const bool isNew = dragged && m_drag->grip.box.isEmpty();
    if (selected)
        paintBox(painter, *selected, dragged && !isNew ? *dragged : m_session.area());
    if (isNew)
        m_canvas.drawOutline(painter, *dragged);
}

} // namespace wolf
