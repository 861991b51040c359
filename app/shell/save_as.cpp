#include "app/shell/save_as.h"

#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/project/asset_lookup.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QUrl>

namespace wolf {

void saveAs(Shell& shell, const QString& title, const QString& stem, const QString& extension,
            const std::function<Saved(const Project&, const QString& path)>& make) {
    QFileDialog dialog(&shell, title, shell.documentPath(), extension.toUpper() + " files (*." + extension + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(stem + '.' + extension);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    Saved saved;
    if (!runWithProgress(shell, title, [&](const Project& project, const Progress&) { saved = make(project, path); }))
        return;
    try {
        requireNotASource(shell.workspace().project(), path);
        writeFile(path, saved.bytes);
        shell.showStatus("Wrote " + saved.what + " to " + path);
    } catch (const Failure& failure) {
        emit shell.workspace().document().failed(failure.diagnostic(path));
    }
}

void openInItsEditor(Shell& shell, const QString& path, const std::vector<QString>& needs) {
    const Workspace& workspace = shell.workspace();
    for (const auto& [unsaved, bytes] : workspace.document().unsaved()) {
        if (unsaved == path || std::ranges::count(needs, unsaved) > 0)
            return shell.showError(unsaved + " has unsaved changes, which another program would not see. Save first.");
    }
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(workspace.project().snapshot.paths.absolute(path))))
        shell.showError("No program is set to open " + path + ". Choose one in the system's settings.");
}

} // namespace wolf
