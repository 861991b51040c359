// The part of Shell that features add things to.
#include "app/shell/shell.h"

#include "app/shell/canvas_page.h"
#include "app/shell/field_keys.h"
#include "app/shell/inspector.h"
#include "app/shell/progress.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace wolf {
namespace {

QString sentenceOf(const Diagnostic& problem) {
    QString text = problem.message;
    if (problem.location.file.isEmpty())
        return text.replace(0, 1, text.left(1).toUpper());
    const QString line = problem.location.line > 0 ? ':' + QString::number(problem.location.line) : QString();
    return problem.location.file + line + ": " + text;
}

} // namespace

Shell::Shell(Workspace& workspace)
    : m_workspace(workspace), m_panelsMenu(new QMenu("&Panels", this)), m_toolBar(addToolBar("Toolbar")),
      m_pages(new QStackedWidget), m_banners(new QVBoxLayout), m_projectPage(new QStackedWidget), m_views(new QTabBar),
      m_inspector(new Inspector), m_fitting(new QTimer(this)) {
    m_fitting->setSingleShot(true);
    connect(m_fitting, &QTimer::timeout, this, &Shell::fitDocks);
    for (const std::string_view id : commandNames) {
        auto* action = m_actions[id] = new QAction(this);
        action->setObjectName(QLatin1String(id.data(), std::ssize(id)));
    }
    const std::pair<Menu, QString> titles[] = {
        {Menu::File, "&File"},           {Menu::Edit, "&Edit"},   {Menu::View, "&View"}, {Menu::Sprite, "&Sprite"},
        {Menu::Palette, "&Palette"},     {Menu::Tools, "&Tools"}, {Menu::Draw, "Dra&w"}, {Menu::Layer, "&Layer"},
        {Menu::Animation, "&Animation"}, {Menu::Scene, "Scene"},  {Menu::Help, "&Help"}};
    for (const auto& [id, title] : titles)
        m_menus[id] = menuBar()->addMenu(title);
    m_menus[Menu::Manifest] = new QMenu("&Manifest", this);
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_toolBar->setIconSize({18, 18});
    m_toolBar->toggleViewAction()->setVisible(false);
    statusBar()->setSizeGripEnabled(false);

    m_views->setObjectName("views");
    m_views->setAccessibleName("Workspaces");
    m_views->setDrawBase(false);
    m_views->setUsesScrollButtons(false);
    m_views->setFocusPolicy(Qt::TabFocus);
    m_toolBarEnd = m_toolBar->addWidget(barSpacer());
    m_toolBar->addWidget(m_views);
    m_toolBar->addWidget(barSpacer());
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_banners);
    column->addWidget(m_pages, 1);
    m_pages->addWidget(m_projectPage);
    shareKeysWithFields(*this, *m_projectPage);
    setWindowIcon(icon("wolfasset"));

    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    workspace.document().setWaiter([this](const QString& title, const auto& work) {
        return waitFor(*this, title, [&work](const Progress&, const Say& say) { work(say); });
    });
    connect(m_views, &QTabBar::currentChanged, this, [this] {
        emit viewChanged();
        updateCommands();
        m_projectPage->setFocus();
    });
    connect(&workspace.document(), &Document::failed, this,
            [this](const Diagnostic& problem) { showError(sentenceOf(problem)); });
    connect(&workspace.document(), &Document::historyChanged, this, &Shell::updateTitle);
    for (const auto signal : {&Document::opened, &Document::projectChanged, &Document::historyChanged})
        connect(&workspace.document(), signal, this, &Shell::updateCommands);
    for (const auto signal :
         {&ViewState::selectionChanged, &ViewState::currentAssetChanged, &ViewState::currentBuiltChanged,
          &ViewState::inspectedPaletteChanged, &ViewState::selectedSlotChanged})
        connect(&workspace.view(), signal, this, &Shell::updateCommands);
    connect(this, &Shell::documentChanged, this, &Shell::updateCommands);

    addView("sprite", {"view.sprite", "Sprite", Qt::CTRL | Qt::Key_1, "pencil"});
    addView("scene", {"view.scene", "Scene", Qt::CTRL | Qt::Key_2, "device"});
    addView("library", {"view.library", "Library", Qt::CTRL | Qt::Key_3, "overview"});
    menu(Menu::View)->addSeparator();
    m_canvasPage = new CanvasPage(*this);
    addPage("sprite", m_canvasPage);
    addDock(DockPlace::Right, {"inspector", "Inspector"}, m_inspector);
}

