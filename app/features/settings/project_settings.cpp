#include "app/features/settings/project_settings.h"

#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/changes/engine_edits.h"
#include "core/project/engine_toml.h"

#include <QMenu>
#include <QSpinBox>

namespace wolf {
namespace {

void askProjectSettings(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Engine before = workspace.project().engine;
    FormDialog form(&shell, "Project Settings");
    QSpinBox* width = form.addNumber("project.width", "Screen &width:", before.screen.width, 1, longestScreenSide);
    QSpinBox* height = form.addNumber("project.height", "Screen &height:", before.screen.height, 1, longestScreenSide);
    form.addNote("The Device view shows this screen, and a background may fill it.");
    QSpinBox* tick =
        form.addNumber("project.tick", "&Tick in microseconds:", before.tickMicroseconds, shortestTick, longestTick);
    form.addNote(
        "One step of the game's loop. Frames last whole ticks. The engine asks for 33333, but a board with its "
        "stock settings should take 40000; CONFIG_FREERTOS_HZ=1000 makes that 34000.");
    const auto change = [&](const Project& project) {
        return changeEngine(project, {tick->value(), {width->value(), height->value()}});
    };
    const auto check = [&] {
        change(workspace.project()); // Throws when the file is not TOML.
        return Verdict{.note = QString::asprintf("%.4g ticks a second. Keep these as your game has them; they are "
                                                 "saved in wolfasset.toml.",
                                                 1e6 / tick->value())};
    };
    if (form.ask(check))
        workspace.document().edit("Change project settings", meansEverything(Aspect::Timing) | meansScenes(), change);
}

} // namespace

void installProjectSettings(Shell& shell) {
    QAction* action = shell.addCommand(Menu::File, {"file.projectSettings", "Pro&ject Settings…"},
                                       [&shell] { askProjectSettings(shell); });
    QMenu* menu = shell.menu(Menu::File);
    menu->removeAction(action);
    menu->insertAction(shell.command("file.save"), action);
}

} // namespace wolf
