#include "app/widgets/tile_picker.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace wolf {

TilePicker::TilePicker(const QString& id) {
    setObjectName(id);
    setAccessibleName("Tiles");
    setBackdrop(QColor(0x8a8f99));
    setMargin(6);
    connect(this, &PixelView::hoverChanged, this, [this] {
        const int tile = hoveredPixel() ? tileAt(*hoveredPixel()) : -1;
        setToolTip(tile < 0 ? QString() : "Tile " + QString::number(tile));
    });
}

void TilePicker::setTiles(const std::shared_ptr<const ConvertedAsset>& tiles, int columns) {
    m_tiles = tiles;
    m_columns = columns > 0 ? columns : std::max(1, static_cast<int>(std::ceil(std::sqrt(count()))));
    if (count() == 0)
        return setImage({});
    const Rect last = areaOf(count() - 1);
    QImage sheet(m_columns * (last.width + 1) - 1, last.y + last.height, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; tile < count(); ++tile)
        painter.drawImage(areaOf(tile).x, areaOf(tile).y, imageOf(devicePicture(*tiles, tile)));
    painter.end();
    if (sheet.size() != image().size())
        viewport()->fit();
    setImage(sheet);
}

void TilePicker::setCurrent(int tile) {
    m_current = tile;
    setAccessibleDescription("Tile " + QString::number(tile));
    update();
}

// A line of the backdrop parts the tiles.
Rect TilePicker::areaOf(int tile) const {
    const auto [width, height] = m_tiles->size;
    return {tile % m_columns * (width + 1), tile / m_columns * (height + 1), width, height};
}

int TilePicker::tileAt(Point pixel) const {
    if (!image().valid(pixel.x, pixel.y))
        return -1;
    const int tile = pixel.y / (m_tiles->size.height + 1) * m_columns + pixel.x / (m_tiles->size.width + 1);
    return tile < count() ? tile : -1;
}

void TilePicker::choose(int tile) {
    if (tile < 0 || tile >= count())
        return;
    setCurrent(tile);
    emit chosen(tile);
}

void TilePicker::paintOverlay(QPainter& painter) {
    if (m_current < count())
        drawOutline(painter, areaOf(m_current));
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && tileAt(pixelAt(event->position())) >= 0)
        m_pressed = event->position();
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressed && (event->position() - *m_pressed).manhattanLength() >= QApplication::startDragDistance())
        emit dragged(tileAt(pixelAt(std::exchange(m_pressed, std::nullopt).value_or(QPointF()))));
}

// A tile is chosen at the release, since the press may begin a drag.
void TilePicker::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const auto pressed = std::exchange(m_pressed, std::nullopt))
        choose(tileAt(pixelAt(*pressed)));
}

void TilePicker::keyPressEvent(QKeyEvent* event) {
    if (const Point step = arrowStep(*event); step != Point{})
        choose(m_current + step.x + step.y * m_columns);
    else
        PixelView::keyPressEvent(event);
}

} // namespace wolf
