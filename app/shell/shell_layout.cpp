// The part of Shell that arranges and remembers docks and pages.
#include "app/shell/shell.h"

#include <QDataStream>
#include <QDockWidget>
#include <QLayout>
#include <QMenu>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace wolf {
namespace {

constexpr int layoutVersion = 1;
constexpr QSize firstSize(1440, 900);

Qt::DockWidgetArea areaOf(DockPlace place) {
    if (place == DockPlace::Left)
        return Qt::LeftDockWidgetArea;
    return place == DockPlace::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

/// A layout that an earlier release stored would leave the docks that came since hidden.
void showDocksNewTo(const QByteArray& layout, const std::vector<std::pair<QDockWidget*, DockPlace>>& docks,
                    QMainWindow& window) {
    std::map<DockPlace, QDockWidget*> firstIn;
    for (const auto& [dock, place] : docks) {
        QDockWidget* first = firstIn.try_emplace(place, dock).first->second;
        QByteArray storedName;
        QDataStream stream(&storedName, QIODevice::WriteOnly);
        stream << dock->objectName();
        if (layout.contains(storedName))
            continue;
        if (first != dock && !first->isFloating())
            window.tabifyDockWidget(first, dock);
        dock->show();
        first->raise();
    }
}

} // namespace

QDockWidget* Shell::addDock(DockPlace place, DockId id, const QString& title, QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id.name());
    dock->setWidget(scroller);
    dock->toggleViewAction()->setObjectName("panel." + id.name());
    m_panelsMenu->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    connect(dock, &QDockWidget::visibilityChanged, this, &Shell::updateDockTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Shell::updateDockTitles, Qt::QueuedConnection);
    m_docks.emplace_back(dock, place);
    addDockWidget(areaOf(place), dock);
    return dock;
}

void Shell::showDock(DockId id) {
    auto* dock = findChild<QDockWidget*>(id.name(), Qt::FindDirectChildrenOnly);
    if (dock && m_pages->currentWidget() == m_projectPage) {
        dock->show();
        dock->raise();
    }
}

// A title bar under a tab would say the same twice. It comes back while the panels are being rearranged.
void Shell::updateDockTitles() {
    const bool rearranging = m_rearrange && m_rearrange->isChecked();
    for (const auto& [dock, place] : m_docks) {
        const bool tabbed =
            std::ranges::any_of(tabifiedDockWidgets(dock), [](const QDockWidget* other) { return !other->isHidden(); });
        const bool bare = !rearranging && !dock->isFloating() && (tabbed || place == DockPlace::Left);
        if (QWidget* blank = dock->titleBarWidget(); bare != (blank != nullptr)) {
            dock->setTitleBarWidget(bare ? new QWidget(dock) : nullptr);
            delete blank;
        }
    }
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        tabs->setExpanding(false);
        tabs->setAccessibleName("Panels");
    }
}

void Shell::arrangeDocks() {
    for (const auto& [dock, place] : m_docks) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    for (const auto wanted : {DockPlace::Left, DockPlace::RightTop, DockPlace::RightBottom, DockPlace::Bottom}) {
        QDockWidget* first = nullptr;
        for (const auto& [dock, place] : m_docks) {
            if (place != wanted)
                continue;
            addDockWidget(areaOf(place), dock);
            dock->show();
            if (first)
                tabifyDockWidget(first, dock);
            else
                first = dock;
        }
        if (first)
            first->raise();
    }
}

void Shell::sizeDocks() {
    layout()->activate();
    for (const auto& [dock, place] : m_docks) {
        if (place == DockPlace::Bottom)
            resizeDocks({dock}, {165}, Qt::Vertical);
        else
            resizeDocks({dock}, {place == DockPlace::Left ? 264 : 316}, Qt::Horizontal);
    }
    const auto top = std::ranges::find(m_docks, DockPlace::RightTop, &decltype(m_docks)::value_type::second);
    const auto bottom = std::ranges::find(m_docks, DockPlace::RightBottom, &decltype(m_docks)::value_type::second);
    if (top != m_docks.end() && bottom != m_docks.end())
        resizeDocks({top->first, bottom->first}, {height() / 2, height() / 2}, Qt::Vertical);
}

void Shell::resetLayout() {
    arrangeDocks();
    sizeDocks();
    updateDockTitles();
}

void Shell::showPage(QWidget* page, const QString& path) {
    const bool project = page == m_projectPage;
    if (!m_documentPath.isEmpty() && m_pages->currentWidget() == m_projectPage)
        m_layout = saveState(layoutVersion);
    m_documentPath = path;
    // A stack is as large as its largest page, which would crowd the docks.
    for (int i = 0; i < m_pages->count(); ++i) {
        const auto policy = m_pages->widget(i) == page ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_pages->widget(i)->setSizePolicy(policy, policy);
    }
    m_pages->setCurrentWidget(page);
    m_toolBar->setVisible(project);
    m_panelsMenu->setEnabled(project);
    if (!project) {
        for (const auto& [dock, place] : m_docks)
            dock->hide();
    } else if (m_layout.isEmpty() || !restoreState(m_layout, layoutVersion)) {
        resetLayout();
    } else {
        showDocksNewTo(m_layout, m_docks, *this);
    }
    updateTitle();
    emit documentChanged();
}

void Shell::restoreLayout() {
    m_panelsMenu->addSeparator();
    m_rearrange = m_panelsMenu->addAction("Re&arrange", this, &Shell::updateDockTitles);
    m_rearrange->setObjectName("panels.rearrange");
    m_rearrange->setCheckable(true);
    m_panelsMenu->addAction("&Reset Layout", this, &Shell::resetLayout)->setObjectName("panels.reset");
    menu(Menu::View)->addMenu(m_panelsMenu);
    for (const auto& [id, filled] : m_menus)
        filled->menuAction()->setVisible(!filled->isEmpty());

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize()));
    m_layout = settings.value("window/layout").toByteArray();
    showPage(m_welcome, {});
}

void Shell::saveLayout() {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", m_layout);
}

} // namespace wolf
