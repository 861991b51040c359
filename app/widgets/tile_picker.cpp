#include "app/widgets/tile_picker.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "core/edit/shapes.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int sheetMargin = 6;

} // namespace

TilePicker::TilePicker(const QString& id) {
    setObjectName(id);
    setAccessibleName("Tiles");
    setBackdrop(QColor(0x8a8f99));
    setMargin(sheetMargin);
    connect(this, &PixelView::hoverChanged, this, [this] {
        const int tile = hoveredPixel() ? tileAt(*hoveredPixel()) : -1;
        setToolTip(tile < 0 ? QString() : "Tile " + QString::number(tile));
    });
}

void TilePicker::setTiles(const std::shared_ptr<const ConvertedAsset>& tiles, int columns) {
    showTiles(tiles ? tiles->size : Size{}, tiles ? static_cast<int>(tiles->imageOfFrame.size()) : 0, columns,
              [&](int tile) { return imageOf(devicePicture(*tiles, tile)); });
}

void TilePicker::setSheet(const QImage& sheet, Size tile, int count) {
    const int columns = count > 0 ? sheet.width() / tile.width : 1;
    showTiles(tile, count, columns, [&](int at) {
        return sheet.copy(at % columns * tile.width, at / columns * tile.height, tile.width, tile.height);
    });
}

void TilePicker::showTiles(Size size, int count, int columns, const std::function<QImage(int)>& imageOfTile) {
    m_tile = size;
    m_count = count;
    m_columns = columns > 0 ? columns : std::max(1, static_cast<int>(std::ceil(std::sqrt(m_count))));
    if (m_count == 0)
        return setImage({});
    const Rect last = areaOf(m_count - 1);
    QImage sheet(m_columns * (last.width + 1) - 1, last.y + last.height, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int tile = 0; tile < m_count; ++tile)
        painter.drawImage(areaOf(tile).x, areaOf(tile).y, imageOfTile(tile));
    painter.end();
    if (sheet.size() != image().size())
        viewport()->fit();
    setImage(sheet);
    updateGeometry();
}

QSize TilePicker::sizeHint() const {
    return {240, std::clamp(image().height() + 2 * sheetMargin, 150, 230)};
}

void TilePicker::setCurrent(int tile) {
    m_current = tile;
    setAccessibleDescription("Tile " + QString::number(tile));
    update();
}

void TilePicker::setBlock(Rect block) {
    m_block = block.size();
    setCurrent(block.y * m_columns + block.x);
}

void TilePicker::setMarked(std::vector<int> tiles) {
    m_marked = std::move(tiles);
    update();
}

Rect TilePicker::blockUpTo(QPointF position) const {
    const auto placeAt = [this](QPointF at) {
        const Point pixel = pixelAt(at);
        return Point{std::clamp(pixel.x / (m_tile.width + 1), 0, m_columns - 1),
                     std::clamp(pixel.y / (m_tile.height + 1), 0, std::max(0, m_count - 1) / m_columns)};
    };
    return rectBetween(placeAt(m_pressed.value_or(position)), placeAt(position));
}

// A line of the backdrop parts the tiles.
Rect TilePicker::areaOf(int tile) const {
    const auto [width, height] = m_tile;
    return {tile % m_columns * (width + 1), tile / m_columns * (height + 1), width, height};
}

int TilePicker::tileAt(Point pixel) const {
    if (!image().valid(pixel.x, pixel.y))
        return -1;
    const int tile = pixel.y / (m_tile.height + 1) * m_columns + pixel.x / (m_tile.width + 1);
    return tile < m_count ? tile : -1;
}

void TilePicker::choose(int tile) {
    if (tile < 0 || tile >= m_count)
        return;
    setCurrent(tile);
    emit chosen(tile);
    emit blockChosen({tile % m_columns, tile / m_columns, 1, 1});
}

void TilePicker::paintOverlay(QPainter& painter) {
    const int dot = 5 * lineWidth();
    for (const int tile : m_marked) {
        const QRect mark(deviceRect(areaOf(tile)).bottomRight() - QPoint(dot, dot), QSize(dot, dot));
        painter.fillRect(mark.adjusted(-1, -1, 1, 1), Qt::white);
        painter.fillRect(mark, QColor(255, 40, 90));
    }
    const Rect first = areaOf(m_current);
    if (m_current < m_count && m_block.area() > 0)
        drawOutline(painter,
                    {first.x, first.y, m_block.width * (first.width + 1) - 1, m_block.height * (first.height + 1) - 1});
}

void TilePicker::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && tileAt(pixelAt(event->position())) >= 0)
        m_pressed = event->position();
}

void TilePicker::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressed && m_choosesBlocks)
        setBlock(blockUpTo(event->position()));
    else if (m_pressed && (event->position() - *m_pressed).manhattanLength() >= QApplication::startDragDistance())
        emit dragged(tileAt(pixelAt(std::exchange(m_pressed, std::nullopt).value_or(QPointF()))));
}

// A tile is chosen at the release, since the press may begin a drag.
void TilePicker::mouseReleaseEvent(QMouseEvent* event) {
    const Rect block = blockUpTo(event->position());
    const auto pressed = std::exchange(m_pressed, std::nullopt);
    if (pressed && m_choosesBlocks)
        emit blockChosen(block);
    else if (pressed)
        choose(tileAt(pixelAt(*pressed)));
}

void TilePicker::keyPressEvent(QKeyEvent* event) {
    if (const Point step = arrowStep(*event); step != Point{})
        choose(m_current + step.x + step.y * m_columns);
    else
        PixelView::keyPressEvent(event);
}

} // namespace wolf
