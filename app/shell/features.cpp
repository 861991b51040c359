#include "app/shell/features.h"

#include "app/preview/preview_feature.h"
#include "app/shell/shell.h"

namespace wolf {

// The order is that of the tabs and the menu items.
void installFeatures(Shell& shell) {
    // Files and the tree

    // Palette and colour

    // Preview, device view, gallery, settings and timeline
    installPreview(shell);

    // Drawing

    // Palette files and pictures for other programs

    // Problems

    // Tasks and index.json

    // The window itself
    shell.restoreLayout();
}

} // namespace wolf
