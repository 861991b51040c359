#include "app/features/tasks/tasks.h"

#include "app/features/tasks/task_dialog.h"
#include "app/features/tasks/tasks_panel.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/adventure/adventure.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/new_sprite.h"
#include "core/manifest/project_manifest.h"
#include "exporters/pages/cost_page.h"
#include "exporters/pages/todo_page.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QTemporaryDir>
#include <QUrl>

namespace wolf {
namespace {

using PageMaker = QByteArray (*)(const std::vector<Manifest>&);

Manifest manifestIn(const Project& project, const QString& file, const Progress& progress) {
    if (file.isEmpty())
        return manifestOf(project, progress);
    Diagnostics problems;
    if (auto manifest = loadAdventure(file, project.snapshot.read(QFileInfo(file).fileName()), {}, problems))
        return *manifest;
    throw Failure(problems.front());
}

/// The page goes to a folder that lasts as long as the window, so that none is left in the user's repository.
void addPageCommand(Shell& shell, CommandId id, const QString& text, const QString& shortText, PageMaker make) {
    const QString name = id.name().section('.', -1);
    const auto isReadable = [&shell] { return shell.workspace().project().assetsTomlParsed; };
    const auto open = [&shell, name, make, folder = std::shared_ptr<QTemporaryDir>()]() mutable {
        if (!folder || !folder->isValid())
            folder = std::make_shared<QTemporaryDir>();
        const QString file = shell.workspace().document().file();
        const auto write = [&](const Project& project, const Progress& progress) {
            if (!folder->isValid())
                throw Failure("cannot make a folder for the page: " + folder->errorString());
            writeFile(folder->filePath(name + ".html"), make({manifestIn(project, file, progress)}));
        };
        if (!runWithProgress(shell, "Making the page", write))
            return;
        if (const QString path = folder->filePath(name + ".html");
            !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            shell.showError("No browser could be started; the page is at " + path);
    };
    shell.addCommand(shell.menu(Menu::Manifest), {id, text, {}, {}, Needs::Document, isReadable}, open)
        ->setIconText(shortText);
}

void startDrawing(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Asset* asset = workspace.view().currentAsset();
    if (!asset->hasFile() && !asset->settings().declared.size) {
        editTask(shell, TaskSize::Required);
        asset = workspace.view().currentAsset();
    }
    if (asset && !asset->hasFile()) {
        const Declaration& declared = asset->settings().declared;
        if (!declared.size)
            return;
        const NewSprite sprite{asset->path, *declared.size, declared.frames.value_or(1)};
        if (!workspace.document().edit("New sprite",
                                       meansNewAssets() | meansAssets({workspace.view().currentId()}, cuttingAspects),
                                       [&](const Project& project) { return createSprite(project, sprite); }))
            return;
    }
    shell.command("draw.pencil")->trigger();
}

void markDone(Workspace& workspace) {
    workspace.document().edit("Mark done", meansNothing(), [&](const Project& project) {
        return changeSettings(project, {workspace.view().currentId()},
                              [](AssetSettings& settings) { settings.declared.task = false; });
    });
}

} // namespace

void installTasks(Shell& shell) {
    const ViewState& view = shell.workspace().view();
    const auto isTask = [&view] { return view.currentAsset()->settings().declared.task; };
    // With no file and no `task`, the export would fail.
    const auto isDrawnTask = [&view, isTask] { return isTask() && view.currentAsset()->hasFile(); };
    const auto add = [&shell](const Command& command, const QString& shortText, const std::function<void()>& run) {
        shell.addCommand(Menu::Sprite, command, run)->setIconText(shortText);
    };
    shell.menu(Menu::Sprite)->addSeparator();
    add({"tasks.plan", "P&lan a Sprite…", QKeySequence("Ctrl+T")}, "Plan…", [&shell] { planTask(shell); });
    add({"tasks.edit", "Edit Tas&k…", {}, {}, Needs::Asset}, "Edit…",
        [&shell] { editTask(shell, TaskSize::Optional); });
    add({"tasks.draw", "Start Dra&wing", {}, {}, Needs::Asset, isTask}, "Draw", [&shell] { startDrawing(shell); });
    add({"tasks.done", "Mark Don&e", {}, {}, Needs::Asset, isDrawnTask}, "Mark Done",
        [&shell] { markDone(shell.workspace()); });
    addPageCommand(shell, "tasks.todo", "Open &To-do Page", "To-do Page", pages::todoPage);
    addPageCommand(shell, "tasks.cost", "Open Cost Esti&mate", "Estimate",
                   [](const std::vector<Manifest>& manifests) { return pages::costPage(manifests, {}); });
    const auto isWanted = [&shell, &view, isTask] {
        return shell.currentView() == "library" || (view.currentAsset() && isTask());
    };
    shell.addInspectorPage({"tasks", "Tasks", {"library", "sprite"}, isWanted}, new TasksPanel(shell));
}

} // namespace wolf
