#include "app/features/palette/palette_feature.h"

#include "app/features/palette/colour_picker.h"
#include "app/features/palette/files/palette_file_commands.h"
#include "app/features/palette/palette_commands.h"
#include "app/features/palette/palette_inspector.h"
#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_commands.h"
#include "app/features/palette/slot_details.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QToolButton>

namespace wolf {

void installPalette(Shell& shell) {
    auto* session = new PaletteSession(shell.workspace(), &shell);
    addPaletteCommands(shell, *session);
    addSlotCommands(shell, *session);
    QObject::connect(session, &PaletteSession::changed, &shell, &Shell::updateCommands);
    QObject::connect(session, &PaletteSession::said, &shell, &Shell::showStatus);
    auto* inspector = new PaletteInspector(shell, *session);
    auto* picker = new ColourPicker(*session, actionButton(shell.command("colour.eyedropper")));
    inspector->layout()->addWidget(picker);
    importPalettesDroppedOn(shell, *shell.addDock(DockPlace::RightTop, {"palette", "Palette"}, inspector));
    // Outside the Sprite workspace nothing is drawn, so the picker is only for a slot that can be changed.
    const auto showPicker = [&shell, session, picker] {
        picker->setVisible(shell.currentView() == "sprite" || (session->isEditable() && session->selectedSlot() > 0));
    };
    QObject::connect(session, &PaletteSession::changed, picker, showPicker);
    QObject::connect(&shell, &Shell::viewChanged, picker, showPicker);

    auto* details = new SlotDetails(*session);
    shell.addInspectorPage({"slot", "Slot", {}, [session] { return session->selectedSlot() >= 0; }}, details);
    QObject::connect(shell.command("slot.rename"), &QAction::triggered, details, [&shell, details] {
        shell.showDock("slot");
        details->editName();
    });
}

} // namespace wolf
