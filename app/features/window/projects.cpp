#include "app/features/window/projects.h"

#include "app/features/window/welcome_page.h"
#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/target_chooser.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/commit/new_project.h"
#include "exporters/example/example_project.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QSettings>

namespace wolf {
namespace {

constexpr int recentCount = 8;

void remember(const QString& path) {
    if (path.isEmpty())
        return;
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, recentCount));
}

QString chooseFolder(Shell& shell, const QString& title) {
    const QStringList recent = recentDocuments();
    return QFileDialog::getExistingDirectory(&shell, title,
                                             recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.first()).path());
}

void newProject(Shell& shell) {
    const QString folder = chooseFolder(shell, "Choose the Game's Folder for the New Project");
    if (folder.isEmpty())
        return;
    const Target* target = nullptr;
    if (!QFileInfo::exists(folder + '/' + engineTomlName)) {
        FormDialog form(&shell, "New Project", "Create");
        const QComboBox* chooser = form.addField("project.target", "E&xport for:", targetChooser(defaultTarget()));
        form.addNote("Project Settings can change this later.");
        if (!form.ask())
            return;
        target = allTargets()[chooser->currentIndex()];
    }
    try {
        createProject(projectAt(folder), target);
        shell.openPath(folder);
    } catch (const Failure& failure) {
        emit shell.workspace().document().failed(failure.diagnostic(folder));
    }
}

void newExample(Shell& shell, Banner& nextStep) {
    const QString folder = chooseFolder(shell, "Choose Where to Put the Example Game");
    if (folder.isEmpty())
        return;
    const QString root = exampleFolderIn(folder);
    try {
        createExample(root);
        if (shell.openPath(root + "/Images/wolf/cub.png")) {
            nextStep.setText("To play the game, run this in a terminal. It needs CMake, a C++ compiler and SDL 2.\n" +
                             playCommand(shell.documentPath()));
        }
    } catch (const Failure& failure) {
        emit shell.workspace().document().failed(failure.diagnostic(root));
    }
}

/// The welcome page's way to make the example, with the banner that then says how to play it.
QAction* exampleAction(Shell& shell) {
    auto* nextStep = new Banner(Tone::Accent);
    nextStep->setObjectName("example");
    nextStep->addButton("example.copy", "Copy Command", [&shell] {
        QGuiApplication::clipboard()->setText(playCommand(shell.documentPath()));
        shell.showStatus("Copied the command");
    });
    nextStep->addButton("example.close", "Close", [nextStep] { nextStep->setText({}); });
    shell.addBanner(nextStep);
    QObject::connect(&shell, &Shell::documentChanged, nextStep, [nextStep] { nextStep->setText({}); });

    auto* action = new QAction(icon("play"), "Example Game…", nextStep);
    action->setObjectName("welcome.example");
    action->setToolTip("Make a small game that you can play and change");
    QObject::connect(action, &QAction::triggered, nextStep, [&shell, nextStep] { newExample(shell, *nextStep); });
    return action;
}

void fillRecentMenu(Shell& shell, QMenu& menu) {
    menu.clear();
    for (const QString& path : recentDocuments()) {
        QAction* action = menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"));
        // Queued, as opening fills this menu anew.
        QObject::connect(
            action, &QAction::triggered, &shell, [&shell, path] { shell.openPath(path); }, Qt::QueuedConnection);
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace

QStringList recentDocuments() {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return recent;
}

void installProjects(Shell& shell) {
    QAction* create =
        shell.addCommand(Menu::File, {"file.new", "&New Project…", QKeySequence("Ctrl+N"), "new", Needs::Nothing},
                         [&shell] { newProject(shell); });
    QAction* open = shell.addCommand(
        Menu::File, {"file.open", "&Open Project…", QKeySequence("Ctrl+O"), "open", Needs::Nothing}, [&shell] {
            if (const QString folder = chooseFolder(shell, "Open Project"); !folder.isEmpty())
                shell.openPath(folder);
        });
    shell.addToToolBar(open);
    QMenu* recent = shell.menu(Menu::File)->addMenu("Open &Recent");
    shell.addCommand(Menu::File, {"file.close", "&Close", QKeySequence("Ctrl+W"), {}, Needs::Document},
                     [&shell] { shell.closeDocument(); });
    shell.menu(Menu::File)->addSeparator();
    // These two belong to other features.
    shell.menu(Menu::File)->addActions({shell.command("sprite.new"), shell.command("sprite.add")});
    shell.menu(Menu::File)->addSeparator();

    QObject::connect(&shell, &Shell::documentChanged, recent, [&shell, recent] {
        remember(shell.documentPath());
        fillRecentMenu(shell, *recent);
    });
    shell.setWelcomePage(welcomePage(shell, {open, create, exampleAction(shell)}));
}

} // namespace wolf
