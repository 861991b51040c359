#include "core/base/folder_lock.h"
#include "core/pipeline/build_cache.h"
#include "core/project/scan.h"
#include "core/watch/watcher.h"
#include "exporters/cli/console.h"
#include "exporters/cli/json_output.h"
#include "exporters/cli/project_commands.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <array>

namespace wolf::cli {
namespace {

/// A smaller project converts in about the time that the program takes to start.
constexpr std::size_t fewestCachedAssets = 100;

int exportAndReport(const std::function<ProjectSnapshot()>& scan, const Arguments& arguments) {
    ExportOptions options{arguments.has("--check"), arguments.has("--strict")};
    if (arguments.has("--budget"))
        options.budget = arguments.integer("--budget");
    options.build.jobs = static_cast<int>(std::min<qint64>(arguments.integer("--jobs"), INT_MAX));
    if (!arguments.common.quiet)
        options.build.progress = terminalProgress();
    // Pictures are read late, and a save in the editor must not come between them and assets.toml.
    std::optional<FolderLock> lock(std::in_place, arguments.common.paths.root);
    const Project project = resolveProject(scan());
    // One map can be as much work as many sprites.
    const bool hasMap =
        std::ranges::any_of(project.assets, [](const Asset& asset) { return asset.kind().id == AssetKind::Map; });
    if ((hasMap || project.assets.size() >= fewestCachedAssets) && !options.check && !arguments.has("--no-cache"))
        options.build.cacheFolder = userCacheFolder();
    const ExportReport report = exportProject(project, options);
    // Printing may wait for a reader.
    lock.reset();
    printProblems(report.problems, arguments.common);
    if (arguments.has("--json"))
        printLine(exportJson(project, report, arguments.has("--watch")));
    else if (!arguments.common.quiet)
        printLine(summaryLine(report, options.check));
    return hasErrors(report.problems) ? failed : done;
}

int watch(const ProjectPaths& paths, const Arguments& arguments) {
    // Only watching needs an event loop, and an ordinary export starts sooner without one.
    std::string name = "wolfasset-export";
    std::array<char*, 2> argv = {name.data(), nullptr};
    int argc = 1;
    const QCoreApplication application(argc, argv.data());
    if (!arguments.common.quiet)
        printErrorLine("Watching " + paths.root + "; Ctrl+C ends it.");
    const ProjectWatcher watcher(paths, [&](ProjectSnapshot snapshot) {
        const bool mayRecover = hasErrors(snapshot.problems) && !arguments.has("--check");
        exportAndReport([&] { return mayRecover ? recoverAndScan(paths, ScanDepth::Full) : std::move(snapshot); },
                        arguments);
    });
    return QCoreApplication::exec();
}

int runExport(const Arguments& arguments) {
    ProjectPaths paths = arguments.common.paths;
    if (arguments.has("--out"))
        paths.out = projectRelative(paths, arguments.text("--out"));
    // Exporting without them would delete the headers of all managed palettes.
    if (arguments.has("--palettes") && !QFileInfo(paths.absolute(paths.palettes)).isDir()) {
        printProblems({error(Code::MissingFile, {paths.palettes}, "there is no such folder; correct --palettes")},
                      arguments.common);
        return failed;
    }
    if (arguments.has("--watch") && QFileInfo(paths.absolute(paths.images)).isDir())
        return watch(paths, arguments);
    const auto scan = arguments.has("--check") ? scanProject : recoverAndScan;
    return exportAndReport([&] { return scan(paths, ScanDepth::Settings); }, arguments);
}

} // namespace

Command exportCommand() {
    using Type = Option::Type;
    return {
        "wolfasset-export",
        "Turns a project's art into C++ for WolfEngine, or into C. With no command, it exports the project.",
        {
            {"--out", Type::Text, "DIR", "The GeneratedAssets folder (default: src/GeneratedAssets in the project)"},
            {"--check", Type::Flag, {}, "Write nothing; fail on errors or when the output is out of date"},
            {"--strict", Type::Flag, {}, "Treat warnings as errors"},
            {"--budget", Type::Integer, "BYTES", "Fail when the assets take more flash than this"},
            {"--watch", Type::Flag, {}, "Export again on every change"},
            {"--jobs", Type::Integer, "N", "Threads to use (default: one per core)", false, 1},
            {"--no-cache", Type::Flag, {}, "Convert every picture, and keep no results for the next export"},
            {"--json", Type::Flag, {}, "Print assets and problems as JSON"},
        },
        runExport};
}

} // namespace wolf::cli
