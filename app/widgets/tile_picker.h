#pragma once

#include "app/widgets/pixel_view.h"
#include "core/model/converted.h"

namespace wolf {

/// A tileset's cells as its sheet has them, on a backdrop on which black ones show.
class TilePicker : public PixelView {
    Q_OBJECT

public:
    explicit TilePicker(const QString& id);

    /// Null shows nothing. `columns` are those of the sheet; 0 makes a square.
    void setTiles(const std::shared_ptr<const ConvertedAsset>& tiles, int columns);
    int current() const { return m_current; }
    /// Emits nothing.
    void setCurrent(int tile);
    /// In pixels of the picture.
    Rect areaOf(int tile) const;

    QSize sizeHint() const override { return {240, 150}; }

signals:
    void chosen(int tile);
    /// The pointer is dragging this tile away.
    void dragged(int tile);

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return m_tiles ? static_cast<int>(m_tiles->imageOfFrame.size()) : 0; }
    /// -1 between and beside the tiles.
    int tileAt(Point pixel) const;
    void choose(int tile);

    std::shared_ptr<const ConvertedAsset> m_tiles;
    int m_columns = 1;
    int m_current = 0;
    std::optional<QPointF> m_pressed;
};

} // namespace wolf
