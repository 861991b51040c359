#include "exporters/cli/switch_command.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/commit/commit.h"
#include "exporters/cli/console.h"
#include "exporters/wolfengine/switching/switch_plan.h"

#include <QStringList>

namespace wolf::cli {
namespace {

QString switchedFiles(const SwitchPlan& plan) {
    QStringList lines;
    for (const auto& [path, change] : plan.changes)
        lines << (plan.read.contains(path) ? "changed " : "created ") + path;
    return lines.join('\n');
}

QString switchSummary(const SwitchPlan& plan, bool dryRun) {
    QString summary = counted(std::ssize(plan.changes), "file") + (dryRun ? " would be changed" : " changed");
    if (!plan.instructions.empty())
        return summary + ", and " + counted(std::ssize(plan.instructions), "file") + " left to you";
    return plan.changes.empty() ? QString("Nothing to change: the builds use WolfAsset") : summary;
}

/// Empty after a dry run that found nothing to do.
QString stepAfterSwitch(const SwitchPlan& plan, bool dryRun) {
    if (dryRun)
        return plan.changes.empty() ? "" : "Next, run the same command without --dry-run to make these edits.";
    if (!plan.instructions.empty())
        return "Next, change what was left to you as described above, and run the same command again.";
    const QString next = "Next, put your art in Images/ and your code in src/GameCode/. Each build exports the art.";
    if (!hasDesktopBuild(plan))
        return next;
    const SwitchPlan desktop = planSwitch(plan.read.paths.root, SwitchScope::WithDesktop);
    if (!desktop.changes.empty() || !desktop.instructions.empty())
        return next + "\nTo play without a board, first run: wolfasset-export switch --desktop";
    return next + "\nTo play without a board, install SDL 3, and run:\n" + desktopCommands;
}

int runSwitch(const Arguments& arguments) {
    if (arguments.has("--images") || arguments.has("--palettes"))
        return usageError("switch sets the builds up for Images and tools/palettes; leave out --images and --palettes");
    const QString& root = arguments.common.paths.root;
    const bool dryRun = arguments.has("--dry-run");
    if (!dryRun)
        finishInterruptedCommit(root);
    const bool withDesktop = arguments.has("--desktop");
    const SwitchPlan plan = planSwitch(root, withDesktop ? SwitchScope::WithDesktop : SwitchScope::Converter);
    if (!plan.read.contains("CMakeLists.txt") && !plan.read.contains("platformio.ini")) {
        throw Failure(error(Code::MissingFile, {"CMakeLists.txt"},
                            "there is neither this file nor a platformio.ini; run switch in the game's top folder, "
                            "or name that with --project"));
    }
    if (withDesktop && !hasDesktopBuild(plan)) {
        throw Failure(
            error(Code::MissingFile, {"desktop/CMakeLists.txt"},
                  "this checkout has no desktop build; copy the engine's folder desktop, or leave out --desktop"));
    }
    if (!dryRun)
        commitChanges(plan.read, plan.changes);
    if (!arguments.common.quiet && !plan.changes.empty())
        printLine(dryRun ? plan.diff : switchedFiles(plan));
    for (const QString& instructions : plan.instructions)
        printErrorLine(instructions);
    if (!arguments.common.quiet)
        printLine((switchSummary(plan, dryRun) + "\n\n" + stepAfterSwitch(plan, dryRun)).trimmed());
    return plan.instructions.empty() ? done : failed;
}

} // namespace

Command switchCommand() {
    return {"switch",
            "Make an engine checkout's builds use this program in place of the Python converter",
            {{"--desktop", Option::Type::Flag, {}, "Also mend the engine's desktop build, to play without a board"},
             {"--dry-run", Option::Type::Flag, {}, "Show the edits as a diff, and write nothing"}},
            runSwitch};
}

} // namespace wolf::cli
