#include "core/commit/new_project.h"
#include "exporters/cli/console.h"
#include "exporters/cli/project_commands.h"
#include "exporters/example/engine_example.h"
#include "exporters/example/example_project.h"
#include "exporters/wolfengine/switching/switch_plan.h"

#include <QCoreApplication>
#include <QDir>

#include <array>

namespace wolf::cli {
namespace {

QString targetChoices() {
    const std::vector<QString> names = targetNames();
    return QStringList(names.begin(), names.end()).join(" or ");
}

/// The commands between a checkout with the example and the running game.
void printHowToPlayOnEngine(const QString& root) {
    const SwitchPlan plan = planSwitch(root, SwitchScope::WithDesktop);
    if (!hasDesktopBuild(plan)) {
        printLine(plan.runsConverter ? "To play, run wolfasset-export switch, and then build for your board."
                                     : "To play, build for your board.");
        return printLine("The joystick walks, and the button A jumps.");
    }
    printLine("To play, you need CMake, a C++20 compiler and SDL 3. In the checkout's top folder, run:\n");
    if (!plan.changes.empty() || !plan.instructions.empty())
        printLine("    wolfasset-export switch --desktop");
    printLine(desktopCommands + '\n');
    printLine("The keys W, A, S and D walk, and Z is the button A, which starts the game and jumps.");
}

int initEngineExample(const Arguments& arguments, const QString& root) {
    const ExampleEntryPoints entryPoints = addExampleToEngine(root);
    if (arguments.common.quiet)
        return done;
    printLine("Added the example game to " + root + ".");
    printLine("Its rules are in src/GameCode/game.cpp. Open the checkout in WolfAsset to change the art.");
    for (const QString& path : entryPoints.starting)
        printLine(path + " has two new lines, which start the game.");
    for (const QString& path : entryPoints.leftAlone) {
        printLine(path + " has code of yours, and is left alone. To start the example there, add " + exampleInclude +
                  " at the top, and " + exampleCall + " after Engine().StartEngine();");
    }
    printHowToPlayOnEngine(root);
    return done;
}

int initCExample(const Arguments& arguments, const ProjectPaths& paths) {
    std::string name = "wolfasset-export";
    std::array<char*, 2> argv = {name.data(), nullptr};
    int argc = 1;
    const QCoreApplication application(argc, argv.data());

    const bool isNamed = arguments.has("DIR") || arguments.has("--project");
    const QString root = isNamed ? paths.root : exampleFolderIn(paths.root);
    createExample(root);
    if (arguments.common.quiet)
        return done;
    const QString here = QDir::currentPath();
    const QString below = root.startsWith(here + '/') ? root.mid(here.size() + 1) : root;
    printLine("Created the example game in " + root + ".");
    printLine("Its rules are in game.cpp, and " + QDir(root).dirName() +
              ".ino is its Arduino sketch. Open the folder in WolfAsset to change the art.");
    printLine("To play, you need CMake, a C++ compiler and SDL 2. Run:\n");
    printLine("    " + playCommand(root == here ? QString() : below));
    return done;
}

int initExample(const Arguments& arguments, const ProjectPaths& paths, const Target* target) {
    if (arguments.has("--images") || arguments.has("--palettes"))
        return usageError("the example has folders of its own; leave out --images and --palettes");
    const bool isForEngine = target ? target == findTarget("wolfengine") : isEngineCheckout(paths.root);
    return isForEngine ? initEngineExample(arguments, paths.root) : initCExample(arguments, paths);
}

int runInit(const Arguments& arguments) {
    if (arguments.has("DIR") && arguments.has("--project"))
        return usageError("name the folder once, with or without --project");
    const ProjectPaths paths = arguments.has("DIR") ? projectAt(arguments.text("DIR")) : arguments.common.paths;
    const Target* target = findTarget(arguments.text("--target"));
    if (arguments.has("--target") && !target)
        return usageError("--target takes " + targetChoices());
    if (arguments.has("--example"))
        return initExample(arguments, paths, target);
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
              "What to export for: " + targetChoices() + " (default: " + defaultTarget().name() + ')'},
             {"--example",
              Option::Type::Flag,
              {},
              "Create a small game to start from, in an empty folder or a checkout of WolfEngine"}},
            runInit};
}

} // namespace wolf::cli
