#include "exporters/cli/manifest_commands.h"

#include "core/adventure/adventure.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/manifest/project_manifest.h"
#include "core/project/scan.h"
#include "exporters/adventure/depfile.h"
#include "exporters/adventure/header.h"
#include "exporters/cli/console.h"
#include "exporters/cli/replaceable.h"
#include "exporters/pages/cost_page.h"
#include "exporters/pages/todo_page.h"

#include <QFileInfo>

#include <algorithm>
#include <cmath>
#include <set>

namespace wolf::cli {
namespace {

using Type = Option::Type;
using Manifests = std::vector<Manifest>;

Option rootOption() {
    return {"--root", Type::Text, "DIR", "The folder that a manifest's assets_root starts from"};
}

std::optional<Manifest> load(const QString& path, const Arguments& arguments, Diagnostics& problems) {
    try {
        std::optional<Manifest> manifest = loadAdventure(path, readFile(path), arguments.text("--root"), problems);
        if (manifest && !QFileInfo(manifest->assetsFolder).isDir()) {
            throw Failure(error(Code::MissingFile, {},
                                "the assets folder " + manifest->assetsFolder +
                                    " does not exist; check --root and \"assets_root\""));
        }
        return manifest;
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic(path));
        return std::nullopt;
    }
}

void writeOutput(const QString& path, const QByteArray& bytes, const Arguments& arguments) {
    const bool written = writeTextIfChanged(path, bytes);
    if (!arguments.common.quiet && !arguments.has("--json"))
        printLine(path + (written ? ": written" : ": up to date"));
}

int runManifest(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    const QString depfile = arguments.text("--depfile");
    const bool check = arguments.has("--check");
    if (out.isEmpty() && !check)
        return usageError("manifest needs --out HEADER, or --check to run only the referee");
    if (!depfile.isEmpty() && QFileInfo(depfile).absoluteFilePath() == QFileInfo(out).absoluteFilePath())
        return usageError("--out and --depfile name the same file");

    Diagnostics problems;
    const std::optional<Manifest> manifest = load(arguments.text("FILE"), arguments, problems);
    if (manifest)
        append(problems, c99::checkAdventure(*manifest, arguments.has("--allow-undrawn")));
    if (arguments.has("--strict"))
        promoteWarnings(problems);
    if (check && !out.isEmpty() && !hasErrors(problems) && !fileHoldsText(out, c99::emitHeader(*manifest)))
        problems.push_back(
            error(Code::OutOfDate, {out}, "the header is missing or out of date; run this again without --check"));
    sortByLocation(problems);
    printProblems(problems, arguments.common);
    if (hasErrors(problems))
        return failed;
    if (check)
        return done;

    requireReplaceable(out, {*manifest});
    if (!depfile.isEmpty()) {
        requireReplaceable(depfile, {*manifest}, Output::Depfile);
        writeTextIfChanged(depfile, c99::emitDepfile(out, adventureInputs(*manifest)));
    }
    writeOutput(out, c99::emitHeader(*manifest), arguments);
    return done;
}

/// Only what would make the pages wrong is reported: they must be at hand while the art is unfinished.
Manifest loadProject(const ProjectPaths& paths, Diagnostics& problems) {
    const Project project = resolveProject(scanProject(paths, ScanDepth::Settings));
    if (!project.exportable ||
        std::ranges::any_of(project.assets, [](const Asset& asset) { return !asset.table.valid; })) {
        problems = project.problems;
    } else {
        std::ranges::copy_if(project.problems, std::back_inserter(problems), [&](const Diagnostic& problem) {
            return problem.severity == Severity::Warning && problem.location.file == project.assetsToml;
        });
    }
    return manifestOf(project);
}

/// The FILEs, or else the WolfEngine project. Nothing after an error, which has been printed.
std::optional<Manifests> loadSubjects(const Arguments& arguments) {
    Manifests manifests;
    Diagnostics problems;
    std::set<QString> seen;
    for (const QString& path : arguments.texts("FILE")) {
        // Named twice, it would be priced twice.
        if (!seen.insert(QFileInfo(path).absoluteFilePath()).second)
            continue;
        if (std::optional<Manifest> manifest = load(path, arguments, problems))
            manifests.push_back(std::move(*manifest));
    }
    if (seen.empty())
        manifests.push_back(loadProject(arguments.common.paths, problems));
    printProblems(problems, arguments.common);
    if (hasErrors(problems))
        return std::nullopt;
    if (arguments.has("--out"))
        requireReplaceable(arguments.text("--out"), manifests);
    return manifests;
}

QString groupCell(const Manifests& manifests, const QString& title, const QString& group) {
    return manifests.size() > 1 ? title + ": " + group : group;
}

void printTasks(const Manifests& manifests) {
    std::vector<std::vector<QString>> rows{{"Group", "Task", "Type", "To make", "State"}};
    int finished = 0;
    for (const Manifest& manifest : manifests) {
        for (const TaskGroup& group : taskGroups(manifest)) {
            for (const ManifestEntry* task : group.tasks) {
                rows.push_back({groupCell(manifests, manifest.title, group.name), task->name, entryTypeName(task->type),
                                pages::briefText(*task), pages::stateText(*task)});
                finished += task->state == TaskState::Done ? 1 : 0;
            }
        }
    }
    if (rows.size() > 1)
        printTable(rows);
    printLine(counted(std::ssize(rows) - 1, "task") + ", " + QString::number(finished) + " done");
}

int runTodo(const Arguments& arguments) {
    const std::optional<Manifests> manifests = loadSubjects(arguments);
    if (!manifests)
        return failed;
    if (arguments.has("--out"))
        writeOutput(arguments.text("--out"), pages::todoPage(*manifests), arguments);
    if (arguments.has("--json"))
        printLine(QString::fromUtf8(pages::todoJson(*manifests)));
    else if (!arguments.has("--out"))
        printTasks(*manifests);
    return done;
}

void printEstimate(const Manifests& manifests, const Rates& rates) {
    const Estimate estimate = estimateOf(manifests, rates);
    std::vector<std::vector<QString>> rows{{"Group", "Backgrounds", "Props", "Frames", "Hours"}};
    const auto add = [&](const QString& name, const Workload& work) {
        rows.push_back({name, QString::number(work.backgrounds), QString::number(work.props),
                        QString::number(work.frames), amountText(productionHours(work, estimate.rates))});
    };
    for (const GroupWorkload& group : estimate.groups) {
        if (group.work.backgrounds + group.work.props + group.work.frames > 0)
            add(groupCell(manifests, group.manifest, group.group), group.work);
    }
    add("Production", estimate.work);
    printTable(rows);
    printLine(QString("With style design, revisions and overhead: %1 hours, %2 %3")
                  .arg(amountText(estimate.hours), amountText(estimate.cost), estimate.rates.currency));
}

int runCost(const Arguments& arguments) {
    constexpr double largestRate = 1e9;
    Rates rates;
    rates.currency = arguments.text("--currency", rates.currency);
    for (const RateField& field : rateFields()) {
        const QString option = QString("--") + field.key;
        rates.*field.value = arguments.number(option, rates.*field.value);
        if (std::isnan(rates.*field.value) || rates.*field.value > largestRate)
            return usageError(option + " must be a number from 0 to " + QString::number(largestRate, 'f', 0));
    }
    const std::optional<Size> screen = parseSize(arguments.text("--screen"));
    if (arguments.has("--screen") && !screen)
        return usageError("--screen must be a width and a height, such as 800x600");

    std::optional<Manifests> manifests = loadSubjects(arguments);
    if (!manifests)
        return failed;
    for (Manifest& manifest : *manifests)
        manifest.screen = screen.value_or(manifest.screen);
    if (arguments.has("--out"))
        writeOutput(arguments.text("--out"), pages::costPage(*manifests, rates), arguments);
    if (arguments.has("--json"))
        printLine(QString::fromUtf8(pages::costJson(estimateOf(*manifests, rates))));
    else if (!arguments.has("--out"))
        printEstimate(*manifests, rates);
    return done;
}

std::vector<Option> pageOptions() {
    return {{"FILE", Type::Texts, "FILE", "Adventures' index.json files; with none, the WolfEngine project"},
            {"--out", Type::Text, "PAGE", "Write this HTML file"},
            {"--json", Type::Flag, {}, "Print JSON"},
            rootOption()};
}

} // namespace

