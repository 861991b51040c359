#include "app/features/preview/preview_feature.h"

#include "app/features/preview/comparison.h"
#include "app/features/preview/explaining_page.h"
#include "app/features/preview/stage_panel.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/zoom_actions.h"
#include "app/workspace/workspace.h"
#include "core/changes/drawing/drawing.h"

#include <QMenu>

namespace wolf {

void installPreview(Shell& shell) {
    const ViewState& view = shell.workspace().view();
    CanvasPage& page = shell.canvasPage();
    shell.menu(Menu::View)->addMenu("&Zoom")->addActions(makeZoomActions(&shell));
    page.addTool({"tool.inspect", "I&nspect", Qt::Key_A, "inspect"}, page.canvas().inspectingTool(),
                 new Comparison(shell));
    // The tools that draw and cut read the file by themselves.
    shell.addPage("sprite", new ExplainingPage(shell), [&view, &page] {
        const Asset* asset = view.currentAsset();
        const CanvasTool::Kind tool = page.canvas().tool().kind();
        if (asset && asset->givesProduct())
            return tool != CanvasTool::Kind::Draws || !hasDrawableFiles(*asset);
        return asset && !view.currentBuilt().artwork && tool == CanvasTool::Kind::Looks;
    });
    shell.addDock(DockPlace::LeftBottom,
                  {"stage",
                   "In Game",
                   {"sprite"},
                   [&view] { return view.currentAsset() && !view.currentAsset()->givesProduct(); }},
                  new StagePanel(shell));
}

} // namespace wolf
