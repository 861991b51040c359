#include "app/features/palette/colour_picker.h"

#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_adjuster.h"
#include "app/widgets/colour_editor.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace wolf {
namespace {

using Mode = PaletteSession::Mode;

QString hintFor(const PaletteSession& session) {
    if (session.isEditable() && session.selection().size() > 1)
        return "The selected slots change together.";
    if (session.mode() == Mode::Auto)
        return "Chooses the colour to draw with.";
    if (session.mode() == Mode::Unmanaged)
        return "Duplicate this palette to edit it.";
    return session.selectedSlot() == 0 ? "Slot 0 is always transparent." : "Select a slot to change its colour.";
}

} // namespace

ColourPicker::ColourPicker(PaletteSession& session, QWidget* eyedropper)
    : m_session(session), m_editor(new ColourEditor(eyedropper)), m_adjuster(new SlotAdjuster(session)),
      m_recolour(new QCheckBox("Recolour: pixels keep their slots")), m_hint(hintLabel({})) {
    setObjectName("colourPicker");
    m_hint->setObjectName("colourHint");
    m_recolour->setObjectName("recolourSwitch");
    m_recolour->setToolTip("When this is off, each pixel is matched afresh to the nearest colour");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_adjuster, 1);
    layout->addWidget(m_recolour);
    layout->addWidget(m_hint);

    Workspace* workspace = &session.workspace();
    connect(m_editor, &ColourEditor::dragStarted, &workspace->document(), &Document::beginGesture);
    connect(m_editor, &ColourEditor::dragFinished, &workspace->document(), &Document::endGesture);
    connect(m_editor, &ColourEditor::chosen, this, [this](Rgb565 colour) { choose(expand(colour)); });
    connect(m_recolour, &QCheckBox::clicked, this, [this](bool on) { m_session.setRematches(!on); });
    connect(&workspace->view(), &ViewState::colourPicked, this, &ColourPicker::choose);
    connect(&workspace->view(), &ViewState::paintChanged, this, &ColourPicker::refresh);
    connect(&session, &PaletteSession::changed, this, &ColourPicker::refresh);
    refresh();
}

void ColourPicker::refresh() {
    const int slot = m_session.selectedSlot();
    const bool editsSlot = m_session.isEditable() && slot > 0;
    const bool isAuto = m_session.mode() == Mode::Auto;
    const std::pair target(m_session.path(), slot);
    const bool isAnother = std::exchange(m_target, target) != target;
    if (isAuto)
        m_editor->setColour(pack(m_session.workspace().view().paint().colour.rgb()));
    else if (const Slot* entry = m_session.entry(slot))
        m_editor->setColour(pack(entry->rgb));
    if (isAnother)
        m_editor->setOldColour(m_editor->colour());
    m_editor->setEnabled(editsSlot || isAuto);
    const bool editsSeveral = m_session.isEditable() && m_session.selection().size() > 1;
    m_editor->setVisible(!editsSeveral);
    m_adjuster->setVisible(editsSeveral);
    m_recolour->setChecked(!m_session.rematches());
    m_recolour->setVisible(editsSlot || editsSeveral);
    m_hint->setVisible(!editsSlot || editsSeveral);
    m_hint->setText(hintFor(m_session));
}

void ColourPicker::choose(Rgb colour) {
    ViewState& view = m_session.workspace().view();
    if (m_session.mode() == Mode::Auto)
        view.setPaint({std::max(1, view.paint().slot), opaque(colour)});
    else
        m_session.setColour(expand(pack(colour)));
    refresh();
}

} // namespace wolf
