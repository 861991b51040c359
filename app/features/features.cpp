#include "app/features/features.h"

#include "app/features/adventure/adventure.h"
#include "app/features/anchor/anchor_tool.h"
#include "app/features/assets/tree_panel.h"
#include "app/features/boxes/boxes_feature.h"
#include "app/features/checking/question_dialog.h"
#include "app/features/cutting/cutting.h"
#include "app/features/drawing/drawing.h"
#include "app/features/effects/effects_feature.h"
#include "app/features/fonts/fonts_feature.h"
#include "app/features/help/finder.h"
#include "app/features/help/manual.h"
#include "app/features/history/history.h"
#include "app/features/layers/layers.h"
#include "app/features/maps/map_page.h"
#include "app/features/overview/overview.h"
#include "app/features/palette/files/palette_file_commands.h"
#include "app/features/palette/palette_feature.h"
#include "app/features/preview/preview_feature.h"
#include "app/features/problems/problems_panel.h"
#include "app/features/problems/status_bar.h"
#include "app/features/scenes/scene_page.h"
#include "app/features/settings/settings_panel.h"
#include "app/features/switching/switching.h"
#include "app/features/tasks/tasks.h"
#include "app/features/timeline/timeline.h"
#include "app/features/window/projects.h"
#include "app/features/window/window_commands.h"
#include "app/shell/shell.h"

namespace wolf {

// The order is that of the tools, the inspector's pages and the menu items.
void installFeatures(Shell& shell) {
    // Files and the tree
    restoreTheme();
    installProjects(shell);
    installHistory(shell);
    installQuestionDialog(shell);
    installTree(shell);
    installCuttingCommands(shell);

    // The Sprite workspace, in the order of its tools
    installPreview(shell);
    installTimeline(shell, installLayers);
    installDrawing(shell);
    installAnchor(shell);
    installBoxes(shell);
    installSheetTools(shell);
    installFonts(shell);

    // The Scene workspace and the Library
    installScenes(shell);
    installMaps(shell);
    installOverview(shell);
    installTasks(shell);

    // What every workspace has at the right
    installSettings(shell);
    installPalette(shell);
    installEffects(shell);
    installPaletteFiles(shell);

    // Problems
    installProblems(shell);
    installStatusBar(shell);
    installSwitching(shell);

    // index.json
    installAdventure(shell);

    // The window itself
    installFinder(shell);
    installManual(shell);
    installWindowCommands(shell);
    shell.restoreLayout();
}

} // namespace wolf
