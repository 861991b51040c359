#include "app/features/palette/slot_commands.h"

#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_clipboard.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/edit/slot_ops.h"

#include <QMenu>

namespace wolf {
namespace {

void addPickerCommands(Shell& shell, PaletteSession& session) {
    ViewState& view = shell.workspace().view();
    const auto canPick = [&session] {
        return session.mode() == PaletteSession::Mode::Auto || (session.isEditable() && session.selectedSlot() > 0);
    };
    QAction* eyedropper = shell.addCommand(Menu::Palette,
                                           {"colour.eyedropper", "Pic&k a Colour from the Picture",
                                            QKeySequence("Ctrl+Shift+I"), "colour-eyedropper", Needs::Asset, canPick},
                                           [&shell, &view] {
                                               view.setPickingColour(!view.isPickingColour());
                                               if (view.isPickingColour())
                                                   shell.showStatus("Click a pixel to take its colour.");
                                           });
    eyedropper->setCheckable(true);
    QObject::connect(eyedropper, &QAction::enabledChanged, &view, [&view] { view.setPickingColour(false); });
    QObject::connect(&view, &ViewState::pickingColourChanged, eyedropper,
                     [&view, eyedropper] { eyedropper->setChecked(view.isPickingColour()); });

    QAction* recolour = shell.addCommand(Menu::Palette, {"colour.recolour", "Pi&xels Keep Their Slots"},
                                         [&session] { session.setRematches(!session.rematches()); });
    recolour->setCheckable(true);
    recolour->setChecked(!session.rematches());
    QObject::connect(&session, &PaletteSession::changed, recolour,
                     [&session, recolour] { recolour->setChecked(!session.rematches()); });
}

} // namespace

void addSlotCommands(Shell& shell, PaletteSession& session) {
    // `applies` is asked about an editable palette, with the selected slot.
    const auto add = [&](Command command, const std::function<bool(int)>& applies, const std::function<void()>& run) {
        command.enabled = [&session, applies] { return session.isEditable() && applies(session.selectedSlot()); };
        shell.addCommand(Menu::Palette, command, run);
    };
    const auto isDefined = [&session](int slot) { return session.entry(slot) != nullptr; };
    const auto addMove = [&](const Command& command, int step) {
        add(
            command, [=](int slot) { return isDefined(slot) && slot + step >= 1 && slot + step <= maxColours; },
            [&, step] { session.move(session.selectedSlot(), session.selectedSlot() + step); });
    };
    shell.menu(Menu::Palette)->addSeparator();
    add(
        {"slot.add", "Add Sl&ot", QKeySequence("Ctrl+Shift+A"), "slot-add"},
        [&](int) { return firstFreeSlot(session.palette()) > 0; },
        [&] {
            session.add();
            shell.showDock("palette");
        });
    add(
        {"slot.clear", "&Clear Slot", {}, "slot-clear"},
        [&session, isDefined](int) { return std::ranges::any_of(session.selection(), isDefined); },
        [&] { session.clear(); });
    shell.addCommand(Menu::Palette,
                     {"slot.copy",
                      "Copy Slots",
                      {},
                      "copy",
                      Needs::Project,
                      [&session, isDefined] { return std::ranges::any_of(session.selection(), isDefined); }},
                     [&] { copySlots(session); });
    add(
        {"slot.paste", "Paste Slots"}, [](int) { return true; }, [&] { pasteSlots(session); });
    add({"slot.rename", "Rena&me Slot"}, isDefined, {});
    addMove({"slot.earlier", "Move Slot &Back", QKeySequence("Alt+Left"), "slot-back"}, -1);
    addMove({"slot.later", "Move Slot For&ward", QKeySequence("Alt+Right"), "slot-forward"}, 1);
    add(
        {"slot.ramp", "&Fill Ramp", QKeySequence("Ctrl+Shift+R"), "slot-ramp"}, [](int) { return true; },
        [&] {
            if (!session.fillRamp())
                shell.showStatus(
                    "To fill a ramp, click its first colour and Shift+click its last, with slots between them.");
        });
    add(
        {"slot.restore", "Restore the Art's Colour", {}, "slot-restore"},
        [&](int slot) { return session.entry(slot) && session.entry(slot)->artRgb; },
        [&] { session.restoreArtColour(); });
    addPickerCommands(shell, session);
    shell.addCommand(Menu::Palette, {"palette.list", "Slots as a &Table", {}, "slot-table"})->setCheckable(true);
    shell.menu(Menu::Palette)->addSeparator();
}

} // namespace wolf
