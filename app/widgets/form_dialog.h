#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include <functional>

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace wolf {

/// What a form says under its rows: the fault, or with none the note.
struct Verdict {
    QString fault;
    QString note;
};

/// Rows of fields, a message and buttons. It cannot be accepted while it shows a fault. Each `id` is an object name.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText = "OK");

    /// A field whose changes are checked.
    template <class Field>
    Field* addField(const QString& id, const QString& label, Field* field) {
        watch(id, field);
        m_rows->addRow(label, field);
        return field;
    }
    QLineEdit* addText(const QString& id, const QString& label, const QString& text = {});
    QSpinBox* addNumber(const QString& id, const QString& label, int value, int least, int most);
    QCheckBox* addOption(const QString& id, const QString& text, bool ticked);
    /// Muted text under the field before it.
    QLabel* addNote(const QString& text = {});
    /// For any other content; watch() the fields in it.
    QFormLayout& rows() const { return *m_rows; }
    void watch(const QString& id, QWidget* field);

    QPushButton& acceptButton() const;
    /// A second way to accept.
    QPushButton* addAcceptButton(const QString& text);
    /// Named "formMessage".
    QLabel& message() const { return *m_message; }

    /// Shows the form, and tells whether it was accepted. `check` runs at once and after each change of a field. A
    /// Failure that it throws is a fault.
    bool ask(std::function<Verdict()> check = {});

public slots:
    /// For changes that are not those of a field.
    void recheck();

private:
    QFormLayout* m_rows;
    QLabel* m_message;
    QDialogButtonBox m_buttons; ///< a value, because it has no parent until ask()
    QWidgetList m_fields;
    std::function<Verdict()> m_check;
};

} // namespace wolf
