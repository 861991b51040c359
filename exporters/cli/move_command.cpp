#include "exporters/cli/move_command.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/text.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/follow/edited_files.h"
#include "core/commit/commit.h"
#include "core/project/scan.h"
#include "exporters/cli/checked_edit.h"
#include "exporters/cli/console.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wolf::cli {
namespace {

bool isAtOrUnder(const QString& path, const QString& start) {
    return path == start || path.startsWith(start + '/');
}

bool holdsFilesAt(const ProjectSnapshot& snapshot, const QString& path) {
    return std::ranges::any_of(snapshot.files, [&](const auto& file) { return isAtOrUnder(file.first, path); });
}

/// A path from the working folder, the project's root or Images/, whichever first leads into Images/. The last name
/// stays as it is typed, since a move may change only its letter case.
QString pathInImages(const ProjectPaths& paths, QString typed) {
    typed = QDir::cleanPath(typed.replace('\\', '/'));
    for (const QString& path : {typed, paths.absolute(typed), paths.absolute(paths.images + '/' + typed)}) {
        const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
        const QString relative = QDir::cleanPath(projectInput(paths, file.path()) + '/' + file.fileName());
        if (isAtOrUnder(relative, paths.images))
            return relative;
        if (QDir::isAbsolutePath(typed) || typed.startsWith("../"))
            break;
    }
    throw Failure(
        error(Code::InvalidValue, {paths.images}, '"' + typed + "\" lies outside it; art moves only within it"));
}

/// The project as it was before another program moved `from` to `to`. A companion that it left behind stays.
ProjectSnapshot beforeOutsideMove(ProjectSnapshot snapshot, const QString& from, const QString& to) {
    FileChanges back;
    for (const auto& [path, file] : snapshot.files) {
        if (isAtOrUnder(path, to)) {
            back[from + path.mid(to.size())] = snapshot.read(path);
            back[path] = std::nullopt;
        }
    }
    return withChanges(std::move(snapshot), back);
}

/// Leaves out what the disk has already.
void dropWhatIsDone(Edit& edit, const ProjectSnapshot& disk) {
    std::erase_if(edit.renames.files, [&](const auto& move) { return !disk.contains(move.first); });
    std::erase_if(edit.files, [&](const auto& file) {
        return file.second ? disk.contains(file.first) && disk.read(file.first) == *file.second
                           : !disk.contains(file.first);
    });
}

std::map<QString, QString> renamedSymbols(const Project& before, const Edit& edit) {
    const Project after = editedProject(before, edit);
    std::map<QString, QString> symbols;
    for (const auto& [from, to] : edit.renames.assets) {
        if (const Asset* now = after.find(to); now && now->symbol != before.find(from)->symbol)
            symbols[before.find(from)->symbol] = now->symbol;
    }
    return symbols;
}

/// The files that change where they lie.
QStringList rewrittenFiles(const Edit& edit) {
    std::set<QString> arrived;
    for (const auto& [from, to] : edit.renames.files)
        arrived.insert(to);
    QStringList written;
    for (const auto& [path, bytes] : edit.files) {
        if (bytes && !arrived.contains(path))
            written << path;
    }
    return written;
}

void printMoveJson(const Edit& edit, const std::map<QString, QString>& symbols) {
    const auto pairs = [](const std::map<QString, QString>& renames) {
        QJsonArray listed;
        for (const auto& [from, to] : renames)
            listed.append(QJsonObject{{"from", from}, {"to", to}});
        return listed;
    };
    const QJsonObject result{{"moved", pairs(edit.renames.files)},
                             {"symbols", pairs(symbols)},
                             {"written", QJsonArray::fromStringList(rewrittenFiles(edit))}};
    printLine(QString::fromUtf8(QJsonDocument(result).toJson()).trimmed());
}

void printMove(const Edit& edit, const std::map<QString, QString>& symbols, const Target& target, bool dryRun) {
    for (const auto& [from, to] : edit.renames.files)
        printLine(from + " -> " + to);
    for (const auto& [from, to] : symbols)
        printLine(target.inCode(from) + " -> " + target.inCode(to));
    const QStringList written = rewrittenFiles(edit);
    printLine(counted(std::ssize(edit.renames.files), "file") + (dryRun ? " would be moved" : " moved") +
              (written.isEmpty() ? QString() : ", and " + written.join(" and ") + " updated"));
}

int runMove(const Arguments& arguments) {
    const ProjectPaths& paths = arguments.common.paths;
    const bool dryRun = arguments.has("--dry-run");
    const ProjectSnapshot disk = (dryRun ? scanProject : recoverAndScan)(paths, ScanDepth::Full);
    const QString from = projectInput(paths, paths.absolute(pathInImages(paths, arguments.text("OLD"))));
    const QString typed = arguments.text("NEW");
    QString to = pathInImages(paths, typed);
    const QString inside = to + '/' + from.section('/', -1);
    const bool isDone = !holdsFilesAt(disk, from);
    const bool isFolder =
        typed.endsWith('/') || (QFileInfo(paths.absolute(to)).isDir() && foldedPath(to) != foldedPath(from));
    if (isDone ? holdsFilesAt(disk, inside) : isFolder)
        to = inside;
    if (isDone && !holdsFilesAt(disk, to))
        throw Failure(error(Code::MissingFile, {from}, "the project has no such file or folder; correct the name"));
    if (from == paths.images || isAtOrUnder(to, from))
        throw Failure(error(Code::InvalidValue, {from}, "it cannot move onto or into itself; choose another place"));

    const Project project = resolveProject(isDone ? beforeOutsideMove(disk, from, to) : disk);
    if (!project.exportable) {
        printProblems(project.problems, arguments.common);
        return failed;
    }
    Edit edit = checkedEdit(project, movePaths(project, {{from, to}}), meansNothing(), arguments);
    if (edit.files.empty())
        throw Failure(error(Code::UnknownAsset, {from},
                            "no sprite has this as its own file or folder; name the sprite's source, which takes its "
                            "other files along"));
    const std::map<QString, QString> symbols = renamedSymbols(project, edit);
    dropWhatIsDone(edit, disk);
    if (!dryRun && !edit.files.empty()) {
        FileHistory history{.knowsAllMoves = true};
        for (const auto& [old, now] : edit.renames.files)
            history.origins[now] = old;
        commitChanges(disk, edit.files, history);
    }
    if (arguments.has("--json"))
        printMoveJson(edit, symbols);
    else if (!arguments.common.quiet)
        printMove(edit, symbols, project.target(), dryRun);
    return done;
}

} // namespace

Command moveCommand() {
    using Type = Option::Type;
    return {"move",
            "Rename or move a file or folder of art, and update the settings and scenes that name it",
            {{"OLD", Type::Text, "OLD", "The file or folder, even if another program has moved it already", true},
             {"NEW", Type::Text, "NEW", "Its new path, or a folder to move it into", true},
             {"--dry-run", Type::Flag, {}, "Say what would change, and write nothing"},
             forceOption(),
             {"--json", Type::Flag, {}, "Print JSON"}},
            runMove};
}

} // namespace wolf::cli
