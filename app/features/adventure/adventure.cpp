#include "app/features/adventure/adventure.h"

#include "app/features/adventure/adventure_page.h"
#include "app/shell/shell.h"
#include "core/sources/snapshot.h"

#include <QFileDialog>
#include <QMenu>

namespace wolf {
namespace {

/// The manifest that a file or folder stands for, or an empty string. A WolfEngine project keeps its own files.
QString manifestAt(const QString& path) {
    const QString root = findProjectRoot(path);
    const ProjectPaths project = projectAt(root);
    if (!root.isEmpty() && (path == root || (path + '/').startsWith(project.absolute(project.images) + '/')))
        return {};
    if (const QFileInfo info(path); info.isFile()) {
        const QString name = info.fileName().toLower();
        return name == "index.json" || (root.isEmpty() && name.endsWith(".json")) ? path : QString();
    }
    for (const char* name : {"/index.json", "/assets/index.json"}) {
        if (QFileInfo(path + name).isFile())
            return path + name;
    }
    return {};
}

void addOpenCommand(Shell& shell) {
    shell.addCommand(
        Menu::Manifest, {"adventure.open", "Open an Ad&venture's Manifest…", {}, {}, Needs::Nothing}, [&shell] {
            const QString path =
                QFileDialog::getOpenFileName(&shell, "Open an Adventure's Manifest", {}, "Manifests (*.json)");
            if (!path.isEmpty())
                shell.openPath(path);
        });
}

} // namespace

void installAdventure(Shell& shell) {
    addOpenCommand(shell);
    shell.addDocumentKind({new AdventurePage(shell), manifestAt});
}

} // namespace wolf
