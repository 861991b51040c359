// The part of Shell that arranges and remembers docks and pages.
#include "app/shell/shell.h"

#include "app/shell/inspector.h"

#include <QDataStream>
#include <QDockWidget>
#include <QEvent>
#include <QLayout>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>

namespace wolf {
namespace {

constexpr int layoutVersion = 1;
constexpr QSize firstSize(1440, 900);
constexpr DockPlace dockPlaces[] = {DockPlace::Left,  DockPlace::LeftBottom,  DockPlace::RightTop,
                                    DockPlace::Right, DockPlace::RightBottom, DockPlace::Bottom};

Qt::DockWidgetArea areaOf(DockPlace place) {
    if (place == DockPlace::Left || place == DockPlace::LeftBottom)
        return Qt::LeftDockWidgetArea;
    return place == DockPlace::Bottom ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea;
}

/// The others share what room is left.
bool takesWhatItAsks(DockPlace place) {
    return place != DockPlace::Left && place != DockPlace::Right;
}

bool hasDock(const QByteArray& layout, const QDockWidget& dock) {
    QByteArray storedName;
    QDataStream stream(&storedName, QIODevice::WriteOnly);
    stream << dock.objectName();
    return layout.contains(storedName);
}

void addKeyToTip(QAction& action) {
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    if (!keys.isEmpty())
        action.setToolTip(action.toolTip() + " (" + keys + ')');
}

} // namespace

bool Panel::isWantedIn(ViewId view) const {
    return (views.empty() || std::ranges::count(views, view) > 0) && (!wanted || wanted());
}

QDockWidget* Shell::addDock(DockPlace place, Panel panel, QWidget* content) {
    auto* dock = new QDockWidget(panel.title, this);
    dock->setObjectName(panel.id.name());
    dock->setWidget(content);
    dock->toggleViewAction()->setObjectName("panel." + panel.id.name());
    m_panelsMenu->addAction(dock->toggleViewAction());
    connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    connect(dock, &QDockWidget::visibilityChanged, this, &Shell::updateDockTitles, Qt::QueuedConnection);
    connect(dock, &QDockWidget::visibilityChanged, this, &Shell::updatePanels, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &Shell::updateDockTitles, Qt::QueuedConnection);
    if (takesWhatItAsks(place))
        content->installEventFilter(this);
    m_docks.push_back({dock, content, place, std::move(panel)});
    addDockWidget(areaOf(place), dock);
    return dock;
}

void Shell::addInspectorPage(Panel panel, QWidget* content) {
    m_inspector->addPage(std::move(panel), content);
}

bool Shell::showsProject() const {
    return !m_documentPath.isEmpty() && m_pages->currentWidget() == m_projectPage;
}

void Shell::showDock(DockId id) {
    const Panel* page = m_inspector->find(id);
    const auto dock =
        std::ranges::find(m_docks, page ? DockId("inspector") : id, [](const Dock& other) { return other.panel.id; });
    if (!showsProject() || dock == m_docks.end())
        return;
    if (const Panel& panel = page ? *page : dock->panel; !panel.views.empty() && !panel.isWantedIn(currentView()))
        showView(panel.views.front());
    updatePanels();
    dock->wasClosed = false;
    dock->widget->setVisible(dock->isWanted);
    dock->widget->raise();
    if (page)
        m_inspector->bringForward(id);
}

void Shell::closeDock(DockId id) {
    for (const Dock& dock : m_docks) {
        if (dock.panel.id == id)
            dock.widget->hide();
    }
}

bool Shell::isDockInSight(DockId id) const {
    return std::ranges::any_of(m_docks, [id](const Dock& dock) {
        return dock.panel.id == id && dock.widget->isVisible() && !dock.widget->visibleRegion().isEmpty();
    });
}

void Shell::updatePanels() {
    if (!showsProject())
        return;
    const auto page = std::find_if(m_viewPages.rbegin(), m_viewPages.rend(), [this](const Page& other) {
        return other.view == currentView() && (!other.wanted || other.wanted());
    });
    if (page != m_viewPages.rend()) {
        const bool hadFocus =
            m_projectPage->currentWidget() != page->widget && m_projectPage->isAncestorOf(focusWidget());
        m_projectPage->setCurrentWidget(page->widget);
        m_projectPage->setFocusProxy(page->widget);
        if (hadFocus)
            page->widget->setFocus();
    }
    m_inspector->showPagesOf(currentView());
    for (Dock& dock : m_docks)
        setWanted(dock, dock.panel.isWantedIn(currentView()));
}

void Shell::setWanted(Dock& dock, bool wanted) {
    if (std::exchange(dock.isWanted, wanted) == wanted)
        return;
    if (!wanted)
        dock.wasClosed = dock.widget->isHidden();
    dock.widget->setVisible(wanted && !dock.wasClosed);
    dock.widget->toggleViewAction()->setEnabled(wanted);
}

bool Shell::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_fitting->start();
    return QMainWindow::eventFilter(watched, event);
}

