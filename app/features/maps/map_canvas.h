#pragma once

#include "app/features/maps/map_drags.h"
#include "app/widgets/pixel_view.h"

namespace wolf {

/// The map with its objects and the screen's frame. It draws only the part that is in sight.
class MapCanvas : public PixelView {
    Q_OBJECT

public:
    MapCanvas(MapSession& session, TileBox& box);

    MapTool tool() const { return m_tool; }
    void setTool(MapTool tool);
    void setShowsCells(bool shows);
    void setShowsFlag(bool shows);
    bool isDragging() const { return m_drag != nullptr; }

    /// PixelView counts from the corner of what it shows, which in an infinite map is not the map's 0,0.
    Point mapPixelOf(Point shown) const { return {shown.x + m_extent.x, shown.y + m_extent.y}; }
    QPointF positionOnMap(Point pixel) const { return positionOf({pixel.x - m_extent.x, pixel.y - m_extent.y}); }
    /// The tab by which the screen's frame is dragged with any tool, in the widget.
    QRectF screenTab() const;

signals:
    void toolChanged();
    /// After each painting: MapSession::fault() may be another.
    void drawn();

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    void follow();
    void startView();
    void dropDrag();
    Rect shownRect(Rect pixels) const {
        return {pixels.x - m_extent.x, pixels.y - m_extent.y, pixels.width, pixels.height};
    }
    const MapLayer* tileLayer() const;
    void drawCells(QPainter& painter, Rect seen) const;
    void drawFlags(QPainter& painter, Rect seen) const;
    void drawObjects(QPainter& painter, Rect seen) const;
    void drawTab(QPainter& painter, const QRect& area, const QString& text, const QColor& colour) const;
    void drawPointer(QPainter& painter) const;

    MapSession& m_session;
    TileBox& m_box;
    MapTool m_tool = MapTool::Brush;
    bool m_showsCells = true;
    bool m_showsFlag = false;
    Rect m_extent;
    std::pair<QString, int> m_level; ///< the map and its level that the view was set for
    bool m_needsStart = false;
    std::unique_ptr<MapDrag> m_drag;
};

} // namespace wolf
