#include "app/features/palette/palette_commands.h"

#include "app/features/palette/palette_dialogs.h"
#include "app/features/palette/palette_session.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/palette_groups.h"
#include "core/changes/palettes/slots_in_art.h"
#include "core/edit/slot_ops.h"

#include <QCheckBox>
#include <QMenu>

namespace wolf {
namespace {

std::vector<QString> selectedIds(const Workspace& workspace) {
    return {workspace.view().selection().begin(), workspace.view().selection().end()};
}

/// A check box about the selected sprites. With none it is hidden and not ticked.
const QCheckBox* addSelectionOption(FormDialog& form, const QString& id, const QString& text, std::size_t count) {
    const QString sprites = count == 1 ? " the selected sprite" : QString(" the %1 selected sprites").arg(count);
    QCheckBox* box = form.addOption(id, text + sprites, count > 0);
    form.rows().setRowVisible(box, count > 0);
    return box;
}

void showPalette(Shell& shell, const QString& name) {
    shell.workspace().view().inspectPalette(name);
    shell.showDock("palette");
}

void newPalette(Shell& shell, const PaletteSession&) {
    const std::vector<QString> ids = selectedIds(shell.workspace());
    PaletteNameForm form(shell, {"New Palette", freePaletteName(shell.workspace().project(), {})});
    const QCheckBox* start = addSelectionOption(form, "start", "&Start with the colours of", ids.size());
    const QCheckBox* use = addSelectionOption(form, "use", "&Use it for", ids.size());
    if (!form.askName())
        return;
    const auto create = [&, starts = start->isChecked(), assigns = use->isChecked()](const Project& project,
                                                                                     const Progress& progress) -> Edit {
        const auto loadedSprites = starts ? loadSelectedSprites(project, ids, progress) : std::vector<LoadedSprite>();
        if (loadedSprites.empty()) {
            const std::array<NamedColour, 2> colours{{{{0, 0, 0}, {}}, {{255, 255, 255}, {}}}};
            return createPalette(project, makePalette(form.name(), colours, takenNames(project), project.target()),
                                 assigns ? ids : std::vector<QString>());
        }
        return storeGroups(project, {oneGroup(project, form.name(), loadedSprites, {}, progress)}, assigns);
    };
    if (editWithProgress(shell, "New palette", meansAssets({ids.begin(), ids.end()}, Aspect::Colours), create))
        showPalette(shell, form.name());
}

void duplicate(Shell& shell, const PaletteSession& session) {
    Workspace& workspace = shell.workspace();
    const QString path = session.path();
    const std::vector<QString> ids = selectedIds(workspace);
    PaletteNameForm form(shell,
                         {"Duplicate Palette", freePaletteName(workspace.project(), session.palette().name + "_COPY")});
    const QCheckBox* use = addSelectionOption(form, "use", "&Use it for", ids.size());
    const auto copy = [&](const Project& project) {
        return duplicatePalette(project, path, form.name(), use->isChecked() ? ids : std::vector<QString>());
    };
    if (form.askName() && workspace.document().edit("Duplicate palette", meansNothing(), copy))
        showPalette(shell, form.name());
}

void nameAuto(Shell& shell, const PaletteSession&) {
    const Asset asset = *shell.workspace().view().currentAsset();
    PaletteNameForm form(shell, {"Make a Named Palette", freePaletteName(shell.workspace().project(), asset.symbol)});
    const auto name = [&](const Project& project, const Progress&) {
        return nameAutoPalette(project, asset.id, form.name());
    };
    if (form.askName() && editWithProgress(shell, "Make a named palette", meansNothing(), name))
        showPalette(shell, form.name());
}

void rename(Shell& shell, const PaletteSession& session) {
    const QString path = session.path();
    PaletteNameForm form(shell, {"Rename Palette", session.palette().name, path});
    if (form.askName())
        shell.workspace().document().edit("Rename palette", meansNothing(), [&](const Project& project) {
            return renamePalette(project, path, form.name());
        });
}

void editProperties(Shell& shell, const PaletteSession& session) {
    const QString path = session.path();
    if (const std::optional<Palette> meta = askPaletteMeta(shell, path, session.palette()))
        shell.workspace().document().edit("Change palette properties", meansNothing(), [&](const Project& project) {
            return writePaletteMeta(project, path, *meta);
        });
}

void remove(Shell& shell, const PaletteSession& session) {
    const QString path = session.path();
    std::vector<QString> users;
    for (const Asset* user : usersOf(shell.workspace().project(), session.palette().name))
        users.push_back(user->id);
    const QString use = users.empty()
                            ? "No sprite uses it."
                            : "It is used by " + counted(std::ssize(users), "sprite") + ", which will go back to Auto:";
    if (confirm(&shell, "Delete", "Delete " + session.palette().name + "? " + use, users))
        shell.workspace().document().edit("Delete palette",
                                          meansPalette(session.palette().name, Aspect::Symbols | Aspect::Colours),
                                          [&](const Project& project) { return deletePalette(project, path); });
}

void fillInspectMenu(QMenu& menu, Shell& shell) {
    menu.clear();
    for (const PaletteFile& file : shell.workspace().project().palettes) {
        const QString name = file.palette.name;
        if (name.isEmpty())
            continue;
        QAction* action =
            menu.addAction(QString(name).replace('&', "&&"), &shell, [&shell, name] { showPalette(shell, name); });
        action->setCheckable(true);
        action->setChecked(name == shell.workspace().view().inspectedPalette());
    }
}

} // namespace

void assignToSelection(Workspace& workspace, const QString& name) {
    const auto assign = [&](const Project& project) { return assignPaletteTo(project, selectedIds(workspace), name); };
    const QStringList& ids = workspace.view().selection();
    if (ids.isEmpty() || workspace.document().edit("Assign palette", meansAssets(ids, Aspect::Colours), assign))
        workspace.view().inspectPalette(name);
}

void addPaletteCommands(Shell& shell, PaletteSession& session) {
    const auto add = [&](Command command, const std::function<bool()>& enabled,
                         void (*run)(Shell&, const PaletteSession&)) {
        command.enabled = enabled;
        shell.addCommand(Menu::Palette, command, [&shell, &session, run] { run(shell, session); });
    };
    const auto hasFile = [&session] { return !session.path().isEmpty(); };
    const auto isEditable = [&session] { return session.isEditable(); };
    const auto hasOwnColours = [&session] {
        return session.mode() == PaletteSession::Mode::Auto && colourCount(session.palette()) > 0;
    };
    add({"palette.new", "&New Palette…", QKeySequence("Ctrl+Shift+N"), "palette-new"}, {}, newPalette);
    add({"palette.duplicate", "&Duplicate Palette…", QKeySequence("Ctrl+Shift+D")}, hasFile, duplicate);
    add({"palette.fromAuto", "Make a Named Palette from &Auto…", {}, {}, Needs::Asset}, hasOwnColours, nameAuto);
    add({"palette.rename", "&Rename Palette…"}, isEditable, rename);
    add({"palette.properties", "Palette &Properties…", QKeySequence("Ctrl+Shift+P")}, hasFile, editProperties);
    add({"palette.delete", "De&lete Palette…"}, hasFile, remove);

    auto* inspect = new QMenu(&shell);
    inspect->setObjectName("palette.inspect");
    const auto hasPalettes = [&shell] { return !shell.workspace().project().palettes.empty(); };
    shell.addCommand(Menu::Palette, {.id = "palette.show", .text = "&Show Palette", .enabled = hasPalettes})
        ->setMenu(inspect);
    QObject::connect(inspect, &QMenu::aboutToShow, &shell, [inspect, &shell] { fillInspectMenu(*inspect, shell); });
    add({"palette.assign", "&Use for the Selected Sprites", {}, {}, Needs::Asset}, hasFile,
        [](Shell& in, const PaletteSession& shown) {
            assignToSelection(in.workspace(), QString(shown.palette().name));
        });
}

} // namespace wolf
