#include "app/features/effects/effect_controls.h"

#include "app/features/effects/effect_session.h"
#include "app/widgets/colour_editor.h"
#include "app/widgets/controls.h"
#include "app/widgets/swatch_view.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/model/hex_text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QToolButton>

namespace wolf {
namespace {

enum EffectKind { Still, Fade, Cycle };

constexpr int slowestPaceMs = 8000;

class EffectSlotView : public SwatchView {
public:
    explicit EffectSlotView(std::function<void(int cell)> switchRamp)
        : SwatchView("effects.slots", "Slots that the effect changes", Choice::Keep, 16, {17, 18}),
          m_switchRamp(std::move(switchRamp)) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (const int cell = positionAt(event->pos()); cell >= 0 && event->modifiers().testFlag(Qt::ShiftModifier))
            m_switchRamp(cell);
        else
            SwatchView::mousePressEvent(event);
    }

private:
    std::function<void(int)> m_switchRamp;
};

QSpinBox* paceField(const QString& id, const QString& title, int least, int most, const QString& unit) {
    QSpinBox* field = numberField(least, most);
    field->setObjectName(id);
    field->setAccessibleName(title);
    field->setToolTip(title);
    field->setSuffix(unit);
    field->setKeyboardTracking(false);
    return field;
}

void showNumber(QSpinBox& field, int value) {
    const QSignalBlocker quiet(field);
    if (field.value() != value)
        field.setValue(value);
}

} // namespace

EffectControls::EffectControls(EffectSession& session)
    : m_session(session), m_grid(new QGridLayout), m_sliders("effects", *m_grid),
      m_slotView(new EffectSlotView([this](int cell) { m_session.switchSlot(m_slotOfCell[cell], true); })),
      m_slotText(plainLabel("effects.slotText")), m_tint(new ColourButton("effects.tint", "The colour to tint with")),
      m_amount(new NumberSlider("effects.amount", "Amount of tint", 0, 100, "%")),
      m_kind(calmComboBox("effects.kind", "How it plays")),
      m_steps(paceField("effects.steps", "Palettes in the fade", 2, Effect::mostSteps, " steps")),
      m_pace(paceField("effects.pace", "How long each step lasts", 1, slowestPaceMs, " ms")),
      m_over(calmComboBox("effects.over", "The effect whose colours it starts from")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(makeSlotRow());
    column->addWidget(m_slotView);
    column->addLayout(m_grid);
    column->addLayout(makePaceRow());
    column->addWidget(m_over);
    connect(m_over, &QComboBox::activated, this, [this](int row) {
        const QString name = m_over->itemData(row).toString();
        m_session.edit("Lay effect over", [&](Effect& effect) { effect.over = name; });
    });
    m_grid->setVerticalSpacing(1);
    addTintRow();
    bind(m_sliders.hue, "Change hue", &Effect::hue);
    bind(m_sliders.saturation, "Change saturation", &Effect::saturation);
    bind(m_sliders.lightness, "Change lightness", &Effect::lightness);
    bind(m_amount, "Change tint", &Effect::amount);
    connect(&session, &EffectSession::changed, this, &EffectControls::refresh);
}

QLayout* EffectControls::makeSlotRow() {
    auto* all = new QToolButton;
    all->setObjectName("effects.allSlots");
    all->setText("All");
    all->setToolTip("Change every slot");
    all->setAutoRaise(true);
    connect(all, &QToolButton::clicked, this, [this] { m_session.chooseSlots(m_slotOfCell); });
    connect(m_slotView, &SwatchView::chosen, this, [this] {
        QList<int> chosen = m_slotView->selection();
        for (int& cell : chosen)
            cell = m_slotOfCell[cell];
        m_session.chooseSlots(chosen);
    });
    connect(m_slotView, &SwatchView::rightClicked, this, [this](int cell) {
        const int slot = m_slotOfCell[cell];
        pickColour(m_slotView, m_session.exactColour(slot).value_or(m_session.colours().colourOf(slot)),
                   [this, slot](std::optional<Rgb> colour) { m_session.setExactColour(slot, colour); });
    });
    m_slotText->setForegroundRole(QPalette::PlaceholderText);
    m_slotText->setToolTip("Click a colour in the picture, or a slot here, to add it or take it out.\n"
                           "Shift+click takes its whole ramp. Right-click a slot to give it an exact colour.");
    auto* row = new QHBoxLayout;
    row->addWidget(m_slotText, 1);
    row->addWidget(all);
    return row;
}

void EffectControls::addTintRow() {
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel("Tint"));
    row->addWidget(m_tint);
    m_tint->setFixedSize(30, 20);
    m_grid->addLayout(row, 3, 0);
    m_grid->addWidget(m_amount, 3, 1);
    connect(m_tint, &QAbstractButton::clicked, this, [this] {
        pickColour(m_tint, m_session.current()->effect.tint.value_or(Rgb{220, 40, 40}),
                   [this](std::optional<Rgb> colour) {
                       m_session.edit("Change tint", [colour](Effect& effect) {
                           // A full tint would leave one flat colour.
                           effect.amount = !colour ? Effect().amount : effect.tint ? effect.amount : 50;
                           effect.tint = colour;
                       });
                   });
    });
}

