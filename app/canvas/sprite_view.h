#pragma once

#include "app/widgets/pixel_view.h"
#include "core/model/placement.h"

namespace wolf {

class Workspace;

/// A view of the current frame that tells what is under the cursor, lights slots and serves the eyedropper.
class SpriteView : public PixelView {
    Q_OBJECT

public:
    SpriteView(Workspace& workspace, const QString& id, const QString& accessibleName);

    /// Laid over the sprite; may be null.
    void setMarks(QImage marks);
    /// Whether the selected slot's pixels are lit. Those of a slot that is hovered in the palette always are.
    void setLightsSelectedSlot(bool lights);

    /// The sprite's pixel under the cursor.
    std::optional<Point> hoveredSpritePixel() const;
    /// What there is to say about that pixel; empty when there is none.
    QString readout() const;

    Workspace& workspace() const { return m_workspace; }
    /// Where the exported sprite lies in the picture; nowhere in a picture of something else.
    void place(std::optional<Point> corner, Rotation rotation = Rotation::R0);
    /// A word in the corner, which tells two views apart.
    void setTitle(const QString& title);

protected:
    Point toSprite(Point pixel) const;
    Point fromSprite(Point pixel) const;
    void showUsualCursor();

    void paintEvent(QPaintEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Size spriteSize() const;
    bool showsInspectedPalette() const;
    int slotAt(std::optional<Point> spritePixel) const;
    void lightHoveredSlot();
    void paintSlot(QPainter& painter, int slot, bool outlined) const;

    Workspace& m_workspace;
    QImage m_marks;
    QString m_title;
    bool m_showsSprite = true;
    Point m_corner;
    Rotation m_rotation = Rotation::R0;
    bool m_lightsSelected = false;
};

} // namespace wolf
