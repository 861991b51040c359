#pragma once

#include "core/edit/slot_ops.h"
#include "core/model/aspect.h"
#include "core/project/project.h"

#include <QObject>

namespace wolf {

class Workspace;

/// The inspected palette as the palette docks and commands share it, and the edits of its selected slot.
class PaletteSession : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Nothing,   ///< no sprite and no palette
        Auto,      ///< the current sprite's own colours
        Missing,   ///< the current sprite names a palette that isn't there
        Unmanaged, ///< read-only
        Editable,
    };

    PaletteSession(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    Mode mode() const { return m_mode; }
    bool isEditable() const { return m_mode == Mode::Editable; }
    /// Of the palette's file; empty when it has none.
    const QString& path() const { return m_path; }
    /// An auto palette is shown as one with no name.
    const Palette& palette() const { return m_palette; }
    /// None for slot 0 and for undefined slots.
    const Slot* entry(int slot) const;
    int selectedSlot() const;

    /// Pixels in all frames of the current sprite; -1 when it does not use this palette.
    int pixelsOf(int slot) const;
    /// -1 for an auto palette, and until they are counted.
    int spritesOf(int slot) const;
    bool isUnused(int slot) const;

    /// In the order of choosing; the last is selectedSlot().
    QList<int> selection() const;
    void select(QList<int> chosen);

    /// Whether a new colour makes the art be matched afresh, rather than recolouring it.
    bool rematches() const { return m_rematches; }
    void setRematches(bool rematches);

    /// Defines the selected slot when it is empty.
    void setColour(Rgb colour);
    /// By slot, in one step. A slot that is defined keeps its name.
    void setColours(const QString& label, const std::map<int, NamedColour>& colours);
    void restoreArtColour();
    void setName(const QString& name);
    /// What is wrong with this enumerator for the selected slot, if anything.
    QString enumeratorFault(const QString& enumerator) const;
    void setEnumerator(const QString& enumerator);
    /// In the selected slot when that is empty, else in the first free one.
    void add();
    void clear();
    /// False unless the lowest and the highest selected slot are defined, and have a slot between them.
    bool fillRamp();
    void move(int from, int to);

signals:
    void changed();
    /// For the status bar.
    void said(const QString& text);

private:
    void refresh();
    void startCountingSprites();
    void countSprites();
    Palette withColour(const Palette& palette, int slot, Rgb colour) const;
    bool write(const QString& label, const Palette& palette, Aspects meant = Aspect::Colours);
    void define(const QString& label, int slot, Rgb colour, const QString& name);
    QSet<QString> taken() const;

    Workspace& m_workspace;
    Mode m_mode = Mode::Nothing;
    QString m_path;
    Palette m_palette;
    bool m_rematches = false;
    bool m_mendsSlot = false;

    /// A slot that was just added has no art yet, so its key, name and enumerator follow its colour.
    /// This holds the name that was typed for it, if any.
    std::optional<QString> m_newSlot;

    using Counts = std::array<int, slotCount>;
    std::optional<Counts> m_pixels;
    std::optional<Counts> m_sprites;
    Counts m_spritesSoFar{};
    QStringList m_uncounted;
};

} // namespace wolf
