#pragma once

#include "app/workspace/job.h"
#include "app/workspace/tick_clock.h"

#include <QWidget>

class QLabel;

namespace wolf {

class Canvas;
class MirrorView;
class Shell;
class SpriteView;
class Workspace;

/// The sprite as the game gets it, on the stage of the largest sprite, and its mirror. While a drawing tool is in hand
/// it loops the clip by a clock of its own, so that the canvas can stay on its frame.
class StagePanel : public QWidget {
public:
    explicit StagePanel(Shell& shell);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showFrame();
    void measure();

    Workspace& m_workspace;
    const Canvas& m_canvas;
    SpriteView* m_game;
    MirrorView* m_mirror;
    QLabel* m_reason;
    QLabel* m_caption;
    QAction* m_showsStage;
    QAction* m_loops;
    TickClock m_clock;
    std::int64_t m_ticks = 0;
    Job m_measuring;
};

} // namespace wolf
