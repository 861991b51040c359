#include "app/features/switching/switching.h"

#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/commit/commit.h"
#include "exporters/wolfengine/switching/switch_plan.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace wolf {
namespace {

/// The plan that the user saw and agreed to.
std::optional<SwitchPlan> askToSwitch(Shell& shell) {
    const QString root = shell.workspace().project().snapshot.paths.root;
    SwitchPlan plan = planSwitch(root);
    FormDialog dialog(&shell, "Switch to WolfAsset", "Switch");
    auto* edits = new QPlainTextEdit;
    edits->setObjectName("switch.edits");
    edits->setAccessibleName("Edits");
    edits->setReadOnly(true);
    edits->setLineWrapMode(QPlainTextEdit::NoWrap);
    edits->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edits->setMinimumSize(760, 380);
    dialog.rows().addRow(edits);
    const QCheckBox* desktop =
        hasDesktopBuild(plan)
            ? dialog.addOption("switch.desktop", "Also mend the desktop build, to play without a board", false)
            : nullptr;
    const bool agreed = dialog.ask([&] {
        plan = planSwitch(root, desktop && desktop->isChecked() ? SwitchScope::WithDesktop : SwitchScope::Converter);
        QString text;
        for (const QString& instructions : plan.instructions)
            text += instructions + '\n';
        edits->setPlainText(text + plan.diff);
        if (plan.changes.empty())
            return Verdict{"No file can be changed for you.", {}};
        QString note = counted(std::ssize(plan.changes), "file") + " will be written at once, with no Undo.";
        if (!plan.instructions.empty())
            note += " You must change " + counted(std::ssize(plan.instructions), "file") + " yourself, as said above.";
        return Verdict{{}, note};
    });
    return agreed ? std::optional(plan) : std::nullopt;
}

void offerSwitch(Shell& shell) {
    const std::optional<SwitchPlan> plan = askToSwitch(shell);
    if (!plan)
        return;
    try {
        commitChanges(plan->read, plan->changes);
        shell.showStatus("Switched " + counted(std::ssize(plan->changes), "file") +
                         " to WolfAsset. Build the game as before.");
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