Shell::~Shell() {
    // Widgets that die with the window must not hear of edits that others make while losing the focus.
    m_workspace.document().disconnect();
    m_workspace.document().setWaiter({});
    m_workspace.builds().disconnect();
    m_workspace.view().disconnect();
    m_views->disconnect(this);
    hide(); // ~QWidget would, when the widgets that hear of it can no longer use this class.
    // Widgets refer to the features' sessions, which are children of the window and so die after these.
    m_commands.clear();
    m_documentPath.clear();
    for (const Dock& dock : std::exchange(m_docks, {}))
        delete dock.widget;
    delete takeCentralWidget();
}

QAction* Shell::addCommand(Menu menu, const Command& command, const std::function<void()>& run) {
    return addCommand(m_menus.at(menu), command, run);
}

QAction* Shell::addCommand(QMenu* subMenu, const Command& command, const std::function<void()>& run) {
    QAction* action = this->command(command.id);
    action->setIcon(icon(command.icon));
    action->setText(command.text);
    action->setShortcut(command.shortcut);
    if (run)
        connect(action, &QAction::triggered, this, run);
    if (!subMenu->actions().contains(action)) // Another feature may have given it a place.
        subMenu->addAction(action);
    addAction(action);
    m_commands.emplace_back(action, command);
    updateCommands();
    return action;
}

void Shell::updateCommands() {
    const bool hasAsset = m_workspace.view().currentAsset() != nullptr;
    const std::map<Needs, bool> has{{Needs::Nothing, true},
                                    {Needs::Document, !m_documentPath.isEmpty()},
                                    {Needs::Project, m_workspace.document().isOpen()},
                                    {Needs::Asset, hasAsset}};
    for (const auto& [action, command] : m_commands) {
        const bool met = has.at(command.needs);
        action->setEnabled(met && (!command.enabled || command.enabled()));
    }
    updatePanels();
}

QAction* Shell::command(CommandId id) const {
    return m_actions.at(id.text());
}

QMenu* Shell::menu(Menu menu) const {
    return m_menus.at(menu);
}

void Shell::addToToolBar(QAction* action, Qt::Edge side) {
    m_toolBar->insertAction(side == Qt::LeftEdge ? m_toolBarEnd : nullptr, action);
    // Only the export, which all the rest leads to, has its name beside its icon.
    if (action == command("file.export"))
        qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

QMenu* Shell::contextMenu(const QList<CommandIds>& groups) {
    auto* popup = new QMenu(this);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    for (const CommandIds& group : groups) {
        for (const CommandId id : group) {
            if (command(id)->isEnabled())
                popup->addAction(command(id));
        }
        popup->addSeparator();
    }
    return popup;
}

void Shell::addTreeAction(QAction* action) {
    m_treeActions << action;
}

void Shell::addView(ViewId id, const Command& command) {
    m_viewIds << id;
    const QSignalBlocker quiet(m_views);
    const int tab = m_views->addTab(icon(command.icon), command.text);
    m_views->setTabToolTip(tab, command.text + " (" + command.shortcut.toString(QKeySequence::NativeText) + ')');
    addCommand(Menu::View, command, [this, id] { showView(id); });
}

void Shell::addPage(ViewId view, QWidget* page, std::function<bool()> wanted) {
    m_projectPage->addWidget(page);
    m_viewPages.push_back({view, page, std::move(wanted)});
}

void Shell::showView(ViewId id) {
    m_views->setCurrentIndex(static_cast<int>(m_viewIds.indexOf(id)));
}

void Shell::showCurrentAsset() {
    const ViewState& view = m_workspace.view();
    showView(!view.shownMap().isEmpty() && view.shownMap() == view.currentId() ? ViewId("scene") : ViewId("sprite"));
}

ViewId Shell::currentView() const {
    return m_viewIds.at(m_views->currentIndex());
}

void Shell::addBanner(QWidget* banner) {
    m_banners->addWidget(banner);
}

void Shell::showStatus(const QString& text) {
    statusBar()->showMessage(text, 8000);
}

void Shell::showError(const QString& text) {
    // An edit that fails at every step of a drag says so once.
    for (const QMessageBox* shown : findChildren<QMessageBox*>("error")) {
        if (shown->isVisible() && shown->text() == text)
            return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, "WolfAsset", {}, QMessageBox::Ok, this);
    box->setObjectName("error");
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace wolf
