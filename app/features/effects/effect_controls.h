#pragma once

#include "app/widgets/number_slider.h"
#include "core/model/colour.h"

#include <functional>
#include <optional>

class QComboBox;
class QLabel;

namespace wolf {

class ColourButton;
class EffectSession;
class SwatchView;
struct Effect;

/// The recipe of the shown effect: its slots, its colours and its pace.
class EffectControls : public QWidget {
public:
    explicit EffectControls(EffectSession& session);

private:
    QLayout* makeSlotRow();
    void addTintRow();
    QLayout* makePaceRow();
    void showUnder();
    void bind(NumberSlider* slider, const QString& label, int Effect::*member);
    /// Opens the picker under a widget. `choose` gets none from its None button.
    void pickColour(QWidget* under, Rgb colour, const std::function<void(std::optional<Rgb>)>& choose);
    void refresh();
    void showSlots();

    EffectSession& m_session;
    QGridLayout* m_grid;
    ColourSliders m_sliders;
    SwatchView* m_slotView;
    QList<int> m_slotOfCell;
    QLabel* m_slotText;
    ColourButton* m_tint;
    NumberSlider* m_amount;
    QComboBox* m_kind;
    QSpinBox* m_steps;
    QSpinBox* m_pace;
    QComboBox* m_over;
};

} // namespace wolf
