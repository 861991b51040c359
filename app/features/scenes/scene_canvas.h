#pragma once

#include "app/widgets/pixel_view.h"
#include "core/scenes/stage.h"

namespace wolf {

class SceneSession;

/// The engine's frame buffer, on which items are dropped, dragged and painted.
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
    struct Stroke {
        Point last;
        int tile = 0;
    };

    void showStage();
    int itemAt(Point pixel) const;
    void startPainting(const QMouseEvent& event);
    void paintTo(Point pixel);

    SceneSession& m_session;
    std::optional<Move> m_move;
    std::optional<Stroke> m_stroke;
};

} // namespace wolf
