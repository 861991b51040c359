#pragma once

#include "app/features/effects/presets.h"
#include "app/features/effects/sprite_colours.h"

#include <QObject>

namespace wolf {

class Workspace;

/// The current sprite's effects as the panel and the commands share them, and the edits of the shown one.
class EffectSession : public QObject {
    Q_OBJECT

public:
    explicit EffectSession(Workspace& workspace);

    Workspace& workspace() const { return m_workspace; }
    /// Why the current sprite cannot have effects; empty when it can.
    QString obstacle() const;
    const std::vector<PlacedEffect>& effects() const { return m_effects; }
    /// The shown effect, as far as a drag has taken it.
    const PlacedEffect* current() const { return m_current ? &*m_current : nullptr; }
    /// Only without an obstacle(), and until the project changes.
    SpriteColours colours() const;
    /// Why the shown effect gives no colours, if it does not.
    QString fault() const;
    /// Where the shown effect is, and may go.
    std::vector<EffectPlace> places() const;
    /// The names of the effects that the shown one can lie over.
    QStringList possibleUnder() const;
    QString nameFault(const QString& name) const;

    /// Ends the shown effect to make way for another, and keeps the variant unless that is the other.
    void makeWayFor(const QString& name);
    void add(Preset preset);
    /// Code may use its symbol from now on, so its name no longer follows its colour.
    void keepName() { m_newColour.clear(); }
    void rename(const QString& name);
    void remove();
    void moveTo(const EffectPlace& place);
    bool isVariant() const;
    void setIsVariant(bool isVariant);

    /// Between these two, edit() only shows its result. The end writes it, as one undo step.
    void beginDrag();
    void endDrag();
    void edit(const QString& label, const std::function<void(Effect&)>& change);

    /// The slots that it changes, in its order.
    QList<int> chosenSlots() const;
    void chooseSlots(const QList<int>& chosen);
    /// Adds a slot or its ramp, or takes it out. The first click narrows "all" down, and a ramp replaces a preset's
    /// guess.
    void switchSlot(int slot, bool withRamp);
    std::optional<Rgb> exactColour(int slot) const;
    void setExactColour(int slot, std::optional<Rgb> colour);

signals:
    void changed();
    void refused(const QString& why);

private:
    void refresh();
    const PlacedEffect* written() const;
    void write(const QString& label, PlacedEffect edited);
    QString freeName(const QString& wish, const QString& ownName) const;
    std::vector<SlotName> namesOf(const QList<int>& chosen, const EffectPlace& place) const;

    Workspace& m_workspace;
    QString m_asset;
    std::vector<PlacedEffect> m_effects;
    std::optional<PlacedEffect> m_current;
    std::optional<QString> m_dragLabel;
    QString m_guessed;   ///< the effect whose slots a preset has chosen
    QString m_newColour; ///< a recolour that no code can use yet, as it was never saved: its name follows its colour
};

} // namespace wolf
