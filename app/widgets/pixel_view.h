#pragma once

#include "core/model/geometry.h"

#include <QImage>
#include <QWidget>

#include <memory>
#include <optional>

namespace wolf {

class Viewport;

/// One pixel in the direction of an arrow key; none for another key.
Point arrowStep(const QKeyEvent& key);

/// Shows a picture at a whole number of device pixels for each of its own, at any scale factor. The wheel zooms
/// at the cursor; the middle button pans, and so does the left one while Space is held. Panning never reaches a
/// subclass's mouse handlers, so a subclass overrides them freely.
class PixelView : public QWidget {
    Q_OBJECT

public:
    explicit PixelView(QWidget* parent = nullptr);

    void setImage(QImage image);
    const QImage& image() const { return m_image; }
    /// In place of setImage(), for a picture that is too large for an image. paintOverlay() draws what is in sight.
    void setExtent(Size size);
    /// An area that is marked around the picture and fitted with it. None by default.
    void setStage(Size stage);
    Size stage() const { return m_stage; }
    /// The room that is left around a fitted picture, in logical pixels.
    void setMargin(int margin) { m_margin = margin; }
    /// What lies behind the picture; nothing gives a checkerboard.
    void setBackdrop(std::optional<QColor> colour);
    /// Lines between pixels, drawn when the zoom leaves room for them.
    void setGridVisible(bool visible);
    void setToolCursor(const QCursor& cursor);

    const std::shared_ptr<Viewport>& viewport() const { return m_viewport; }
    void setViewport(std::shared_ptr<Viewport> viewport);
    /// Device pixels for each pixel of the picture.
    int zoom() const;
    /// Keeps the point under the cursor in place, or else the middle of the view.
    void zoomTo(int zoom);
    /// In pixels of the picture.
    void scrollBy(QPointF pixels);

    /// The pixel under a point of the widget. It may lie outside the picture.
    Point pixelAt(QPointF position) const;
    /// The middle of a pixel, as a point of the widget.
    QPointF positionOf(Point pixel) const;
    /// The pixel under the cursor, which may lie outside the picture; nothing when the cursor is elsewhere.
    std::optional<Point> hoveredPixel() const;

    QRect deviceRect(Rect pixels) const;
    /// For paintOverlay(): draws an image at the view's zoom, with its corner on a pixel of the picture.
    void drawLayer(QPainter& painter, const QImage& layer, Point corner = {}) const;
    /// For paintOverlay(): a frame around pixels that shows on any colour.
    void drawOutline(QPainter& painter, Rect pixels, const QColor& colour = Qt::white) const;
    /// One logical pixel, in whole device pixels.
    int lineWidth() const;

    QSize sizeHint() const override { return {320, 320}; }
    QSize minimumSizeHint() const override { return {96, 96}; }

signals:
    void hoverChanged();
    /// The zoom in use may have changed, also because a fitted view was resized.
    void zoomChanged();

protected:
    /// Called after the picture and the grid are drawn. The painter's unit is the device pixel: see deviceRect().
    virtual void paintOverlay(QPainter& /*painter*/) {}
    Rect visiblePixels() const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QSizeF deviceSize() const;
    QPoint origin() const;
    Rect stageRect() const;
    void zoomAround(int zoom, QPointF position);
    void moveView(int zoom, QPointF pan);
    bool isStrayClick(const QMouseEvent& event);
    bool handlePanning(const QMouseEvent& event);
    void setHover(std::optional<QPointF> position);
    void setSpaceHeld(bool held);
    void updateCursor();
    void paintBackdrop(QPainter& painter, const QRect& area) const;
    void paintGrid(QPainter& painter, const QRect& area) const;

    QImage m_image;
    QSize m_extent{0, 0};
    Size m_stage;
    int m_margin = 2;
    std::optional<QColor> m_backdrop;
    bool m_gridVisible = false;
    QCursor m_toolCursor;
    std::shared_ptr<Viewport> m_viewport;
    std::optional<quint64> m_pressedAt; ///< the time of the last press, in milliseconds
    std::optional<QPointF> m_hover;
    std::optional<QPointF> m_panFrom;
    bool m_spaceHeld = false;
    int m_wheelRest = 0; ///< a touchpad sends fractions of a notch
};

} // namespace wolf