// The window itself gets the mouse only on the lines between docks.
bool Shell::event(QEvent* event) {
    const bool result = QMainWindow::event(event);
    if (event->type() == QEvent::MouseButtonPress)
        m_draggingLine = result && event->isAccepted();
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_draggingLine, false)) {
        for (Dock& dock : m_docks) {
            if (isFitted(dock))
                dock.dragged += dock.widget->height() - heightFor(dock);
        }
    }
    if (event->type() == QEvent::Resize && m_fitting)
        m_fitting->start();
    return result;
}

bool Shell::isFitted(const Dock& dock) const {
    return takesWhatItAsks(dock.place) && dock.widget->isVisible() && !dock.widget->isFloating() &&
           dock.widget->x() >= 0 && dockWidgetArea(dock.widget) == areaOf(dock.place);
}

int Shell::heightFor(const Dock& dock) const {
    constexpr int crampedHeight = 780;
    const QLayout* inside = dock.content->layout();
    const Qt::Orientations expands =
        inside ? inside->expandingDirections() : dock.content->sizePolicy().expandingDirections();
    const bool grows = dock.place != DockPlace::Bottom && expands.testFlag(Qt::Vertical);
    const int spare = grows ? std::max(0, height() - crampedHeight) / 3 : 0;
    return dock.content->sizeHint().height() + spare + dock.dragged + dock.content->y();
}

void Shell::fitDocks() {
    if (m_draggingLine || !showsProject())
        return;
    for (const auto area : {Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea}) {
        QList<QDockWidget*> docks;
        QList<int> heights;
        int freed = 0;
        bool fits = true;
        for (const Dock& dock : m_docks) {
            if (!isFitted(dock) || areaOf(dock.place) != area)
                continue;
            docks << dock.widget;
            heights << heightFor(dock);
            freed += dock.widget->height() - heights.last();
            fits = fits && dock.widget->height() == heights.last();
        }
        for (const Dock& dock : m_docks) {
            if (!takesWhatItAsks(dock.place) && dock.widget->isVisible() && dockWidgetArea(dock.widget) == area) {
                docks << dock.widget;
                heights << std::max(1, dock.widget->height() + std::exchange(freed, 0));
            }
        }
        if (!fits)
            resizeDocks(docks, heights, Qt::Vertical);
    }
}

// Only a dock that is opened for a while has a title bar, to close it by. All have one while they are rearranged.
void Shell::updateDockTitles() {
    const bool rearranging = m_rearrange && m_rearrange->isChecked();
    for (const Dock& entry : m_docks) {
        QDockWidget* dock = entry.widget;
        const bool tabbed =
            std::ranges::any_of(tabifiedDockWidgets(dock), [](const QDockWidget* other) { return !other->isHidden(); });
        const bool bare = !rearranging && !dock->isFloating() && (tabbed || !entry.panel.startsClosed);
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

// A layout that an earlier release stored lacks the docks that came since.
void Shell::placeNewDocks() {
    for (const DockPlace place : dockPlaces) {
        QDockWidget* first = nullptr;
        for (Dock& dock : m_docks) {
            if (dock.place != place || hasDock(m_layout, *dock.widget))
                continue;
            dock.widget->setFloating(false);
            removeDockWidget(dock.widget);
            addDockWidget(areaOf(place), dock.widget);
            dock.widget->show();
            dock.dragged = 0;
            if (first)
                tabifyDockWidget(first, dock.widget);
            else
                first = dock.widget;
        }
    }
    for (const Dock& dock : m_docks) {
        if (dock.panel.startsClosed)
            dock.widget->hide();
    }
}

void Shell::resetLayout() {
    layout()->setEnabled(false); // Or Qt would lay the window out again for each dock.
    for (Dock& dock : m_docks)
        setWanted(dock, true);
    m_layout.clear();
    placeNewDocks();
    updatePanels();
    layout()->setEnabled(true);
    layout()->activate();
    const bool isWide = width() >= 1700;
    for (const Dock& dock : m_docks) {
        if (dock.place == DockPlace::Left)
            resizeDocks({dock.widget}, {isWide ? 310 : 240}, Qt::Horizontal);
        else if (dock.place == DockPlace::Right)
            resizeDocks({dock.widget}, {isWide ? 340 : 304}, Qt::Horizontal);
    }
    updateDockTitles();
    m_fitting->start();
}

void Shell::showPage(QWidget* page, const QString& path) {
    const bool project = page == m_projectPage;
    if (showsProject()) {
        // The layout tells only of the docks that the user has closed.
        for (Dock& dock : m_docks)
            setWanted(dock, true);
        m_layout = saveState(layoutVersion);
    }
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
        for (const Dock& dock : m_docks)
            dock.widget->hide();
    } else if (m_layout.isEmpty() || !restoreState(m_layout, layoutVersion)) {
        resetLayout();
    } else {
        placeNewDocks();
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

    for (const auto& [action, command] : m_commands)
        addKeyToTip(*action);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(firstSize.boundedTo(screen()->availableSize()));
    m_layout = settings.value("window/layout").toByteArray();
    for (Dock& dock : m_docks)
        dock.dragged = settings.value("window/dragged/" + dock.panel.id.name()).toInt();
    showPage(m_welcome, {});
}

void Shell::saveLayout() {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/layout", m_layout);
    for (const Dock& dock : m_docks)
        settings.setValue("window/dragged/" + dock.panel.id.name(), dock.dragged);
}

} // namespace wolf
