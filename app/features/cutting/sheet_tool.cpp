#include "app/features/cutting/sheet_tool.h"

#include "app/widgets/images.h"
#include "core/convert/cut/transparency.h"
#include "core/edit/pixel_ops.h"
#include "core/edit/shapes.h"
#include "core/suggest/pixels/islands.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <map>

namespace wolf {
namespace {

const QColor cellInk(0, 208, 255, 110);
const QColor partInk(255, 176, 0);
const QColor pickInk(255, 45, 149);

} // namespace

SheetTool::SheetTool(Canvas& canvas) : CanvasTool(canvas, Kind::Cuts) {}

QString SheetTool::status() const {
    const std::optional<Point> pixel = m_canvas.hoveredPixel();
    return pixel && m_picture.size.contains(*pixel) ? QString::asprintf("x %d  y %d", pixel->x, pixel->y) : QString();
}

void SheetTool::setPicture(const Picture& picture, std::optional<Rgb> transparent) {
    m_picture = picture;
    if (transparent)
        keyOut(m_picture, *transparent);
    m_islands.reset();
    m_image = m_picture.pixels.empty() ? QImage() : imageOf(m_picture);
    refresh();
}

void SheetTool::setCells(std::vector<Rect> cells) {
    if (cells != m_cells && !m_picked.empty())
        clearPicks();
    m_cells = std::move(cells);
    m_canvas.update();
}

void SheetTool::setParts(std::vector<Rect> parts) {
    m_parts = std::move(parts);
    m_canvas.update();
}

void SheetTool::setPicks(Picks picks) {
    m_picks = picks;
    m_canvas.setToolCursor(picks == Picks::Cells ? Qt::PointingHandCursor : Qt::CrossCursor);
    clearPicks();
}

const std::vector<Rect>& SheetTool::islands() {
    if (!m_islands) {
        m_islands.emplace();
        std::ranges::transform(findIslands(m_picture), std::back_inserter(*m_islands), &Island::bounds);
    }
    return *m_islands;
}

void SheetTool::clearPicks() {
    m_picked.clear();
    m_area.reset();
    m_pressed.reset();
    notePicks();
}

void SheetTool::notePicks() {
    m_canvas.update();
    emit picksChanged();
}

void SheetTool::pickCell(Point pixel, bool again) {
    const auto cell = std::ranges::find_if(m_cells, [pixel](Rect area) { return area.contains(pixel); });
    const auto number = static_cast<int>(cell - m_cells.begin());
    if (cell == m_cells.end() || (!again && !m_picked.empty() && m_picked.back() == number))
        return;
    m_picked.push_back(number);
    notePicks();
}

std::optional<Rect> SheetTool::islandAt(Point pixel) {
    std::optional<Rect> smallest;
    for (const Rect& island : islands()) {
        if (island.contains(pixel) && (!smallest || island.size().area() < smallest->size().area()))
            smallest = island;
    }
    return smallest;
}

void SheetTool::press(QMouseEvent& event) {
    const Point pixel = m_canvas.pixelAt(event.position());
    if (event.button() != Qt::LeftButton || m_canvas.image().isNull())
        return;
    if (m_picks == Picks::Colour) {
        if (m_picture.size.contains(pixel))
            emit pixelPicked(pixel);
        return;
    }
    m_pressed = pixel;
    m_area.reset();
    if (m_picks == Picks::Cells)
        pickCell(pixel, true);
}

void SheetTool::move(const QMouseEvent& event) {
    const Point pixel = m_canvas.pixelAt(event.position());
    if (!m_pressed)
        return;
    if (m_picks == Picks::Cells) {
        pickCell(pixel, false);
    } else if (m_area || pixel != *m_pressed) {
        const Rect area = intersection(rectBetween(*m_pressed, pixel), boundsOf(m_picture.size));
        m_area = area == Rect{} ? std::nullopt : std::optional(area);
        notePicks();
    }
}

void SheetTool::release(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || !m_pressed)
        return;
    move(event);
    // A hand that slips by a pixel has still clicked.
    if (m_picks == Picks::Area && (!m_area || m_area->size().area() <= 2))
        m_area = islandAt(*m_pressed);
    m_pressed.reset();
    notePicks();
    emit picked();
}

bool SheetTool::pressKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape)
        clearPicks();
    return event.key() == Qt::Key_Escape;
}

void SheetTool::paint(QPainter& painter) {
    const QRect seen(QPoint(), m_canvas.size() * m_canvas.devicePixelRatioF());
    if (!m_cells.empty() && m_picks != Picks::Colour) {
        QImage veiled(seen.size(), QImage::Format_ARGB32_Premultiplied);
        veiled.fill(Qt::transparent);
        QPainter cutter(&veiled);
        cutter.fillRect(m_canvas.deviceRect(boundsOf(m_picture.size)), QColor(0, 0, 0, 140));
        cutter.setCompositionMode(QPainter::CompositionMode_Clear);
        for (const Rect& cell : m_cells)
            cutter.fillRect(m_canvas.deviceRect(cell), Qt::black);
        cutter.end();
        painter.drawImage(0, 0, veiled);
    }
    for (const auto& [areas, ink] : {std::pair(&m_parts, partInk), std::pair(&m_cells, cellInk)}) {
        for (const Rect& area : *areas) {
            // Neighbours share a line.
            if (const QRect box = m_canvas.deviceRect(area); box.intersects(seen))
                paintFrame(painter, box.adjusted(0, 0, m_canvas.lineWidth(), m_canvas.lineWidth()),
                           m_canvas.lineWidth(), ink);
        }
    }
    paintPicks(painter);
}

void SheetTool::paintPicks(QPainter& painter) const {
    if (m_area)
        m_canvas.drawOutline(painter, *m_area, pickInk);
    std::map<int, QStringList> turns;
    for (std::size_t turn = 0; turn < m_picked.size(); ++turn)
        turns[m_picked[turn]] << QString::number(turn + 1);
    QFont small = m_canvas.font();
    small.setPixelSize(11 * m_canvas.lineWidth());
    painter.setFont(small);
    painter.setPen(Qt::white);
    for (const auto& [cell, numbers] : turns)
        m_canvas.drawOutline(painter, m_cells[cell], pickInk);
    for (const auto& [cell, numbers] : turns) {
        const QString text = numbers.join(',');
        const QRect tag(m_canvas.deviceRect(m_cells[cell]).topLeft(), QFontMetrics(small).size(0, text) + QSize(4, 0));
        painter.fillRect(tag, pickInk);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

} // namespace wolf
