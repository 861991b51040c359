#pragma once

#include "core/model/converted.h"

#include <QObject>
#include <QTimer>

#include <map>

namespace wolf {

class Document;
struct Asset;

/// The effect named "night" of a sprite that has none, and what a new one starts as.
Effect usualNight();

/// The effect under which sprites are drawn, and how far it has played. Effects are known by name: a sprite's own, or
/// else its palette's.
class ShownEffect : public QObject {
    Q_OBJECT

public:
    explicit ShownEffect(const Document& document);

    /// The colours to draw an asset with now. Every view asks this, and again after coloursChanged().
    DeviceColours coloursOf(const QString& id, const ConvertedAsset& converted, int frame = 0) const;
    /// The effect that they come from, if any.
    std::optional<EffectColours> effectOf(const QString& id, const ConvertedAsset& converted) const;
    /// The one that lies over the asset in its plain colours or in this variant, if any. A variant that is looked at is
    /// none.
    std::optional<EffectColours> overrideOf(const QString& id, const ConvertedAsset& converted,
                                            const QString& variant = {}) const;
    /// Any effect of the asset, shown or not; for its plain colours, or for this variant.
    std::optional<EffectColours> named(const QString& name, const QString& id, const ConvertedAsset& converted,
                                       const QString& variant = {}) const;

    /// The name of the effect that is shown on the current asset; empty for none. It ends when another asset becomes
    /// the current one.
    const QString& name() const { return m_name; }
    void show(const QString& name);
    /// Shows a variant, and keeps it under the effects that are shown next.
    void showVariant(const QString& name);
    /// The variant in which the current asset is drawn; empty for none.
    QString variantOf(const ConvertedAsset& converted) const;
    /// The effect that is shown on every asset that has one of this name, unless name() overrides it. It lies over a
    /// variant.
    const QString& projectWide() const { return m_projectWide; }
    void showProjectWide(const QString& name);

    /// Puts an effect over the current asset's for a moment, as the engine's timed override does.
    void flash(const QString& name, int ticks);

    /// Ticks of the engine since a fade or a cycle began.
    std::int64_t tick() const { return m_tick; }
    void setTick(std::int64_t tick);

    /// Draws with `edited` in place of `written` until the project changes, so that a drag edits no file before it
    /// ends.
    void tryOut(const Effect& written, const Effect& edited);
    void endTryOut();

    /// While this is on, a click on the current sprite emits slotChosen().
    bool choosesSlots() const { return m_choosesSlots; }
    void setChoosesSlots(bool chooses) { m_choosesSlots = chooses; }

    /// ViewState calls these when the current asset changes or is renamed.
    void setCurrentAsset(const QString& id);
    void followRename(const QString& id) { m_current = id; }

signals:
    /// name() or projectWide().
    void changed();
    /// This is emitted after changed(), at each tick and at each step of a drag. Builds reports the changes that edits
    /// make.
    void coloursChanged();
    void slotChosen(int slot, bool withRamp);

private:
    struct TryOut {
        Effect written;
        Effect edited;
    };

    void restart();
    std::optional<EffectColours> ofPalette(const QString& name, const QString& palette) const;
    /// Works an effect out anew, with what is being tried out.
    std::optional<EffectColours> applied(const QString& name, const QString& variant, Effects own, const Asset& asset,
                                         const ConvertedAsset& converted) const;
    Effects withTryOut(Effects effects) const;

    const Document& m_document;
    QString m_current;
    QString m_name;
    QString m_keptVariant;
    QString m_projectWide;
    QString m_flash;
    QTimer m_flashTimer;
    std::int64_t m_tick = 0;
    std::optional<TryOut> m_tryOut;
    bool m_choosesSlots = false;
    /// A cache by palette and effect. Hundreds of thumbnails share one, and a fade may have 256 steps.
    mutable std::map<std::pair<QString, QString>, std::optional<EffectColours>> m_ofPalettes;
};

} // namespace wolf
