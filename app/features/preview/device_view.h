#pragma once

#include "app/features/preview/sprite_view.h"
#include "core/model/renderer.h"

namespace wolf {

/// The device's screen, with the current sprite on an object in its middle. The anchor can be dragged.
class DeviceView : public SpriteView {
public:
    explicit DeviceView(Workspace& workspace);

    void setRotation(Rotation rotation);
    void setAnchorVisible(bool visible);
    /// The anchor, or where it is being dragged to.
    std::optional<Point> anchor() const;
    const Renderer& renderer() const;
    /// The worst of all frames.
    Overhang overhang() const;
    /// False where the engine draws the anchor pixel beside the object's position.
    bool anchorIsOnPosition() const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Point objectPosition() const;
    void takeEngine();
    void drawScreen();
    bool isOnAnchor(QPointF position) const;
    qreal ringRadius() const;
    Point withinSprite(Point pixel) const;
    void setAnchor(Point anchor);

    Rotation m_turn = Rotation::R0;
    bool m_engineClips = false;
    Rect m_area; ///< of the sprite on the screen
    bool m_anchorVisible = true;
    bool m_isOnAnchor = false;
    std::optional<Point> m_dragged;
    QPointF m_grip; ///< from the cursor to the anchor, when the drag began
};

} // namespace wolf
