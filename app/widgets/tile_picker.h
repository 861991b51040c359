#pragma once

#include "app/widgets/pixel_view.h"
#include "core/model/converted.h"
#include <functional>

namespace wolf {

/// A tileset's cells as its sheet has them, on a backdrop on which black ones show.
class TilePicker : public PixelView {
    Q_OBJECT

public:
    explicit TilePicker(const QString& id);

    /// Null shows nothing. `columns` are those of the sheet; 0 makes a square.
    void setTiles(const std::shared_ptr<const ConvertedAsset>& tiles, int columns);
    /// The same from a picture that holds so many tiles side by side, row by row.
    void setSheet(const QImage& sheet, Size tile, int count);
    /// A drag then chooses a block of tiles, and carries none away.
    void setChoosesBlocks(bool chooses) { m_choosesBlocks = chooses; }
    /// In columns and rows; an empty one frames nothing. Emits nothing.
    void setBlock(Rect block);
    /// These tiles get a dot.
    void setMarked(std::vector<int> tiles);
    int current() const { return m_current; }
    /// Emits nothing.
    void setCurrent(int tile);
    /// In pixels of the picture.
    Rect areaOf(int tile) const;

    /// High enough for the whole sheet, unless that would crowd out the panels above.
    QSize sizeHint() const override;

signals:
    void chosen(int tile);
    void blockChosen(wolf::Rect block);
    /// The pointer is dragging this tile away.
    void dragged(int tile);

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showTiles(Size tile, int count, int columns, const std::function<QImage(int)>& imageOfTile);
    /// The block between the press and this point.
    Rect blockUpTo(QPointF position) const;
    /// -1 between and beside the tiles.
    int tileAt(Point pixel) const;
    void choose(int tile);

    Size m_tile;
    int m_count = 0;
    int m_columns = 1;
    int m_current = 0;
    Size m_block{1, 1}; ///< from the current tile on
    bool m_choosesBlocks = false;
    std::vector<int> m_marked;
    std::optional<QPointF> m_pressed;
};

} // namespace wolf
