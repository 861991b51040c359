#include "app/features/cutting/grid_form.h"

#include "app/widgets/controls.h"
#include "app/widgets/setting_control.h"
#include "core/base/limits.h"
#include "core/changes/assets/cut_edits.h"
#include "core/settings/settings_table.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace wolf {

GridForm::GridForm() : m_form(new QFormLayout(this)) {
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addSetting("kind");
    m_width = addNumber("width", "Cell width", 1, limits::canvasSide, [this](AssetSettings& settings, int width) {
        assignCellSize(settings, {width, m_height->value()});
    });
    m_height = addNumber("height", "Cell height", 1, limits::canvasSide, [this](AssetSettings& settings, int height) {
        assignCellSize(settings, {m_width->value(), height});
    });
    m_margin = addNumber("margin", "Margin", 0, limits::canvasSide,
                         [](AssetSettings& settings, int margin) { settings.margin = margin; });
    m_spacing = addNumber("spacing", "Spacing", 0, limits::canvasSide,
                          [](AssetSettings& settings, int spacing) { settings.spacing = spacing; });
    m_frames = addNumber("frames", "Frames", 0, limits::frames, [this](AssetSettings& settings, int frames) {
        if (frames > 0)
            settings.declared.frames = frames;
        else
            assignCellSize(settings, {m_width->value(), m_height->value()});
    });
    m_frames->setSpecialValueText("all cells");
    addSetting("transparent");
}

QSpinBox* GridForm::addNumber(const QString& key, const QString& label, int least, int most, const Assign& assign) {
    QSpinBox* field = numberField(least, most);
    field->setObjectName("cut." + key);
    field->setKeyboardTracking(false);
    m_form->addRow(label, field);
    const auto editOf = [assign](int value) {
        return [assign, value](AssetSettings& settings) { assign(settings, value); };
    };
    connect(field->findChild<QLineEdit*>(), &QLineEdit::textEdited, this,
            [this, editOf, least, most](const QString& text) {
                if (const int value = text.toInt(); value >= least && value <= most)
                    emit tried(editOf(value));
            });
    connect(field, &QSpinBox::valueChanged, this,
            [this, editOf, label](int value) { emit entered(label.toLower(), editOf(value)); });
    return field;
}

void GridForm::addSetting(const QString& key) {
    const Setting* field = findSetting(key);
    m_controls.emplace_back(field, addSettingControl(*m_form, *field, "cut.", [this, field](const QString& value) {
                                if (AssetSettings typed; !field->parse(typed, value)) {
                                    emit refused('"' + value + "\" was not taken. " + field->tip);
                                    return;
                                }
                                emit entered(field->key, [field, value](AssetSettings& settings) {
                                    const std::optional<AssetKind> before = settings.kind;
                                    field->parse(settings, value);
                                    const bool single = kindOf(settings.kind).hasOneFrame;
                                    if (single && settings.kind != before) {
                                        settings.declared.size.reset();
                                        settings.declared.frames.reset();
                                        settings.margin = settings.spacing = 0;
                                        settings.clips.clear();
                                    }
                                });
                            }));
}

void GridForm::showSettings(const AssetSettings& settings, Size cell, bool hasGrid) {
    const Size size = settings.declared.size.value_or(cell);
    for (const auto& [field, value] :
         {std::pair(m_width, size.width), std::pair(m_height, size.height), std::pair(m_margin, settings.margin),
          std::pair(m_spacing, settings.spacing), std::pair(m_frames, settings.declared.frames.value_or(0))}) {
        const QSignalBlocker quiet(field);
        if (field->value() != value)
            field->setValue(value);
        field->setEnabled(hasGrid);
    }
    for (const auto& [field, control] : m_controls)
        showSettingValue(*control, *field, field->text(settings), control->hasFocus() ? Typing::Keep : Typing::Drop);
}

} // namespace wolf
