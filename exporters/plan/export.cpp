#include "exporters/plan/export.h"

#include "core/base/failure.h"
#include "core/base/folder_lock.h"
#include "core/base/text.h"
#include "core/suggest/suggest.h"
#include "exporters/plan/flash_use.h"
#include "exporters/plan/output_folder.h"

#include <QDir>

#include <algorithm>

namespace wolf {
namespace {

/// Reports the user's files that are in the way, and skips the assets that would have needed their place.
void giveWay(const Project& project, const std::vector<QString>& foreign, ExportReport& report) {
    for (const QString& path : foreign) {
        report.problems.push_back(error(Code::ForeignFile, {project.snapshot.paths.out + '/' + path},
                                        "the export needs this name, but the file is not a generated one and is never "
                                        "overwritten; move or delete it"));
    }
    for (const OutputFile& file : project.target().files(project)) {
        if (std::ranges::find(foreign, file.path) == foreign.end())
            continue;
        if (file.asset)
            report.build.assets[*file.asset].withhold();
        for (std::size_t position = 0; file.palette && position < project.assets.size(); ++position) {
            if (project.paletteOf(project.assets[position]) == file.palette)
                report.build.assets[position].withhold();
        }
    }
}

void updateFolder(const Project& project, const ExportOptions& options, ExportReport& report) {
    const QString folder = project.snapshot.paths.absolute(project.snapshot.paths.out);
    const int jobs = options.build.jobs;
    if (!options.check)
        QDir().mkpath(folder);
    const FolderLock lock(folder);
    ExportPlan plan = planExport(project, report.build);
    Difference difference = compareWithFolder(plan, folder, jobs);
    if (!difference.foreign.empty()) {
        giveWay(project, difference.foreign, report);
        plan = planExport(project, report.build);
        difference = compareWithFolder(plan, folder, jobs);
    }
    if (!options.check)
        applyDifference(difference, folder, jobs);
    for (const PlannedFile* file : difference.changed)
        report.written.push_back(file->path);
    report.removed = difference.stale;
    if (options.check)
        report.removed.insert(report.removed.end(), difference.temporaries.begin(), difference.temporaries.end());
}

void reportOutOfDate(const ProjectPaths& paths, ExportReport& report) {
    const auto count = std::ssize(report.written) + std::ssize(report.removed);
    if (count == 0)
        return;
    const QString& first = (report.written.empty() ? report.removed : report.written).front();
    report.problems.push_back(error(Code::OutOfDate, {paths.out + '/' + first},
                                    "an export would change this file" +
                                        (count > 1 ? " and " + counted(count - 1, "other") : QString()) +
                                        "; run wolfasset-export"));
}

} // namespace

ExportReport exportProject(const Project& project, const ExportOptions& options) {
    const ProjectPaths& paths = project.snapshot.paths;
    ExportReport report{buildProject(project, options.build)};
    report.problems = report.build.problems;
    addSuggestions(project, report.problems);
    try {
        if (project.exportable)
            updateFolder(project, options, report);
    } catch (const Failure& failure) {
        report.problems.push_back(failure.diagnostic());
        QString& file = report.problems.back().location.file;
        file = QDir(paths.root).relativeFilePath(file);
    }
    if (options.check)
        reportOutOfDate(paths, report);
    report.assets = static_cast<int>(std::ranges::count_if(report.build.assets, &BuiltAsset::isExported));
    report.flashBytes = flashBytes(report.build);
    if (options.budget)
        append(report.problems, checkBudget(project, report.build, *options.budget));
    if (options.strict)
        promoteWarnings(report.problems);
    return report;
}

QString summaryLine(const ExportReport& report, bool check) {
    QString line = counted(report.assets, "asset") + ", " + counted(std::ssize(report.written), "file") +
                   (check ? " to write" : " written");
    if (!report.removed.empty())
        line += ", " + QString::number(report.removed.size()) + (check ? " to remove" : " removed");
    line += ", " + counted(report.flashBytes, "byte") + " of flash";
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const int count = countOf(report.problems, severity); count > 0)
            line += ", " + counted(count, severityName(severity));
    }
    return line;
}

} // namespace wolf
