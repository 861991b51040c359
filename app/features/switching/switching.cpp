#include "app/features/switching/switching.h"

#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/commit/commit.h"
#include "exporters/wolfengine/switching/switch_plan.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace wolf {
namespace {

bool agreesToSwitch(Shell& shell, const SwitchPlan& plan) {
    FormDialog dialog(&shell, "Switch to WolfAsset", "Switch");
    QString text;
    for (const QString& instructions : plan.instructions)
        text += instructions + '\n';
    auto* edits = new QPlainTextEdit(text + plan.diff);
    edits->setObjectName("switch.edits");
    edits->setAccessibleName("Edits");
    edits->setReadOnly(true);
    edits->setLineWrapMode(QPlainTextEdit::NoWrap);
    edits->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edits->setMinimumSize(760, 380);
    dialog.rows().addRow(edits);
    return dialog.ask([&plan] {
        if (plan.changes.empty())
            return Verdict{"No file can be changed for you.", {}};
        QString note = counted(std::ssize(plan.changes), "file") + " will be written at once, with no Undo.";
        if (!plan.instructions.empty())
            note += " You must change " + counted(std::ssize(plan.instructions), "file") + " yourself, as said above.";
        return Verdict{{}, note};
    });
}

void offerSwitch(Shell& shell) {
    const SwitchPlan plan = planSwitch(shell.workspace().project().snapshot.paths.root);
    if (!agreesToSwitch(shell, plan))
        return;
    try {
        commitChanges(plan.read, plan.changes);
        shell.showStatus("Switched " + counted(std::ssize(plan.changes), "file") + " to WolfAsset");
    } catch (const Failure& failure) {
        emit shell.workspace().document().failed(failure.diagnostic());
    }
}

} // namespace

void installSwitching(Shell& shell) {
    auto* banner = new Banner(Tone::Accent);
    banner->setObjectName("switch");
    const auto refresh = [&workspace = shell.workspace(), banner] {
        const bool offered =
            workspace.document().isOpen() && planSwitch(workspace.project().snapshot.paths.root).runsConverter;
        banner->setText(offered ? "This game still runs the Python converter, which overwrites exports." : "");
    };
    banner->addButton("switch.show", "Switch…", [&shell, refresh] {
        offerSwitch(shell);
        refresh();
    });
    banner->addButton("switch.later", "Not Now", [banner] { banner->setText({}); });
    shell.addBanner(banner);
    QObject::connect(&shell.workspace().document(), &Document::opened, banner, refresh);
}

} // namespace wolf
