#include "core/commit/new_project.h"
#include "exporters/cli/console.h"
#include "exporters/cli/project_commands.h"

namespace wolf::cli {
namespace {

int runInit(const Arguments& arguments) {
    if (arguments.has("DIR") && arguments.has("--project"))
        return usageError("name the folder once, with or without --project");
    const ProjectPaths paths = arguments.has("DIR") ? projectAt(arguments.text("DIR")) : arguments.common.paths;
    const std::vector<QString> written = createProject(paths);
    if (arguments.common.quiet)
        return done;
    for (const QString& path : written)
        printLine("created " + path);
    printLine(written.empty() ? paths.root + " is a project already."
                              : "Put your art in " + paths.absolute(paths.images) + ", then run wolfasset-export.");
    return done;
}

} // namespace

Command initCommand() {
    return {"init",
            "Create Images/, assets.toml and the built-in palettes; files that exist are left alone",
            {{"DIR", Option::Type::Text, {}, "Where (default: the project's root)"}},
            runInit};
}

} // namespace wolf::cli
