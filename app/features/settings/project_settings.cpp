#include "app/features/settings/project_settings.h"

#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/target_chooser.h"
#include "app/workspace/workspace.h"
#include "core/changes/engine_edits.h"
#include "core/project/engine_toml.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

#include <algorithm>

namespace wolf {
namespace {

void askProjectSettings(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Device before = workspace.project().device;
    FormDialog form(&shell, "Project Settings");
    QComboBox* target = form.addField("project.target", "E&xport for:", targetChooser(*before.target));
    QSpinBox* width = form.addNumber("project.width", "Screen &width:", before.screen.width, 1, before.maxScreenSide);
    QSpinBox* height =
        form.addNumber("project.height", "Screen &height:", before.screen.height, 1, before.maxScreenSide);
    form.addNote("Scenes show this screen, and a background may fill it.");
    QSpinBox* tick =
        form.addNumber("project.tick", "&Tick in microseconds:", before.tickMicroseconds, shortestTick, longestTick);
    QLabel* tickNote = form.addNote();
    QCheckBox* drawingCode =
        form.addOption("project.drawingCode", "Export the &drawing code too", before.wantsDrawingCode);
    drawingCode->setToolTip("It has a renderer that clips at the screen's edges, and a whole-screen fade.");
    const auto usual = [target] { return allTargets()[target->currentIndex()]->device(); };
    const auto showFields = [&](const Device& device) {
        for (QSpinBox* side : {width, height})
            side->setMaximum(device.maxScreenSide);
        width->setValue(device.screen.width);
        height->setValue(device.screen.height);
        tick->setValue(device.tickMicroseconds);
        form.rows().setRowVisible(tick, device.hasGameLoop);
        tickNote->setText(device.target->advice(Advice::Tick));
        drawingCode->setChecked(device.wantsDrawingCode);
        form.rows().setRowVisible(drawingCode, !usual().wantsDrawingCode);
    };
    showFields(before);
    QObject::connect(target, &QComboBox::currentIndexChanged, &form, [&] {
        showFields(usual().target == before.target ? before : usual());
        // A window does not grow by itself for notes that wrap.
        form.layout()->activate();
        form.resize(form.width(), std::max(form.height(), form.heightForWidth(form.width())));
    });
    const auto change = [&](const Project& project) {
        Device after = usual();
        after.tickMicroseconds = tick->value();
        after.screen = {width->value(), height->value()};
        after.wantsDrawingCode = drawingCode->isChecked();
        return changeEngine(project, after);
    };
    const auto check = [&] {
        change(workspace.project()); // Throws when the file is not TOML.
        const QString pace = usual().hasGameLoop ? QString::asprintf("%.4g ticks a second. ", 1e6 / tick->value()) : "";
        return Verdict{.note = pace + "Keep these as your game has them; they are saved in wolfasset.toml."};
    };
    if (!form.ask(check))
        return;
    // Another target has its own black, limits and way to turn a sprite.
    Intent meant = meansEverything(usual().target == before.target ? Aspects(Aspect::Timing) : ~Aspects(Aspect::Turn));
    meant.addsAssets = usual().target != before.target;
    workspace.document().edit("Change project settings", meant | meansScenes(), change);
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
