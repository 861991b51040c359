#pragma once

#include "app/widgets/pixel_view.h"
#include "core/scenes/stage.h"

namespace wolf {

class SceneSession;

/// The engine's frame buffer, on which items are dropped and dragged. A drag beside them moves the camera.
class SceneCanvas : public PixelView {
    Q_OBJECT

public:
    explicit SceneCanvas(SceneSession& session);

signals:
    void imageChanged();

protected:
    bool event(QEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Move {
        QPointF from;
        Stage before;
        bool hasBegun = false;
    };

    void showStage();
    int itemAt(Point pixel) const;

    SceneSession& m_session;
    std::optional<Move> m_move;
};

} // namespace wolf
