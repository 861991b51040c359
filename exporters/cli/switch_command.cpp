#include "exporters/cli/switch_command.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/commit/commit.h"
#include "exporters/cli/console.h"
#include "exporters/wolfengine/switching/switch_plan.h"

namespace wolf::cli {
namespace {

QString switchSummary(const SwitchPlan& plan, bool dryRun) {
    QString summary = counted(std::ssize(plan.changes), "file") + (dryRun ? " would be changed" : " changed");
    if (!plan.instructions.empty())
        return summary + ", and " + counted(std::ssize(plan.instructions), "file") + " left to you";
    return plan.changes.empty() ? QString("Nothing to change: the builds use WolfAsset") : summary;
}

int runSwitch(const Arguments& arguments) {
    if (arguments.has("--images") || arguments.has("--palettes"))
        return usageError("switch sets the builds up for Images and tools/palettes; leave out --images and --palettes");
    const QString& root = arguments.common.paths.root;
    const bool dryRun = arguments.has("--dry-run");
    if (!dryRun)
        finishInterruptedCommit(root);
    const SwitchPlan plan = planSwitch(root);
    if (!plan.read.contains("CMakeLists.txt") && !plan.read.contains("platformio.ini")) {
        throw Failure(error(Code::MissingFile, {"CMakeLists.txt"},
                            "there is neither this file nor a platformio.ini; run switch in the game's top folder, "
                            "or name that with --project"));
    }
    if (!dryRun)
        commitChanges(plan.read, plan.changes);
    if (!arguments.common.quiet && !plan.diff.isEmpty())
        printLine(plan.diff);
    for (const QString& instructions : plan.instructions)
        printErrorLine(instructions);
    if (!arguments.common.quiet)
        printLine(switchSummary(plan, dryRun));
    return plan.instructions.empty() ? done : failed;
}

} // namespace

Command switchCommand() {
    return {"switch",
            "Make an engine checkout's builds use this program in place of the Python converter, and show the edits",
            {{"--dry-run", Option::Type::Flag, {}, "Show the edits, and write nothing"}},
            runSwitch};
}

} // namespace wolf::cli
