#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace wolf {

class EffectSession;
class Shell;

/// The inspector's page for effects: the presets, the current sprite's effects, and the controls of the shown one.
class EffectsPanel : public QWidget {
public:
    EffectsPanel(Shell& shell, EffectSession& session);

protected:
    void showEvent(QShowEvent* /*event*/) override { setInSight(true); }
    void hideEvent(QHideEvent* /*event*/) override { setInSight(false); }

private:
    /// A click on the sprite chooses the effect's slots only while they can be seen here.
    void setInSight(bool inSight);
    void refresh();
    void showPlaces();

    EffectSession& m_session;
    QWidget* m_chooserRow;
    QComboBox* m_chooser;
    QWidget* m_details;
    QComboBox* m_place;
    QCheckBox* m_variant;
    QLabel* m_fault;
    QLabel* m_hint;
    bool m_inSight = false;
};

} // namespace wolf