QLayout* EffectControls::makePaceRow() {
    m_kind->addItems({"One step", "Fade", "Cycle"});
    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        m_session.edit("Change effect", [kind](Effect& effect) {
            effect.steps = kind == Fade ? std::optional(effect.steps.value_or(usualFadeSteps)) : std::nullopt;
            effect.cycle = kind == Cycle;
            if (kind == Still)
                effect.msPerFrame.reset();
        });
    });
    connect(m_steps, &QSpinBox::valueChanged, this,
            [this](int steps) { m_session.edit("Change steps", [steps](Effect& effect) { effect.steps = steps; }); });
    connect(m_pace, &QSpinBox::valueChanged, this,
            [this](int ms) { m_session.edit("Change pace", [ms](Effect& effect) { effect.msPerFrame = ms; }); });
    auto* row = new QHBoxLayout;
    row->addWidget(m_kind, 1);
    row->addWidget(m_steps);
    row->addWidget(m_pace);
    return row;
}

void EffectControls::bind(NumberSlider* slider, const QString& label, int Effect::*member) {
    connect(slider, &NumberSlider::dragStarted, &m_session, &EffectSession::beginDrag);
    connect(slider, &NumberSlider::dragFinished, &m_session, &EffectSession::endDrag);
    connect(slider, &NumberSlider::chosen, this, [this, label, member](int value) {
        m_session.edit(label, [=](Effect& effect) { effect.*member = value; });
    });
}

void EffectControls::pickColour(QWidget* under, Rgb colour, const std::function<void(std::optional<Rgb>)>& choose) {
    auto* popup = new QFrame(this, Qt::Popup);
    popup->setObjectName("effects.picker");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto* editor = new ColourEditor;
    editor->setColour(pack(colour));
    editor->setOldColour(pack(colour));
    auto* none = new QPushButton("None");
    none->setObjectName("effects.noColour");
    auto* column = new QVBoxLayout(popup);
    column->addWidget(editor, 1);
    column->addWidget(none, 0, Qt::AlignRight);
    connect(editor, &ColourEditor::dragStarted, &m_session, &EffectSession::beginDrag);
    connect(editor, &ColourEditor::dragFinished, &m_session, &EffectSession::endDrag);
    connect(popup, &QObject::destroyed, &m_session, &EffectSession::endDrag, Qt::QueuedConnection);
    connect(editor, &ColourEditor::chosen, this, [choose](Rgb565 chosen) { choose(expand(chosen)); });
    connect(none, &QPushButton::clicked, this, [choose, popup] {
        popup->close();
        choose(std::nullopt);
    });
    popup->resize(300, 280);
    const QRect room = screen()->availableGeometry();
    const QPoint corner = under->mapToGlobal(under->rect().bottomLeft());
    const bool fitsBelow = corner.y() + popup->height() <= room.bottom();
    popup->move(std::min(corner.x(), room.right() - popup->width()),
                fitsBelow ? corner.y() : corner.y() - under->height() - popup->height());
    popup->show();
}

void EffectControls::refresh() {
    const PlacedEffect* placed = m_session.current();
    if (!placed)
        return;
    const Effect& effect = placed->effect;
    m_sliders.hue->setValue(effect.hue);
    m_sliders.saturation->setValue(effect.saturation);
    m_sliders.lightness->setValue(effect.lightness);
    m_tint->setColour(effect.tint ? std::optional(pack(*effect.tint)) : std::nullopt);
    m_amount->setValue(effect.tint ? effect.amount : 0);
    m_amount->setEnabled(effect.tint.has_value());
    m_kind->setCurrentIndex(effect.cycle ? Cycle : effect.steps ? Fade : Still);
    m_steps->setVisible(effect.steps.has_value());
    m_pace->setVisible(effect.plays());
    showNumber(*m_steps, effect.steps.value_or(usualFadeSteps));
    showNumber(*m_pace, effect.msPerFrame.value_or(defaultFrameMs));
    showUnder();
    showSlots();
}

void EffectControls::showUnder() {
    const QString over = m_session.current()->effect.over;
    QStringList names = QStringList{QString()} + m_session.possibleUnder();
    if (!names.contains(over))
        names << over;
    QStringList texts;
    for (const QString& name : names)
        texts << (name.isEmpty() ? "Over the plain colours" : "Over " + name);
    setItems(*m_over, texts);
    for (int row = 0; row < names.size(); ++row)
        m_over->setItemData(row, names[row]);
    m_over->setCurrentIndex(static_cast<int>(names.indexOf(over)));
    m_over->setVisible(names.size() > 1);
}

void EffectControls::showSlots() {
    const SpriteColours sprite = m_session.colours();
    const std::optional<EffectColours> shown = m_session.workspace().view().currentEffect();
    const bool showsResult = shown && shown->ticksPerStep == 0;
    m_slotOfCell = sprite.definedSlots();
    std::vector<SwatchCell> cells;
    for (const int slot : m_slotOfCell) {
        const Rgb colour = showsResult ? expand(shown->steps.front()[slot]) : sprite.colourOf(slot);
        const bool isExact = m_session.exactColour(slot).has_value();
        cells.push_back({.colour = opaque(colour),
                         .tip = QString("Slot %1, %2").arg(slot).arg(hexText(sprite.colourOf(slot)).toUpper()) +
                                (isExact ? ", set to " + hexText(colour).toUpper() : QString()),
                         .badge = isExact ? "=" : ""});
    }
    m_slotView->setCells(std::move(cells));
    QList<int> chosen = m_session.chosenSlots();
    m_slotText->setText((m_session.current()->effect.chosen.empty() ? "All slots" : counted(chosen.size(), "slot")) +
                        ". Click colours; Shift takes a ramp.");
    for (int& slot : chosen)
        slot = static_cast<int>(m_slotOfCell.indexOf(slot));
    m_slotView->setSelection(chosen);
}

} // namespace wolf
