#include "core/commit/new_project.h"
#include "exporters/cli/console.h"
#include "exporters/cli/project_commands.h"

namespace wolf::cli {
namespace {

QString targetChoices() {
    const std::vector<QString> names = targetNames();
    return QStringList(names.begin(), names.end()).join(" or ");
}

int runInit(const Arguments& arguments) {
    if (arguments.has("DIR") && arguments.has("--project"))
        return usageError("name the folder once, with or without --project");
    const ProjectPaths paths = arguments.has("DIR") ? projectAt(arguments.text("DIR")) : arguments.common.paths;
    const Target* target = findTarget(arguments.text("--target"));
    if (arguments.has("--target") && !target)
        return usageError("--target takes " + targetChoices());
    const std::vector<QString> written = createProject(paths, target);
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
            {{"DIR", Option::Type::Text, {}, "Where (default: the project's root)"},
             {"--target", Option::Type::Text, "NAME",
              "What to export for: " + targetChoices() + " (default: " + defaultTarget().name() + ')'}},
            runInit};
}

} // namespace wolf::cli
