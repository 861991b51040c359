#include "app/widgets/setting_control.h"

#include "app/widgets/controls.h"
#include "core/settings/settings_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace wolf {
namespace {

const QString mixedValues = QStringLiteral("Mixed");

} // namespace

QWidget* addSettingControl(QFormLayout& form, const Setting& setting, const QString& idPrefix,
                           const std::function<void(const QString&)>& commit) {
    QWidget* control = nullptr;
    if (setting.control == Setting::Control::Choice) {
        QComboBox* box = calmComboBox({}, {});
        box->setPlaceholderText(mixedValues);
        QObject::connect(box, &QComboBox::textActivated, box, commit);
        form.addRow(setting.label, control = box);
    } else if (setting.control == Setting::Control::Switch) {
        auto* box = new QCheckBox(setting.label);
        QObject::connect(box, &QCheckBox::clicked, box, [commit](bool on) { commit(on ? "true" : "false"); });
        form.addRow(control = box);
    } else {
        auto* line = new QLineEdit;
        QObject::connect(line, &QLineEdit::editingFinished, line, [commit, line] {
            if (!line->isModified())
                return;
            line->setModified(false);
            commit(line->text().trimmed());
        });
        form.addRow(setting.label, control = line);
    }
    control->setObjectName(idPrefix + setting.key);
    control->setAccessibleName(setting.label);
    control->setToolTip(plainToolTip(setting.tip + "\nIn assets.toml: " + setting.key));
    return control;
}

void showSettingValue(QWidget& control, const Setting& setting, const std::optional<QString>& value, Typing typing,
                      const QStringList& moreChoices) {
    if (auto* box = qobject_cast<QComboBox*>(&control)) {
        QStringList choices = setting.choices + moreChoices;
        if (value && !choices.contains(*value))
            choices << *value;
        setItems(*box, choices);
        box->setCurrentIndex(value ? static_cast<int>(choices.indexOf(*value)) : -1);
    } else if (auto* check = qobject_cast<QCheckBox*>(&control)) {
        check->setCheckState(!value ? Qt::PartiallyChecked : *value == "true" ? Qt::Checked : Qt::Unchecked);
        check->setTristate(!value);
    } else if (auto* line = qobject_cast<QLineEdit*>(&control)) {
        line->setPlaceholderText(value ? setting.placeholder : mixedValues);
        if (line->isModified() && typing == Typing::Keep)
            return;
        line->setText(value.value_or(QString()));
        if (!line->hasFocus())
            line->setCursorPosition(0);
    }
}

} // namespace wolf
