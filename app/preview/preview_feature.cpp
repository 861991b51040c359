#include "app/preview/preview_feature.h"

#include "app/canvas/zoom_actions.h"
#include "app/preview/compare_page.h"
#include "app/preview/cut_dialog.h"
#include "app/preview/device_page.h"
#include "app/preview/explaining_page.h"
#include "app/preview/gallery.h"
#include "app/preview/settings_panel.h"
#include "app/preview/timeline.h"
#include "app/shell/shell.h"

#include <QMenu>

namespace wolf {

void installPreview(Shell& shell) {
    Workspace& workspace = shell.workspace();
    shell.menu(Menu::View)->addMenu("&Zoom")->addActions(makeZoomActions(&shell));

    QAction* cut = addCutCommand(shell);
    const auto addView = [&](const QString& id, const QString& title, Requires needs, QWidget* content) {
        shell.addView(id, title, id, new ExplainingPage(workspace, needs, content, cut));
    };
    addView("preview", "Preview", Requires::Artwork, new ComparePage(shell));
    addView("device", "Device", Requires::Conversion, new DevicePage(shell));
    addView("gallery", "Gallery", Requires::SmallArtwork, new Gallery(workspace));

    shell.addDock(DockPlace::RightBottom, "sprite", "Sprite", new SettingsPanel(workspace));
    shell.addDock(DockPlace::Bottom, "timeline", "Timeline", new Timeline(shell, cut));
}

} // namespace wolf
