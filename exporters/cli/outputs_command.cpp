#include "core/project/scan.h"
#include "core/sources/references.h"
#include "exporters/cli/console.h"
#include "exporters/cli/project_commands.h"
#include "exporters/plan/plan.h"

#include <set>

namespace wolf::cli {
namespace {

/// A picture that a map refers to is no sprite, so the content of the files that refer decides the list of outputs.
std::vector<QString> referringFiles(const Project& project) {
    std::set<QString> files;
    for (const Asset& asset : project.assets) {
        for (const QString& path : asset.inputs) {
            if (mayRefer(*asset.format, path))
                files.insert(project.snapshot.paths.absolute(path));
        }
    }
    return {files.begin(), files.end()};
}

// Problems are left to the export, so that a build system can be configured and then show them.
int runOutputs(const Arguments& arguments) {
    const Project project = resolveProject(scanProject(arguments.common.paths, ScanDepth::Settings));
    for (const QString& path : arguments.has("--referring") ? referringFiles(project) : expectedOutputs(project))
        printLine(path);
    return done;
}

} // namespace

Command outputsCommand() {
    return {"outputs",
            "List the files that an export makes, for build systems",
            {{"--referring", Option::Type::Flag, {}, "List instead the sources that refer to further files"}},
            runOutputs};
}

} // namespace wolf::cli
