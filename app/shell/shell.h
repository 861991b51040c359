#pragma once

#include "app/shell/ids.h"

#include <QKeySequence>
#include <QMainWindow>

#include <functional>
#include <map>

class QMenu;
class QStackedWidget;
class QTabBar;
class QTimer;
class QVBoxLayout;

namespace wolf {

class CanvasPage;
class Inspector;
class Workspace;

/// In the order of the menu bar. A menu with no actions is hidden. Manifest, for index.json and the pages, lies in
/// File.
enum class Menu { File, Edit, View, Sprite, Palette, Tools, Draw, Layer, Animation, Scene, Help, Manifest };

/// What must be open or selected for a command to be enabled.
enum class Needs { Nothing, Document, Project, Asset };

struct Command {
    CommandId id;
    QString text;
    QKeySequence shortcut;
    QString icon; ///< see icon() in theme.h
    Needs needs = Needs::Project;
    /// Asked once `needs` is met, after every change of the workspace or the view, so keep it quick. Optional.
    std::function<bool()> enabled;
};

/// Docks in one place share it as tabs. Those in the corners and at the bottom are as high as their content asks.
enum class DockPlace {
    Left,        ///< the tree
    LeftBottom,  ///< the sprite or the scene at the device's size
    RightTop,    ///< the palette
    Right,       ///< the inspector, which has about 300x290 pixels at 1280x720
    RightBottom, ///< the tiles
    Bottom,      ///< the timeline, and the problems
};

/// A dock, or a page of the inspector. It takes no room while it has nothing to say.
struct Panel {
    DockId id;
    QString title;
    std::vector<ViewId> views; ///< the workspaces that have it; none means all
    /// Asked as often as Command::enabled. Optional.
    std::function<bool()> wanted;
    bool comesForward = false; ///< a page goes to the front when it appears
    bool startsClosed = false; ///< a dock waits for showDock()

    bool isWantedIn(ViewId view) const;
};

/// A file that is edited by itself, such as an index.json, on a page that takes the whole window.
struct DocumentKind {
    QWidget* page = nullptr;
    /// The file that a file or folder stands for, or an empty string. Asked before a path is tried as a project.
    std::function<QString(const QString& path)> fileAt;
};

/// The window's frame. All that it shows is added by features, each with one `installX(Shell&)` in features.cpp.
/// It takes ownership of the widgets that it is given, and destroys them before the workspace.
class Shell : public QMainWindow {
    Q_OBJECT

public:
    explicit Shell(Workspace& workspace);
    ~Shell() override;

    Workspace& workspace() const { return m_workspace; }

    /// A menu item whose shortcut works in the whole window. Text fields keep the plain keys that they use.
    QAction* addCommand(Menu menu, const Command& command, const std::function<void()>& run = {});
    QAction* addCommand(QMenu* subMenu, const Command& command, const std::function<void()>& run = {});
    /// Never null. A command that is added later already has its action, so the order of installing does not matter.
    QAction* command(CommandId id) const;
    /// The only place that enables a command, or shows a page or a panel. A feature calls it when a state of its own
    /// has changed that these depend on.
    void updateCommands();
    /// Returns a menu, so that a feature can add separators, sub-menus and its own actions.
    QMenu* menu(Menu menu) const;
    /// Adds the action to the left of the workspaces' tabs, or else at the far right.
    void addToToolBar(QAction* action, Qt::Edge side = Qt::LeftEdge);
    /// A menu of those of the commands that are enabled, with a line between groups. It deletes itself when it closes.
    QMenu* contextMenu(const QList<CommandIds>& groups);
    /// Shows an action in the tree's context menu too. It acts on ViewState::selection().
    void addTreeAction(QAction* action);
    const QList<QAction*>& treeActions() const { return m_treeActions; }

    /// The dock gets an item under View > Panels.
    QDockWidget* addDock(DockPlace place, Panel panel, QWidget* content);
    /// Pages come in the order of adding. One that is too large for the inspector gets a scroll bar.
    void addInspectorPage(Panel panel, QWidget* content);
    /// Opens a dock or a page of the inspector and brings it to the front, in another workspace if it must.
    void showDock(DockId id);
    void closeDock(DockId id);
    bool isDockInSight(DockId id) const;

