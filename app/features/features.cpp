#include "app/features/features.h"

#include "app/features/adventure/adventure.h"
#include "app/features/assets/tree_panel.h"
#include "app/features/boxes/boxes_feature.h"
#include "app/features/checking/question_dialog.h"
#include "app/features/cutting/cutting.h"
#include "app/features/drawing/drawing.h"
#include "app/features/effects/effects_feature.h"
#include "app/features/history/history.h"
#include "app/features/overview/overview.h"
#include "app/features/palette/files/palette_file_commands.h"
#include "app/features/palette/palette_feature.h"
#include "app/features/preview/preview_feature.h"
#include "app/features/problems/problems_panel.h"
#include "app/features/problems/status_bar.h"
#include "app/features/scenes/device_tab.h"
#include "app/features/settings/settings_panel.h"
#include "app/features/switching/switching.h"
#include "app/features/tasks/tasks.h"
#include "app/features/timeline/timeline.h"
#include "app/features/window/projects.h"
#include "app/features/window/window_commands.h"
#include "app/shell/shell.h"

namespace wolf {

// The order is that of the tabs and the menu items.
void installFeatures(Shell& shell) {
    // Files and the tree
    restoreTheme();
    installProjects(shell);
    installHistory(shell);
    installQuestionDialog(shell);
    installTree(shell);
    installCuttingCommands(shell);

    // Palette and colour
    installPalette(shell);

    // Preview, device view, gallery, settings, timeline and effects
    installPreview(shell, makeDeviceTab);
    installSettings(shell);
    installTimeline(shell);
    installEffects(shell);

    // Drawing
    installDrawing(shell);

    // Cutting, and hit boxes
    installCutView(shell);
    installBoxes(shell);

    // Reviewing the whole game
    installOverview(shell);

    // Palette files and pictures for other programs
    installPaletteFiles(shell);

    // Problems
    installProblems(shell);
    installStatusBar(shell);
    installSwitching(shell);

    // Tasks and index.json
    installTasks(shell);
    installAdventure(shell);

    // The window itself
    installWindowCommands(shell);
    shell.restoreLayout();
}

} // namespace wolf
