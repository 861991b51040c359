#include "app/features/preview/preview_feature.h"

#include "app/features/preview/compare_page.h"
#include "app/features/preview/device_page.h"
#include "app/features/preview/explaining_page.h"
#include "app/features/preview/gallery.h"
#include "app/shell/shell.h"
#include "app/widgets/zoom_actions.h"

#include <QMenu>

namespace wolf {

void installPreview(Shell& shell, BesideScenes besideScenes) {
    Workspace& workspace = shell.workspace();
    shell.menu(Menu::View)->addMenu("&Zoom")->addActions(makeZoomActions(&shell));

    const auto addView = [&](ViewId id, CommandId command, const QString& title, Requires needs, QWidget* content) {
        shell.addView(id, command, title, id.name(), new ExplainingPage(shell, needs, content));
    };
    addView("preview", "view.preview", "Preview", Requires::Artwork, new ComparePage(shell));
    shell.addView("device", "view.device", "Device", "device",
                  besideScenes(shell, new ExplainingPage(shell, Requires::Conversion, new DevicePage(shell))));
    addView("gallery", "view.gallery", "Gallery", Requires::SmallArtwork, new Gallery(workspace));
}

} // namespace wolf
