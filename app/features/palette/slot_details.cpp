#include "app/features/palette/slot_details.h"

#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_text.h"
#include "app/widgets/controls.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace wolf {
namespace {

QLineEdit* field(const QString& id, const QString& title) {
    auto* edit = new QLineEdit;
    edit->setObjectName(id);
    edit->setAccessibleName(title);
    return edit;
}

} // namespace

SlotDetails::SlotDetails(PaletteSession& session)
    : m_session(session), m_name(field("slotName", "Slot name")), m_enumerator(field("slotEnumerator", "Enumerator")),
      m_facts(wrappedLabel("slotFacts")) {
    m_facts->setAlignment(Qt::AlignTop);
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(8, 8, 8, 6);
    form->addRow("Name", m_name);
    form->addRow("Enumerator", m_enumerator);
    form->addRow(m_facts);

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        m_name->setModified(false);
        m_session.setName(m_name->text().trimmed());
    });
    connect(m_enumerator, &QLineEdit::textEdited, this, &SlotDetails::showFacts);
    connect(m_enumerator, &QLineEdit::editingFinished, this, [this] {
        const QString text = m_enumerator->text().trimmed();
        const bool isValid = m_session.enumeratorFault(text).isEmpty();
        if (!m_enumerator->isModified() || (!isValid && m_enumerator->hasFocus()))
            return;
        m_enumerator->setModified(false);
        if (isValid)
            m_session.setEnumerator(text);
        refresh();
    });
    connect(&session, &PaletteSession::changed, this, &SlotDetails::refresh);
    refresh();
}

void SlotDetails::editName() {
    m_name->setFocus();
    m_name->selectAll();
}

void SlotDetails::refresh() {
    const int slot = m_session.selectedSlot();
    const std::pair shown(m_session.path(), slot);
    const bool isAnother = std::exchange(m_shown, shown) != shown;
    const Slot entry = slot < 0 ? Slot() : m_session.palette().entries[slot].value_or(Slot());
    for (const auto& [edit, text] : {std::pair(m_name, entry.name), std::pair(m_enumerator, entry.enumerator)}) {
        if (isAnother || (!edit->isModified() && edit->text() != text)) {
            edit->setText(text);
            edit->setCursorPosition(0);
        }
        edit->setReadOnly(!m_session.isEditable() || !m_session.entry(slot));
        edit->setEnabled(!text.isEmpty() || !edit->isReadOnly());
    }
    showFacts();
}

void SlotDetails::showFacts() {
    const int slot = m_session.selectedSlot();
    const QString fault = m_session.enumeratorFault(m_enumerator->text().trimmed());
    setTone(*m_facts, fault.isEmpty() ? std::nullopt : std::optional(Tone::Error));
    if (!fault.isEmpty()) {
        m_facts->setText(fault);
    } else if (slot >= 0) {
        m_facts->setText(slotColourText(m_session, slot) + '\n' + slotUseText(m_session, slot));
    }
}

} // namespace wolf
