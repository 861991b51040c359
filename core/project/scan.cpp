#include "core/project/scan.h"

#include "core/base/disk.h"
#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/base/folder_lock.h"
#include "core/base/limits.h"
#include "core/model/target.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"

#include <QDir>

#include <algorithm>
#include <set>
#include <utility>

namespace wolf {
namespace {

struct Listing {
    std::vector<QString> files;
    std::vector<QString> folders;
    std::vector<QString> linkedFolders;
};

void reportOutOfReach(ProjectSnapshot& snapshot, const QString& path) {
    const QString link = linkAt(snapshot.paths.absolute(path));
    snapshot.problems.push_back(error(Code::Unreadable, {path},
                                      link.isEmpty() ? "cannot reach the folder; check the permissions on the way to it"
                                                     : "this links to " + link +
                                                           ", which is out of reach; connect its disk, check its "
                                                           "permissions, or remove the link"));
}

/// Guesses from its name whether a broken link led to a file, since nothing else is left to tell.
bool isNamedLikeAFile(const QString& path) {
    const QString extension = extensionOf(path);
    return !extension.isEmpty() && extension.size() <= 8 &&
           std::ranges::any_of(extension, [](QChar character) { return character.isLetter(); }) &&
           !(extension.front() == 'v' && extension.back().isDigit());
}

std::vector<FolderEntry> entriesOrProblem(ProjectSnapshot& snapshot, const QString& folder) {
    FolderListing found = listFolder(snapshot.paths.absolute(folder));
    if (!found.fault.isEmpty()) {
        snapshot.problems.push_back(error(
            Code::Unreadable, {folder}, "cannot list the folder: " + found.fault + "; check its name and permissions"));
    }
    return std::move(found.entries);
}

bool holdsHeaders(const QString& folder) {
    return std::ranges::any_of(allTargets(), [&](const Target* target) { return target->headersFolder() == folder; });
}

/// A path that may be a folder and cannot be listed is an error, or else its assets would seem deleted.
Listing list(ProjectSnapshot& snapshot, const QString& folder) {
    Listing listing;
    for (const FolderEntry& entry : entriesOrProblem(snapshot, folder)) {
        if (entry.name.startsWith('.') || entry.kind == EntryKind::Special)
            continue;
        const QString path = folder + '/' + entry.name;
        const bool mayBeFolder = entry.isLink ? !isNamedLikeAFile(path) : entry.kind == EntryKind::Unknown;
        if (entry.kind == EntryKind::Folder)
            (entry.isLink ? listing.linkedFolders : listing.folders).push_back(path);
        else if (entry.kind != EntryKind::File && mayBeFolder && !holdsHeaders(folder))
            reportOutOfReach(snapshot, path);
        else
            listing.files.push_back(path); // A broken link is reported when read.
    }
    snapshot.folders.push_back(folder);
    std::ranges::sort(listing.folders);
    std::ranges::sort(listing.linkedFolders);
    return listing;
}

void add(ProjectSnapshot& snapshot, const QString& path, bool read) {
    SnapshotFile& file = snapshot.files[path];
    if (read)
        file = snapshotOfFile(snapshot.paths.absolute(path));
}

/// Equal for two paths that lead to one folder. The path alone misses links that Qt does not resolve, as junctions.
QString folderIdentity(const QString& path) {
    const FileFacts facts = factsOf(path);
    return facts.number != 0 ? QString("%1:%2").arg(facts.disk).arg(facts.number) : realPathOf(path);
}

bool leadsUp(const QString& link) {
    const QString target = folderIdentity(link);
    for (QString folder = realPathOf(QFileInfo(link).path()), below; folder != below;
         below = std::exchange(folder, QFileInfo(folder).path())) {
        if (folderIdentity(folder) == target)
            return true;
    }
    return false;
}

class ImageScanner {
public:
    ImageScanner(ProjectSnapshot& snapshot, ScanDepth depth) : m_snapshot(snapshot), m_depth(depth) {}

    /// Links wait until the real folders are done, so that a folder keeps its own name.
    void run() {
        visit(m_snapshot.paths.images, false);
        for (std::size_t next = 0; next < m_links.size(); ++next) {
            if (const QString link = m_links[next]; !leadsUp(m_snapshot.paths.absolute(link)))
                visit(link, true);
        }
    }

private:
    void visit(const QString& folder, bool linked) {
        // Only a link can lead to a folder again; some file systems give one number to several.
        if (!m_visited.insert(folderIdentity(m_snapshot.paths.absolute(folder))).second && linked)
            return;
        if (m_snapshot.paths.underImages(folder).count('/') >= limits::nesting) {
            m_snapshot.problems.push_back(
                error(Code::TooLarge, {folder},
                      QString("folders may be nested %1 deep; move this one up").arg(limits::nesting)));
            return;
        }
        const Listing listing = list(m_snapshot, folder);
        for (const QString& path : listing.files) {
            const QString extension = extensionOf(path);
            if (extension == u"toml" && foldedPath(path) == foldedPath(m_snapshot.paths.assetsToml()))
                add(m_snapshot, path, true);
            else if (mayBeInput(path))
                add(m_snapshot, path, m_depth == ScanDepth::Full);
            else if (isForeignPicture(path))
                m_snapshot.foreignPictures.push_back(path);
        }
        m_links.insert(m_links.end(), listing.linkedFolders.begin(), listing.linkedFolders.end());
        for (const QString& child : listing.folders)
            visit(child, linked);
    }

