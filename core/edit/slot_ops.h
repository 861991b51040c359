#pragma once

#include "core/model/palette.h"

#include <QSet>

#include <span>
#include <vector>

/// Edits of a palette's slots, as functions on values. Slots are 1 to 31. `taken` holds the C++ names that other
/// palettes use (see takenNames); new enumerators avoid them.
namespace wolf {

struct NamedColour {
    Rgb rgb;
    QString name; ///< empty: named by colourName()
};

/// The nearest colour that the device can show, as it shows it.
Rgb nearestDeviceColour(Rgb colour);

/// A plain description, such as "Dark Green".
QString colourName(Rgb colour);

/// An enumerator for a colour of this name, which neither `taken` nor a slot other than `slot` has.
QString enumeratorFor(const Palette& palette, int slot, const QString& name, const QSet<QString>& taken);

/// A managed palette with the first 31 colours in slots 1 and up. Its enum and header are derived from `name`.
Palette makePalette(const QString& name, std::span<const NamedColour> colours, const QSet<QString>& taken,
                    const Target& target);

/// A managed copy under another name, with C++ names of its own.
Palette copyPalette(Palette palette, const QString& name, const QSet<QString>& taken, const Target& target);

/// Gives a defined slot a new colour and keeps its key, so that no pixel changes slot.
Palette recolourSlot(Palette palette, int slot, Rgb colour);

/// Gives a defined slot a new colour and makes that its key, so that pixels are matched afresh.
Palette rematchSlot(Palette palette, int slot, Rgb colour);

/// Nudges the `art_rgb` of each slot whose key a lower slot has too, so that every slot can be painted with.
Palette withDistinctKeys(Palette palette);

/// The lowest undefined slot, or 0 when the palette is full.
int firstFreeSlot(const Palette& palette);

/// Defines a slot.
Palette addSlot(Palette palette, int slot, const NamedColour& colour, const QSet<QString>& taken);

Palette clearSlot(Palette palette, int slot);

/// Changes the name alone: game code may use the enumerator.
Palette renameSlot(Palette palette, int slot, const QString& name);

Palette withEnumerator(Palette palette, int slot, const QString& enumerator);

/// Where `slot` ends up when the slot `from` is moved to `to`.
int slotAfterMove(const Palette& palette, int slot, int from, int to);

/// Moves a slot: into an undefined one directly, else the slots between shift by one.
Palette moveSlot(const Palette& palette, int from, int to);

/// Fills the slots between two defined ones with even steps in Oklab. Defined slots are recoloured, or with
/// `rematch` matched afresh; the others are added.
Palette fillRamp(Palette palette, int first, int last, bool rematch, const QSet<QString>& taken);

/// The other slots whose colour on the device is that of `slot`.
std::vector<int> equalSlots(const Palette& palette, int slot);

} // namespace wolf
