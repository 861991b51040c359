#include "app/features/problems/status_bar.h"

#include "app/shell/shell.h"
#include "app/widgets/severity_icon.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QLabel>
#include <QLocale>
#include <QStatusBar>
#include <QToolButton>

namespace wolf {
namespace {

void showCounts(QToolButton& button, const Diagnostics& problems) {
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const int count = countOf(problems, severity))
            counts << counted(count, severityName(severity));
    }
    button.setText(counts.isEmpty() ? "Ready to export" : counts.join(", "));
    button.setIcon(counts.isEmpty() ? tonedIcon("check", Tone::Success)
                                    : severityIcon(hasErrors(problems) ? Severity::Error : Severity::Warning));
}

} // namespace

void installStatusBar(Shell& shell) {
    auto* problems = new QToolButton;
    problems->setObjectName("status.problems");
    problems->setToolTip("Show or hide the list of problems");
    problems->setAutoRaise(true);
    problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(problems, &QToolButton::clicked, &shell, [&shell] {
        if (shell.isDockInSight("problems"))
            shell.closeDock("problems");
        else
            shell.showDock("problems");
    });
    auto* flash = new QLabel;
    flash->setObjectName("status.flash");
    flash->setContentsMargins(6, 0, 8, 0);
    shell.statusBar()->addPermanentWidget(problems);
    shell.statusBar()->addPermanentWidget(flash);
    problems->hide();

    Workspace& workspace = shell.workspace();
    QObject::connect(&workspace.document(), &Document::opened, flash, [&workspace, problems, flash] {
        problems->hide();
        flash->setText(workspace.document().isOpen() ? "Converting…" : QString());
    });
    QObject::connect(&workspace.builds(), &Builds::buildFinished, flash, [&workspace, problems, flash] {
        showCounts(*problems, workspace.builds().problems());
        problems->show();
        flash->setText(
            QString("%1 · %2 bytes of flash")
                .arg(counted(std::ranges::count(workspace.project().assets, false, &Asset::isAtlas), "asset"),
                     QLocale(QLocale::English).toString(qint64(workspace.builds().flashBytes()))));
    });
}

} // namespace wolf
