#include "app/shell/canvas_page.h"

#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/changes/drawing/drawing.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QToolButton>

namespace wolf {

/// Buttons under each other, or in two columns where the page is too low for one.
class ToolColumn : public QWidget {
public:
    void add(QAction* action, bool startsGroup) {
        QToolButton* button = actionButton(action);
        button->setParent(this);
        button->setIconSize({18, 18});
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons.emplace_back(button, startsGroup);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override {
        const int columns = place(1) > height() ? 2 : 1;
        place(columns);
        setFixedWidth(columns * cell.width() + gap);
    }

private:
    static constexpr QSize cell{28, 25};
    static constexpr int gap = 4;

    /// Returns the height that they take.
    int place(int columns) {
        int top = gap - cell.height();
        int column = columns;
        for (const auto& [button, startsGroup] : m_buttons) {
            if (startsGroup || column == columns) {
                top += cell.height() + (startsGroup ? 2 * gap : 0);
                column = 0;
            }
            button->setGeometry({QPoint(gap / 2 + column++ * cell.width(), top), cell});
        }
        return top + cell.height();
    }

    std::vector<std::pair<QToolButton*, bool>> m_buttons;
};

CanvasPage::CanvasPage(Shell& shell)
    : m_shell(shell), m_canvas(new Canvas(shell.workspace())), m_column(new ToolColumn),
      m_tools(new QActionGroup(this)), m_options(new QStackedWidget), m_banners(new QVBoxLayout),
      m_views(new QHBoxLayout), m_switches(new QHBoxLayout) {
    m_column->setMinimumWidth(1);
    m_options->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_views->setSpacing(2);
    m_views->addWidget(m_canvas, 1);
    QLabel* status = mutedLabel("canvas.status");
    QLabel* zoom = mutedLabel("canvas.zoom");
    zoom->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    zoom->setFixedWidth(fontMetrics().horizontalAdvance("12800% "));
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(4, 1, 6, 1);
    foot->addWidget(status, 1);
    foot->addLayout(m_switches);
    foot->addWidget(zoom);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_column, 0, 0, 4, 1);
    grid->addWidget(m_options, 0, 1);
    grid->addLayout(m_banners, 1, 1);
    grid->addLayout(m_views, 2, 1);
    grid->addLayout(foot, 3, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
    setFocusProxy(m_canvas);

    connect(m_canvas, &Canvas::statusChanged, this, [this, status] { status->setText(m_canvas->tool().status()); });
    connect(m_canvas, &PixelView::zoomChanged, this,
            [this, zoom] { zoom->setText(QString::number(m_canvas->zoom() * 100) + '%'); });
    connect(m_canvas, &Canvas::toolChanged, &shell, &Shell::updateCommands);
    connect(shell.command("view.grid"), &QAction::toggled, m_canvas, &PixelView::setGridVisible);
    const ViewState* view = &shell.workspace().view();
    const auto follow = [this, view] {
        const Asset* asset = view->currentAsset();
        // Of an asset that is no sprite, only a picture can be drawn on, such as a font's grid.
        const bool suitsTool = !asset || !asset->givesProduct() ||
                               (m_canvas->tool().kind() == CanvasTool::Kind::Draws && hasDrawableFiles(*asset));
        m_canvas->setInSight(m_shell.currentView() == "sprite" && suitsTool);
    };
    connect(m_canvas, &Canvas::toolChanged, this, follow);
    connect(view, &ViewState::currentBuiltChanged, this, follow);
    connect(&shell, &Shell::viewChanged, this, follow);
    follow();
}

QAction* CanvasPage::addTool(Command command, CanvasTool& tool, QWidget* options) {
    const bool startsGroup = std::exchange(m_lastKind, tool.kind()).value_or(tool.kind()) != tool.kind();
    if (startsGroup)
        m_shell.menu(Menu::Tools)->addSeparator();
    command.needs = Needs::Asset;
    QAction* action = m_tools->addAction(m_shell.addCommand(Menu::Tools, command));
    action->setCheckable(true);
    action->setAutoRepeat(false);
    m_column->add(action, startsGroup);
    if (m_options->indexOf(options) < 0)
        m_options->addWidget(options);
    action->setChecked(m_tools->actions().size() == 1);
    connect(action, &QAction::triggered, this, [this, &tool, options] {
        m_options->setCurrentWidget(options);
        m_canvas->setTool(tool);
        m_shell.showView("sprite");
        m_canvas->setFocus();
    });
    return action;
}

QWidget* CanvasPage::adviceBar(const QString& text) {
    QLabel* label = mutedLabel({}, text);
    label->setIndent(4);
    return label;
}

QAction* CanvasPage::addSwitch(Command command) {
    command.needs = Needs::Asset;
    QAction* action = m_shell.addCommand(Menu::View, command);
    action->setCheckable(true);
    m_switches->addWidget(actionButton(action));
    return action;
}

void CanvasPage::addBanner(QWidget* banner) {
    m_banners->addWidget(banner);
}

void CanvasPage::addBeside(QWidget* view) {
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_views->insertWidget(0, view, 1);
}

} // namespace wolf
