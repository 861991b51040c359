#pragma once

#include "app/shell/ids.h"

#include <QKeySequence>
#include <QMainWindow>

#include <functional>
#include <map>

class QMenu;
class QStackedWidget;
class QTabWidget;
class QVBoxLayout;

namespace wolf {

class Workspace;

/// In the order of the menu bar. A menu with no actions is hidden.
enum class Menu { File, Edit, View, Sprite, Palette, Draw, Animation, Help };

/// What a command cannot do without.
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

/// Docks in one place share it as tabs, in the order of adding. At 1280x720 each on the right has about 300x290
/// pixels, and the bottom about 660x130. Content that is larger gets a scroll bar.
enum class DockPlace {
    Left,        ///< the tree
    RightTop,    ///< Palette
    RightBottom, ///< Colour, Sprite
    Bottom,      ///< Timeline, Problems, Tasks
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
    /// The only place that enables a command. For a feature whose commands are enabled by a state of its own, when that
    /// has changed.
    void updateCommands();
    /// For separators, sub-menus and actions of one's own.
    QMenu* menu(Menu menu) const;
    void addToToolBar(QAction* action);
    /// Shows an action in the tree's context menu too. It acts on ViewState::selection().
    void addTreeAction(QAction* action);
    const QList<QAction*>& treeActions() const { return m_treeActions; }

    /// The dock gets an item under View > Panels.
    QDockWidget* addDock(DockPlace place, DockId id, const QString& title, QWidget* content);
    /// Opens a dock and brings its tab to the front.
    void showDock(DockId id);

    /// A central tab. It gets an item in the View menu, with Ctrl+1 and so
    /// on. With no current asset the shell shows what to do next instead of the tabs.
    void addView(ViewId id, CommandId command, const QString& title, const QString& icon, QWidget* content);
    void showView(ViewId id);
    ViewId currentView() const;
    /// A strip above the central tabs, or any other page; see banner.h.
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

    /// The pages shown with no document, and with no current asset.
    void setWelcomePage(QWidget* page);
    void setNoAssetPage(QWidget* page);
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

private:
    bool settleUnsaved();
    void showPage(QWidget* page, const QString& path);
    void arrangeDocks();
    void sizeDocks();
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
    std::vector<std::pair<QDockWidget*, DockPlace>> m_docks;
    std::vector<DocumentKind> m_kinds;
    QStackedWidget* m_pages = nullptr;
    QWidget* m_welcome = nullptr;
    QVBoxLayout* m_banners = nullptr;
    QStackedWidget* m_projectPage = nullptr;
    QTabWidget* m_views = nullptr;
    QList<ViewId> m_viewIds;
    QString m_documentPath;
    QByteArray m_layout; ///< of the docks, while another page hides them
};

} // namespace wolf
