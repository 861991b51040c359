#include "app/features/palette/files/palette_file_commands.h"

#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/palettes/apply_to_art.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace wolf {
namespace {

void chooseAndImport(Shell& shell) {
    const QString path =
        QFileDialog::getOpenFileName(&shell, "Import Palette", shell.documentPath(),
                                     "Palettes (*.gpl *.pal *.hex *.txt *.act *.ase *.png);;All files (*)");
    if (!path.isEmpty())
        importPaletteFile(shell, path);
}

bool confirmRepainting(Shell& shell, const QString& name, const AppliedToArt& plan) {
    QMessageBox box(QMessageBox::Question, "Apply to Art", {}, QMessageBox::Cancel, &shell);
    box.setTextFormat(Qt::PlainText);
    const QString notes = QStringList(plan.notes.begin(), plan.notes.end()).join('\n');
    if (plan.changes.empty()) {
        box.setIcon(QMessageBox::Information);
        box.setStandardButtons(QMessageBox::Ok);
        box.setText("No slot of " + name + " can be applied to the art.\n\n" + notes);
    } else {
        box.setDefaultButton(box.addButton("&Apply", QMessageBox::AcceptRole));
        box.setText(("Repaint " + counted(std::ssize(plan.repainted), "PNG") + " in the new colours of " + name +
                     "? The export stays the same, and you can undo it.\n\n" + notes)
                        .trimmed());
        box.setDetailedText(QStringList(plan.repainted.begin(), plan.repainted.end()).join('\n'));
    }
    box.exec();
    return !plan.changes.empty() && box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole;
}

void applyInspectedToArt(Shell& shell) {
    const QString name = shell.workspace().view().inspectedPalette();
    std::optional<ProjectSnapshot> plannedFor;
    AppliedToArt plan;
    // Planned anew when a file has changed on disk while the question was open.
    const auto makePlan = [&](const Project& project, const Progress& progress) {
        if (std::exchange(plannedFor, project.snapshot) != project.snapshot)
            plan = applyToArt(project, name, progress);
        return plan.changes;
    };
    if (runWithProgress(shell, "Apply to art", makePlan) && confirmRepainting(shell, name, plan))
        editWithProgress(shell, "Apply to art", meansNothing(), makePlan);
}

} // namespace

void installPaletteFiles(Shell& shell) {
    const auto add = [&shell](Menu menu, const Command& command, void (*run)(Shell&)) {
        return shell.addCommand(menu, command, [&shell, run] { run(shell); });
    };
    const auto hasRecolouring = [&workspace = shell.workspace()] {
        const PaletteFile* file = workspace.project().findPalette(workspace.view().inspectedPalette());
        return file && file->usable && isRecoloured(file->palette);
    };
    shell.menu(Menu::Palette)->addSeparator();
    add(Menu::Palette, {"palette.import", "&Import…"}, chooseAndImport);
    add(Menu::Palette, {"palette.export", "&Export…"}, exportPaletteFile);
    shell.addTreeAction(
        add(Menu::Palette, {"palette.build", "Build S&hared Palette…", {}, {}, Needs::Asset}, buildSharedPalette));
    add(Menu::Palette, {.id = "palette.applyToArt", .text = "Appl&y to Art…", .enabled = hasRecolouring},
        applyInspectedToArt);
    add(Menu::File, {"file.contactSheet", "Save Contact S&heet…"}, saveContactSheet);
}

} // namespace wolf
