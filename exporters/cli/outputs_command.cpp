#include "core/project/scan.h"
#include "exporters/cli/console.h"
#include "exporters/cli/project_commands.h"
#include "exporters/plan/plan.h"

namespace wolf::cli {
namespace {

// Problems are left to the export, so that a build system can be configured and then show them.
int runOutputs(const Arguments& arguments) {
    for (const QString& path :
         expectedOutputs(resolveProject(scanProject(arguments.common.paths, ScanDepth::Settings))))
        printLine(path);
    return done;
}

} // namespace

Command outputsCommand() {
    return {"outputs", "List the files that an export makes, for build systems", {}, runOutputs};
}

} // namespace wolf::cli
