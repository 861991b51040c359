#include "app/features/effects/effects_panel.h"

#include "app/features/effects/effect_controls.h"
#include "app/features/effects/effect_session.h"
#include "app/features/effects/variant_strip.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/changes/palettes/palette_files.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace wolf {
namespace {

QString placeText(const EffectPlace& place, const Workspace& workspace) {
    if (place.kind == EffectPlace::Kind::Pattern)
        return place.key == u"**" ? "For every sprite" : "For " + place.key;
    if (place.kind == EffectPlace::Kind::Palette)
        return "For " + paletteAt(workspace.project(), place.key)->palette.name;
    return place.key == workspace.view().currentId() ? "For this sprite" : "For its atlas";
}

QHBoxLayout* tightRow(QWidget* parent = nullptr) {
    auto* row = new QHBoxLayout(parent);
    row->setContentsMargins({});
    row->setSpacing(2);
    return row;
}

} // namespace

EffectsPanel::EffectsPanel(Shell& shell, EffectSession& session)
    : m_session(session), m_chooserRow(new QWidget), m_chooser(calmComboBox("effects.chooser", "The shown effect")),
      m_details(new QWidget), m_place(calmComboBox("effects.place", "What has the effect")),
      m_variant(new QCheckBox("Variant")), m_fault(wrappedLabel("effects.fault")), m_hint(hintLabel({})) {
    setObjectName("effectsPanel");
    m_hint->setObjectName("effects.hint");
    m_variant->setObjectName("effects.variant");
    m_variant->setToolTip("Export the sprite in these colours too, under a name of its own.\n"
                          "That leaves the one palette override free for a flash.");
    setTone(*m_fault, Tone::Error);

    QHBoxLayout* presets = tightRow();
    presets->setSpacing(0);
    for (const CommandId id : CommandIds{"effects.add.recolour", "effects.add.flash", "effects.add.night",
                                         "effects.add.black", "effects.add.white", "effects.add.cycle"}) {
        QToolButton* button = actionButton(shell.command(id));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        presets->addWidget(button, button->fontMetrics().horizontalAdvance(button->text()) + 12);
    }
    QHBoxLayout* chooserRow = tightRow(m_chooserRow);
    chooserRow->addWidget(m_chooser, 1);
    for (const CommandId id :
         CommandIds{"effects.try", "effects.everywhere", "effects.copy", "effects.rename", "effects.delete"})
        chooserRow->addWidget(actionButton(shell.command(id)));
    QHBoxLayout* placeRow = tightRow();
    placeRow->setSpacing(8);
    placeRow->addWidget(m_place, 1);
    placeRow->addWidget(m_variant);
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(2);
    details->addLayout(placeRow);
    details->addWidget(m_fault);
    details->addWidget(new EffectControls(session));
    details->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 2, 2);
    column->setSpacing(2);
    column->addLayout(presets);
    column->addWidget(m_chooserRow);
    column->addWidget(m_details, 1);
    column->addWidget(m_hint, 1);
    column->addWidget(new VariantStrip(shell.workspace()));

    connect(m_chooser, &QComboBox::activated, this, [this](int row) {
        m_session.workspace().view().effect().show(row > 0 ? m_chooser->itemText(row) : QString());
    });
    connect(m_place, &QComboBox::activated, this, [this](int row) { m_session.moveTo(m_session.places().at(row)); });
    connect(m_variant, &QCheckBox::clicked, &session, &EffectSession::setIsVariant);
    connect(&session, &EffectSession::changed, this, &EffectsPanel::refresh);
    refresh();
}

void EffectsPanel::setInSight(bool inSight) {
    m_inSight = inSight;
    m_session.workspace().view().effect().setChoosesSlots(m_inSight && m_session.current());
}

void EffectsPanel::refresh() {
    const PlacedEffect* current = m_session.current();
    const QString obstacle = m_session.obstacle();
    QStringList names{"No effect"};
    for (const PlacedEffect& placed : m_session.effects())
        names << placed.effect.name;
    setItems(*m_chooser, names);
    m_chooser->setCurrentIndex(current ? static_cast<int>(names.lastIndexOf(current->effect.name)) : 0);
    m_chooserRow->setVisible(obstacle.isEmpty() && names.size() > 1);
    m_details->setVisible(current != nullptr);
    m_hint->setVisible(!current);
    m_hint->setText(!obstacle.isEmpty() ? obstacle
                    : names.size() > 1
                        ? "Choose an effect to see and change it, or start another above."
                        : "Start an effect above. It follows every later change of the art or the palette.");
    setInSight(m_inSight);
    if (!current)
        return;
    showPlaces();
    m_variant->setChecked(m_session.isVariant());
    const std::optional<EffectColours> shown = m_session.workspace().view().currentEffect();
    const bool plays = current->effect.plays() || (shown && shown->ticksPerStep > 0);
    m_variant->setEnabled(!plays || m_variant->isChecked());
    const QString fault = m_session.fault();
    m_fault->setText(fault.isEmpty() ? fault : sentence(fault));
    m_fault->setVisible(!fault.isEmpty());
}

void EffectsPanel::showPlaces() {
    const std::vector<EffectPlace> places = m_session.places();
    QStringList texts;
    for (const EffectPlace& place : places)
        texts << placeText(place, m_session.workspace());
    setItems(*m_place, texts);
    m_place->setCurrentIndex(static_cast<int>(std::ranges::find(places, m_session.current()->place) - places.begin()));
}

} // namespace wolf