    ProjectSnapshot& m_snapshot;
    ScanDepth m_depth;
    std::set<QString> m_visited;
    std::vector<QString> m_links;
};

/// A project need not have the folder, but one that cannot be reached must not pass for an empty one.
void checkReach(ProjectSnapshot& snapshot, const QString& folder) {
    for (QString path = folder; !path.isEmpty(); path = path.section('/', 0, -2)) {
        const QString absolute = snapshot.paths.absolute(path);
        const EntryKind kind = kindAt(absolute);
        if (kind != EntryKind::Missing && kind != EntryKind::Unknown)
            return;
        if (kind == EntryKind::Unknown || entryExists(absolute)) {
            reportOutOfReach(snapshot, path);
            return;
        }
    }
}

void addFolder(ProjectSnapshot& snapshot, const QString& folder, const QStringList& extensions) {
    if (const EntryKind kind = kindAt(snapshot.paths.absolute(folder));
        kind == EntryKind::Missing || kind == EntryKind::Unknown)
        return;
    for (const QString& path : list(snapshot, folder).files) {
        if (extensions.contains(extensionOf(path)))
            add(snapshot, path, true);
    }
}

void addEngineToml(ProjectSnapshot& snapshot) {
    if (kindAt(snapshot.paths.root) != EntryKind::Folder)
        return;
    for (const FolderEntry& entry : entriesOrProblem(snapshot, ".")) {
        if (entry.kind != EntryKind::Folder && entry.name.compare(engineTomlName, Qt::CaseInsensitive) == 0)
            add(snapshot, entry.name, true);
    }
}

/// The pictures that sheets name outside Images/. Their folders are listed too, so that a watcher sees one arrive.
void addOutsideInputs(ProjectSnapshot& snapshot, ScanDepth depth) {
    std::set<QString> outside;
    for (auto& [path, file] : snapshot.files) {
        const SourceFormat* format = sourceFormatOf(path);
        if (!format || !format->picturesNamed)
            continue;
        if (depth != ScanDepth::Full)
            add(snapshot, path, true);
        for (const QString& name : format->picturesNamed(file.bytes.value_or(QByteArray()))) {
            if (const QString picture = pathOfPicture(path, name);
                !name.isEmpty() && !snapshot.paths.isUnderImages(picture))
                outside.insert(picture);
        }
    }
    for (const QString& path : outside) {
        const QFileInfo info(snapshot.paths.absolute(path));
        if (info.isFile() && !snapshot.contains(path))
            add(snapshot, path, depth == ScanDepth::Full);
        if (info.dir().exists())
            snapshot.folders.push_back(QFileInfo(path).path());
    }
}

/// What maps and the like refer to, whether or not they have their kind yet, and the files that settings name.
void addFilesReferredTo(ProjectSnapshot& snapshot) {
    std::vector<QString> sources;
    for (const auto& [path, file] : snapshot.files) {
        if (snapshot.paths.isUnderImages(path))
            sources.push_back(path);
    }
    for (QString& folder : addReferredFiles(snapshot, sources)) {
        if (std::ranges::find(snapshot.folders, folder) == snapshot.folders.end())
            snapshot.folders.push_back(std::move(folder));
    }
}

} // namespace

ProjectSnapshot scanProject(const ProjectPaths& paths, ScanDepth depth) {
    ProjectSnapshot snapshot{paths};
    const FolderLock lock(paths.root);
    snapshot.problems = interruptedCommitProblems(paths.root);
    if (QFileInfo(paths.absolute(paths.images)).isDir()) {
        ImageScanner(snapshot, depth).run();
    } else if (!linkAt(paths.absolute(paths.images)).isEmpty()) {
        reportOutOfReach(snapshot, paths.images);
    } else {
        snapshot.problems.push_back(error(Code::MissingFile, {paths.images},
                                          "there is no folder " + paths.absolute(paths.images) +
                                              "; name the project with --project, or create one with "
                                              "\"wolfasset-export init\""));
    }
    checkReach(snapshot, paths.palettes);
    addFolder(snapshot, paths.palettes, {"toml"});
    for (const Target* target : allTargets()) { // Which one the project has is not known yet.
        if (const QString folder = target->headersFolder(); !folder.isEmpty())
            addFolder(snapshot, folder, {"h", "hh", "hpp", "hxx"});
    }
    addEngineToml(snapshot);
    addOutsideInputs(snapshot, depth);
    addFilesReferredTo(snapshot);
    std::ranges::sort(snapshot.foreignPictures);
    return snapshot;
}

ProjectSnapshot recoverAndScan(const ProjectPaths& paths, ScanDepth depth) {
    const FolderLock lock(paths.root);
    Diagnostics problems;
    try {
        finishInterruptedCommit(paths.root);
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic());
    }
    ProjectSnapshot snapshot = scanProject(paths, depth);
    append(snapshot.problems, problems);
    return snapshot;
}

} // namespace wolf
