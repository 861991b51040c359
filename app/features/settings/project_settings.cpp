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
    const Device before = workspace.project().device;
    FormDialog form(&shell, "Project Settings");
    QSpinBox* width = form.addNumber("project.width", "Screen &width:", before.screen.width, 1, before.maxScreenSide);
    QSpinBox* height =
        form.addNumber("project.height", "Screen &height:", before.screen.height, 1, before.maxScreenSide);
    form.addNote("The Device view shows this screen, and a background may fill it.");
    QSpinBox* tick =
        form.addNumber("project.tick", "&Tick in microseconds:", before.tickMicroseconds, shortestTick, longestTick);
    form.addNote(before.target->advice(Advice::Tick));
    const auto change = [&](const Project& project) {
        Device after = before;
        after.tickMicroseconds = tick->value();
        after.screen = {width->value(), height->value()};
        return changeEngine(project, after);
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