    /// A workspace shows the page that was added last of those that are `wanted`, which is asked as often as
    /// Command::enabled. A page without it is always wanted.
    void addPage(ViewId view, QWidget* page, std::function<bool()> wanted = {});
    /// The first page of the Sprite workspace.
    CanvasPage& canvasPage() const { return *m_canvasPage; }
    void showView(ViewId id);
    /// Goes to the workspace in which the current asset is edited.
    void showCurrentAsset();
    ViewId currentView() const;
    /// A strip above the workspace, or any other page; see banner.h.
    void addBanner(QWidget* banner);

    void addDocumentKind(DocumentKind kind);
    /// Opens a project, by any file or folder in it, or another document. Asks about unsaved changes first.
    bool openPath(const QString& path);
    /// Goes back to the welcome page, unless the user cancels.
    bool closeDocument();
    /// The project's root or the other document's path; empty on the welcome page.
    const QString& documentPath() const { return m_documentPath; }

    /// Plain text in the status bar, for a few seconds.
    void showStatus(const QString& text);
    /// Plain text in a message box, which does not block the caller. Document::failed() is shown so already.
    void showError(const QString& text);

    /// The page that is shown with no document.
    void setWelcomePage(QWidget* page);
    /// Call it once all features are installed.
    void restoreLayout();
    void resetLayout();

signals:
    void documentChanged();
    void viewChanged();
    /// Any feature may emit it: files and folders from anywhere, which the user wants in this folder of the project.
    void artOffered(const QStringList& files, const QString& folder);

protected:
    void closeEvent(QCloseEvent* event) override;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Dock {
        QDockWidget* widget;
        QWidget* content;
        DockPlace place;
        Panel panel;
        bool isWanted = true;
        bool wasClosed = false; ///< by the user, when it stopped being wanted
        int dragged = 0;        ///< how much higher the user has made it than its content asks
    };
    struct Page {
        ViewId view;
        QWidget* widget;
        std::function<bool()> wanted;
    };

    void addView(ViewId id, const Command& command);
    bool showsProject() const;
    void updatePanels();
    void setWanted(Dock& dock, bool wanted);
    /// Whether it lies in sight in its own place, where it is as high as its content asks.
    bool isFitted(const Dock& dock) const;
    int heightFor(const Dock& dock) const;
    void fitDocks();
    void placeNewDocks();
    bool settleUnsaved();
    void showPage(QWidget* page, const QString& path);
    void updateDockTitles();
    void saveLayout();
    void updateTitle();

    Workspace& m_workspace;
    std::map<Menu, QMenu*> m_menus;
    QMenu* m_panelsMenu = nullptr;
    QToolBar* m_toolBar = nullptr;
    QAction* m_rearrange = nullptr;
    std::map<std::string_view, QAction*> m_actions;
    QList<QAction*> m_treeActions;
    std::vector<std::pair<QAction*, Command>> m_commands;
    std::vector<Dock> m_docks;
    std::vector<Page> m_viewPages;
    std::vector<DocumentKind> m_kinds;
    QStackedWidget* m_pages = nullptr;
    QWidget* m_welcome = nullptr;
    QVBoxLayout* m_banners = nullptr;
    QStackedWidget* m_projectPage = nullptr;
    QTabBar* m_views = nullptr;
    QAction* m_toolBarEnd = nullptr; ///< what follows the features' actions
    CanvasPage* m_canvasPage = nullptr;
    Inspector* m_inspector = nullptr;
    QList<ViewId> m_viewIds;
    QString m_documentPath;
    bool m_opening = false; ///< a project is open, and its page is not shown yet
    QByteArray m_layout;    ///< of the docks, while another page hides them
    QTimer* m_fitting = nullptr;
    bool m_draggingLine = false;
};

} // namespace wolf
