#include "app/features/drawing/drawing.h"

#include "app/features/drawing/draw_commands.h"
#include "app/features/drawing/paint_controls.h"
#include "app/features/drawing/source_commands.h"
#include "app/features/drawing/strokes.h"
#include "app/features/drawing/studio.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"
#include "core/base/text.h"

namespace wolf {

void installDrawing(Shell& shell) {
    auto* studio = new Studio(shell);
    studio->setParent(&shell);
    addSourceCommands(*studio);
    addDrawCommands(*studio, *new Strokes(shell.canvasPage().canvas(), *studio), *optionBar("Tool options"));
    addPaintsPage(*studio);
    shell.canvasPage().addBanner(makeSourceBanner(*studio));
    QObject::connect(&studio->marquee, &Marquee::overhung, &shell, [&shell](int pixels) {
        shell.showStatus("The file has no room for " + counted(pixels, "pixel") +
                         " past the edge. They can be moved back until you deselect or paint on that frame.");
    });
}

} // namespace wolf
