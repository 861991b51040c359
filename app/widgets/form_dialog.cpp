#include "app/widgets/form_dialog.h"

#include "app/widgets/controls.h"
#include "core/base/failure.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSpinBox>

namespace wolf {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_rows(new QFormLayout), m_message(wrappedLabel("formMessage")),
      m_buttons(QDialogButtonBox::Ok | QDialogButtonBox::Cancel) {
    setWindowTitle(title);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    acceptButton().setText(acceptText);
    auto* column = new QVBoxLayout(this);
    column->addStrut(400);
    column->addLayout(m_rows, 1);
    column->addWidget(m_message);
    connect(&m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(&m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addText(const QString& id, const QString& label, const QString& text) {
    return addField(id, label, new QLineEdit(text));
}

QSpinBox* FormDialog::addNumber(const QString& id, const QString& label, int value, int least, int most) {
    QSpinBox* field = addField(id, label, numberField(least, most));
    // Text that is no valid number changes no value.
    connect(field->findChild<QLineEdit*>(), &QLineEdit::textEdited, this, &FormDialog::recheck);
    connect(field, &QSpinBox::editingFinished, this, &FormDialog::recheck);
    field->setValue(value);
    return field;
}

QCheckBox* FormDialog::addOption(const QString& id, const QString& text, bool ticked) {
    QCheckBox* box = addField(id, {}, new QCheckBox(text));
    box->setChecked(ticked);
    return box;
}

QLabel* FormDialog::addNote(const QString& text) {
    QLabel* note = wrappedLabel({}, text);
    note->setForegroundRole(QPalette::PlaceholderText);
    m_rows->addRow(QString(), note);
    return note;
}

void FormDialog::watch(const QString& id, QWidget* field) {
    field->setObjectName(id);
    m_fields << field;
}

QPushButton& FormDialog::acceptButton() const {
    return *m_buttons.button(QDialogButtonBox::Ok);
}

QPushButton* FormDialog::addAcceptButton(const QString& text) {
    return m_buttons.addButton(text, QDialogButtonBox::AcceptRole);
}

bool FormDialog::ask(std::function<Verdict()> check) {
    m_check = check ? std::move(check) : [] { return Verdict(); };
    // Only now, so that the buttons come last for Tab, and the check after the caller's own connections.
    layout()->addWidget(&m_buttons);
    acceptButton().setDefault(true);
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("recheck()"));
    for (const QWidget* field : std::as_const(m_fields)) {
        if (const QMetaProperty value = field->metaObject()->userProperty(); value.hasNotifySignal())
            connect(field, value.notifySignal(), this, slot);
    }
    recheck();
    const bool accepted = exec() == Accepted;
    m_check = {};
    return accepted;
}

void FormDialog::recheck() {
    if (!m_check)
        return;
    Verdict verdict;
    try {
        verdict = m_check();
    } catch (const Failure& failure) {
        verdict.fault = sentence(failure.diagnostic().message);
    }
    for (QWidget* field : std::as_const(m_fields)) {
        const auto* number = qobject_cast<const QSpinBox*>(field);
        if (number && !number->hasAcceptableInput())
            verdict.fault = QString("Type a number from %1 to %2.").arg(number->minimum()).arg(number->maximum());
    }
    const bool sound = verdict.fault.isEmpty();
    m_message->setText(sound ? verdict.note : verdict.fault);
    setTone(*m_message, sound ? Tone::MutedText : Tone::Error);
    for (QAbstractButton* button : m_buttons.buttons())
        button->setEnabled(sound || m_buttons.buttonRole(button) != QDialogButtonBox::AcceptRole);
    // A window does not grow by itself for text that wraps.
    if (isVisible() && m_message->heightForWidth(m_message->width()) > m_message->height())
        resize(width(), std::max(height(), heightForWidth(width())));
}

} // namespace wolf
