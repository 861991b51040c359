#pragma once

#include "app/canvas/canvas.h"
#include "app/shell/shell.h"

class QActionGroup;
class QHBoxLayout;

namespace wolf {

class ToolColumn;

/// The Sprite workspace's own page: the canvas, its tools at the left, the options of the one in hand above it, and
/// its status and switches under it.
class CanvasPage : public QWidget {
public:
    explicit CanvasPage(Shell& shell);

    Canvas& canvas() const { return *m_canvas; }

    /// A command that takes the tool in hand, with a button in the column. Several may share a tool and its options.
    /// The first is in hand at the start.
    QAction* addTool(Command command, CanvasTool& tool, QWidget* options);
    /// The options of a tool that has none: a line that says how it is used.
    static QWidget* adviceBar(const QString& text);
    /// A checkable command of the View menu, with a button under the canvas.
    QAction* addSwitch(Command command);
    void addBanner(QWidget* banner);
    /// A second view at the canvas's left, which shares its room while it is shown.
    void addBeside(QWidget* view);

private:
    Shell& m_shell;
    Canvas* m_canvas;
    ToolColumn* m_column;
    QActionGroup* m_tools;
    QStackedWidget* m_options;
    QVBoxLayout* m_banners;
    QHBoxLayout* m_views;
    QHBoxLayout* m_switches;
    std::optional<CanvasTool::Kind> m_lastKind; ///< of the tool that was added last
};

} // namespace wolf
