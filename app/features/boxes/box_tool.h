#pragma once

#include "app/canvas/canvas.h"

namespace wolf {

class BoxSession;
struct ShownBox;

/// Draws, moves and resizes the boxes of the current frame. An edit is made when the drag ends.
class BoxTool : public CanvasTool {
public:
    BoxTool(Canvas& canvas, BoxSession& session);

    CanvasPicture picture() override;
    void handChanged() override;
    void paint(QPainter& painter) override;
    void press(QMouseEvent& event) override;
    void move(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    bool pressKey(const QKeyEvent& event) override;

private:
    /// What a drag from some point would change: these edges of a box, all four to move it. With no box it draws one.
    struct Grip {
        QString box;
        Qt::Edges edges;
    };
    struct Drag {
        Grip grip;
        QPointF from;
        Rect before;
        std::optional<Rect> area; ///< once the pointer has moved
    };

    Qt::Edges edgesAt(Rect area, QPointF position) const;
    Grip gripAt(QPointF position, Qt::KeyboardModifiers keys) const;
    Rect draggedArea(QPointF position) const;
    std::optional<Drag> endDrag();
    void selectAt(Point pixel);
    void paintBox(QPainter& painter, const ShownBox& box, Rect area) const;

    BoxSession& m_session;
    std::optional<Drag> m_drag;
};

} // namespace wolf
