#include "app/shell/features.h"

#include "app/drawing/drawing.h"
#include "app/interchange/interchange.h"
#include "app/palette/palette_feature.h"
#include "app/panels/problems_panel.h"
#include "app/panels/status_bar.h"
#include "app/panels/tree_panel.h"
#include "app/preview/preview_feature.h"
#include "app/shell/history.h"
#include "app/shell/projects.h"
#include "app/shell/shell.h"
#include "app/shell/window_commands.h"
#include "app/tasks/tasks.h"

namespace wolf {

// The order is that of the tabs and the menu items.
void installFeatures(Shell& shell) {
    // Files and the tree
    restoreTheme();
    installProjects(shell);
    installHistory(shell);
    installTree(shell);

    // Palette and colour
    installPalette(shell);

    // Preview, device view, gallery, settings and timeline
    installPreview(shell);

    // Drawing
    installDrawing(shell);

    // Palette files and pictures for other programs
    installInterchange(shell);

    // Problems
    installProblems(shell);
    installStatusBar(shell);

    // Tasks and index.json
    installTasks(shell);

    // The window itself
    installWindowCommands(shell);
    shell.restoreLayout();
}

} // namespace wolf