Command manifestCommand() {
    return {"manifest",
            "Check a C99 adventure's index.json against its files, and write its header",
            {{"FILE", Type::Text, "FILE", "The adventure's index.json", true},
             {"--out", Type::Text, "HEADER", "The header to write"},
             rootOption(),
             {"--check", Type::Flag, {}, "Write nothing; fail if the header is out of date"},
             {"--strict", Type::Flag, {}, "Treat warnings as errors"},
             {"--allow-undrawn", Type::Flag, {}, "Only warn when a task has no file yet"},
             {"--depfile", Type::Text, "FILE", "Write the header's inputs for Make or Ninja"}},
            runManifest};
}

Command todoCommand() {
    return {"todo", "List the art that is still to make", pageOptions(), runTodo};
}

Command costCommand() {
    const Rates defaults;
    std::vector<Option> options = pageOptions();
    for (const RateField& field : rateFields())
        options.push_back({QString("--") + field.key, Type::Number, "N",
                           QString(field.label) + " (default " + QString::number(defaults.*field.value) + ')'});
    options.push_back({"--currency", Type::Text, "TEXT", "Shown after amounts (default " + defaults.currency + ')'});
    options.push_back(
        {"--screen", Type::Text, "WxH", "The size of a background (default 800x600; for WolfEngine 128x160)"});
    return {"cost", "Estimate what the remaining art costs", options, runCost};
}

} // namespace wolf::cli
