#pragma once

#include "app/workspace/job.h"

#include <QWidget>

class QLabel;

namespace wolf {

class Canvas;
class Shell;
class SpriteView;
class Workspace;

/// The switches that set the result against its source: the source beside the canvas, and marks on the pixels. As a
/// widget it is the line of facts above the canvas.
class Comparison : public QWidget {
public:
    explicit Comparison(Shell& shell);

private:
    void addSwitches(Shell& shell);
    void showFrame();
    void countColours();

    Workspace& m_workspace;
    Canvas& m_canvas;
    SpriteView* m_source;
    QLabel* m_facts;
    QAction* m_showSource = nullptr;
    QAction* m_showChanged = nullptr;
    QAction* m_showAlpha = nullptr;
    QAction* m_showSlot = nullptr;
    Job m_counting;
};

} // namespace wolf
