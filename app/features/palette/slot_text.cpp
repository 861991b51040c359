#include "app/features/palette/slot_text.h"

#include "app/features/palette/palette_session.h"
#include "app/widgets/colour_text.h"
#include "core/base/text.h"
#include "core/edit/slot_ops.h"

namespace wolf {
namespace {

const QString separator = QStringLiteral(" · ");

} // namespace

QString slotColourText(const PaletteSession& session, int slot) {
    const QString title = "Slot " + QString::number(slot) + separator;
    const Slot* entry = session.entry(slot);
    if (!entry)
        return title + (slot == 0 ? "always transparent" : "empty");
    return title + "RGB " + rgbText(entry->rgb) + separator + rgb565Text(deviceColours(session.palette())[slot]);
}

QString slotUseText(const PaletteSession& session, int slot) {
    const Slot* entry = session.entry(slot);
    if (!entry && slot != 0)
        return session.isEditable() ? "Pick a colour to fill it." : QString();
    QStringList facts;
    if (session.isUnused(slot)) {
        facts << "Unused";
    } else {
        if (session.pixelsOf(slot) >= 0)
            facts << counted(session.pixelsOf(slot), "pixel") + " here";
        if (session.spritesOf(slot) >= 0)
            facts << "in " + counted(session.spritesOf(slot), "sprite");
    }
    if (entry && entry->artRgb)
        facts << "art " + hexText(entry->key()).toUpper();
    QStringList equal;
    for (const int other : equalSlots(session.palette(), slot))
        equal << QString::number(other);
    if (!equal.isEmpty())
        facts << "same RGB565 as " + equal.join(", ");
    if (entry && !deviceColours(session.palette()).has(slot))
        facts << "the engine draws no pixel for 0x0000";
    return facts.join(separator);
}

QString slotDescription(const PaletteSession& session, int slot) {
    QStringList lines;
    if (const auto& entry = session.palette().entries[slot])
        lines << entry->name << entry->enumerator;
    lines << slotColourText(session, slot) << slotUseText(session, slot);
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace wolf
