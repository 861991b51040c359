#pragma once

#include "app/canvas/sprite_view.h"
#include "core/model/renderer.h"

namespace wolf {

/// The device's screen, with the current sprite on an object in its middle.
class DeviceView : public SpriteView {
public:
    explicit DeviceView(Workspace& workspace);

    void setRotation(Rotation rotation);
    const Renderer& renderer() const;
    /// The worst of all frames.
    Overhang overhang() const;
    /// False where the engine draws the anchor pixel beside the object's position.
    bool anchorIsOnPosition() const;

protected:
    void showEvent(QShowEvent* event) override;
    void paintOverlay(QPainter& painter) override;

private:
    Point objectPosition() const;
    void takeEngine();
    void drawScreen();

    Rotation m_turn = Rotation::R0;
    bool m_engineClips = false;
    Rect m_area; ///< of the sprite on the screen
};

} // namespace wolf
