#include "app/features/drawing/outline_dialog.h"

#include "app/features/drawing/exported_frame.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/form_dialog.h"
#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "core/edit/inks.h"

#include <QCheckBox>

#include <algorithm>

namespace wolf {
namespace {

Points outlineOf(const Studio& studio, const Picture& frame, OutlineStyle style) {
    return outlinePoints(studio.document.colouring().regionsOf(frame), studio.marquee.paintable(), style);
}

Picture withForeground(const Studio& studio, const Picture& frame, const Points& points) {
    return painted(frame, points, studio.document.colouring().inkOf(studio.paintBox.paint(Well::Foreground)));
}

/// Shows the outlined frame, and says what is amiss with it.
Verdict previewOutline(const Studio& studio, PixelView& preview, OutlineStyle style, bool everyFrame) {
    if (!studio.document.editable())
        return {"The sprite can no longer be drawn on."};
    const Picture& frame = studio.document.frame();
    const Points points = outlineOf(studio, frame, style);
    const Picture outlined = withForeground(studio, frame, points);
    preview.setImage(imageOf(asExported(studio, studio.document.frameNumber(), outlined)));
    if (!style.inside && studio.document.colouring().inkOf(studio.paintBox.paint(Well::Foreground)) == Ink{})
        return {"The foreground is transparent. Cancel, and choose the outline's colour first."};
    const bool fits = std::ranges::all_of(points, [&frame](Point point) { return frame.size.contains(point); });
    const QString note = fits ? "The outline has the foreground's colour."
                              : "The art touches the edge, where the outline has no room. Canvas Size makes some.";
    if (outlined == frame && !everyFrame)
        return {fits ? "There is nothing to outline here." : note};
    return {{}, note};
}

} // namespace

void outlineByDialog(Studio& studio) {
    DrawingDocument& document = studio.document;
    FormDialog dialog(&studio.shell, "Outline");
    auto* preview = new PixelView;
    preview->setObjectName("outline.preview");
    preview->setAccessibleName("The outlined frame");
    preview->setFocusPolicy(Qt::NoFocus);
    preview->setFixedHeight(2 * usualSpriteSide + 10);
    dialog.rows().addRow(preview);
    const QCheckBox* inside = dialog.addOption("inside", "&Inside: recolour the art's own edge", false);
    const QCheckBox* corners = dialog.addOption("corners", "&Square corners", false);
    QCheckBox* everyFrame = dialog.addOption("everyFrame", "&Every frame", false);
    everyFrame->setEnabled(document.strip().count() > 1);
    const auto style = [&] {
        return OutlineStyle{inside->isChecked(), corners->isChecked(), studio.paintBox.options().tiled};
    };
    const QString id = document.id();
    if (!dialog.ask([&] { return previewOutline(studio, *preview, style(), everyFrame->isChecked()); }) ||
        !document.editable() || document.id() != id)
        return;
    const auto outlined = [&](const Picture& frame) {
        return withForeground(studio, frame, outlineOf(studio, frame, style()));
    };
    if (everyFrame->isChecked()) {
        Strip strip = document.strip();
        std::ranges::transform(strip.frames, strip.frames.begin(), outlined);
        document.commit("Outline", strip);
    } else {
        document.commitFrame("Outline", outlined(document.frame()));
    }
}

} // namespace wolf
