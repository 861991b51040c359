#include "core/sources/references.h"

#include "core/base/disk.h"
#include "core/base/failure.h"
#include "core/base/file_memo.h"
#include "core/base/file_roles.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/toml/toml_sections.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// A tileset that many maps share is parsed once.
QStringList namesInFile(const ProjectSnapshot& snapshot, const SourceFormat& format, const QString& path) {
    static FileMemo<QStringList> memo;
    try {
        const QByteArray bytes = snapshot.read(path);
        QStringList names =
            *memo.get(format.name + '/' + path, {bytes}, [&] { return format.filesNamed(path, bytes); });
        names.removeAll(QString());
        return names;
    } catch (const Failure&) {
        return {}; // The build reports a file that cannot be read.
    }
}

/// `find` gives a path as the snapshot spells it, or an empty string.
template <class Find>
std::vector<QString> walkReferences(const ProjectSnapshot& snapshot, const SourceFormat& format, const QString& source,
                                    const Find& find) {
    std::vector<QString> found{source};
    QSet<QString> seen{source};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const QString from = found[next];
        for (const QString& name : mayRefer(format, from) ? namesInFile(snapshot, format, from) : QStringList()) {
            // Linked folders can give one file ever more names.
            if (std::ssize(found) > limits::referredFiles)
                break;
            if (QString path = find(pathOfReference(snapshot.paths, from, name));
                !path.isEmpty() && !seen.contains(path)) {
                seen << path;
                found.push_back(std::move(path));
            }
        }
    }
    found.erase(found.begin());
    return found;
}

/// The names and patterns that the settings of any table give. Only the tables that have such a key are parsed.
QStringList patternsInSettings(const ProjectSnapshot& snapshot, const QString& assetsToml) {
    QStringList patterns;
    for (const Setting& setting : allSettings()) {
        if (!setting.filesNamed)
            continue;
        try {
            const auto toml = sectionedToml(snapshot.read(assetsToml));
            for (const TomlSection& section : toml->sections) {
                const QStringView table = toml->textOf(section);
                Diagnostics ignored;
                const auto tables =
                    table.contains(setting.key) ? readAssetsToml(assetsToml, table.toUtf8(), ignored) : std::nullopt;
                if (tables && !tables->empty())
                    patterns += setting.filesNamed(tables->front().settings);
            }
        } catch (const Failure&) {
            // Resolving the project reports it.
        }
    }
    patterns.removeDuplicates();
    return patterns;
}

class ReferredFileReader {
public:
    ReferredFileReader(ProjectSnapshot& snapshot, const QSet<QString>& deleted)
        : m_snapshot(snapshot), m_deleted(deleted) {}

    void follow(const SourceFormat& format, const QString& source) {
        walkReferences(m_snapshot, format, source, [this](const QString& path) { return findOrRead(path); });
    }

    void readMatches(const QString& pattern) {
        const QString wanted = comparableName(pattern);
        QString above;
        while (wanted.startsWith(above + "../"))
            above += "../";
        readMatchesIn(above, wanted);
    }

    std::vector<QString> folders() const { return {m_folders.begin(), m_folders.end()}; }

private:
    /// Art under Images/ is the scan's business: what it left out, as in a hidden folder, must not become a sprite.
    bool read(const QString& path) {
        if (m_snapshot.contains(path))
            return true;
        const QString absolute = m_snapshot.paths.absolute(path);
        if (m_deleted.contains(path) || (m_snapshot.paths.isUnderImages(path) && mayBeInput(path)) ||
            kindAt(absolute) != EntryKind::File)
            return false;
        m_snapshot.files[path] = snapshotOfFile(absolute);
        return true;
    }

    QString findOrRead(const QString& path) {
        if (!m_snapshot.paths.isUnderImages(path))
            watchFolderOf(path);
        if (read(path))
            return path;
        if (!m_files)
            m_files.emplace(m_snapshot);
        return m_files->find(path);
    }

    void watchFolderOf(const QString& path) {
        QString folder = path.section('/', 0, -2);
        while (!folder.isEmpty() && kindAt(m_snapshot.paths.absolute(folder)) != EntryKind::Folder)
            folder = folder.section('/', 0, -2);
        m_folders.insert(folder.isEmpty() ? "." : folder);
    }

    /// `folder` is empty or ends in a slash. A wildcard matches no hidden name and no linked folder, and nothing
    /// matches the export's own output.
    void readMatchesIn(const QString& folder, const QString& pattern) {
        const QStringView start = patternStart(pattern);
        const auto deepest = pattern.contains(u"**") ? qsizetype{limits::nesting} : pattern.count('/');
        m_folders.insert(folder.isEmpty() ? "." : folder.chopped(1));
        for (const FolderEntry& entry : listFolder(m_snapshot.paths.absolute(folder + '.')).entries) {
            const QString path = folder + entry.name;
            const QString name = comparableName(path);
            const bool isSpelt = start == name || start.startsWith(QString(name + '/'));
            if (!isSpelt && (entry.name.startsWith('.') || !name.startsWith(start)))
                continue;
            if (entry.kind == EntryKind::File && matchesPattern(pattern, name))
                read(path);
            else if (entry.kind == EntryKind::Folder && (isSpelt || !entry.isLink) && name.count('/') < deepest &&
                     path != m_snapshot.paths.out)
                readMatchesIn(path + '/', pattern);
        }
    }

    ProjectSnapshot& m_snapshot;
    const QSet<QString>& m_deleted;
    std::optional<FileFinder> m_files;
    std::set<QString> m_folders;
};

} // namespace

QString pathOfReference(const ProjectPaths& paths, const QString& from, QString name) {
    name.replace('\\', '/');
    const QString path = QDir::isAbsolutePath(name) ? QDir::cleanPath(name) : pathOfPicture(from, name);
    // A path that leaves the project may lead back into it.
    return QDir::isAbsolutePath(path) || path.startsWith(u"../")
               ? QDir(paths.root).relativeFilePath(paths.absolute(path))
               : path;
}

QString findReference(const FileFinder& files, const QString& from, const QString& name) {
    return files.find(pathOfReference(files.snapshot().paths, from, name));
}

std::vector<QString> referredFiles(const FileFinder& files, const SourceFormat& format, const QString& source) {
    return walkReferences(files.snapshot(), format, source, [&](const QString& path) { return files.find(path); });
}

bool mayRefer(const SourceFormat& format, const QString& path) {
    return format.filesNamed && format.reads(extensionOf(path));
}

QByteArray referringFrom(const ProjectSnapshot& snapshot, const SourceFormat& format, const QString& path,
                         const QString& newPath) {
    const ProjectPaths& paths = snapshot.paths;
    QByteArray bytes = snapshot.read(path);
    const QString folder = newPath.section('/', 0, -2);
    if (!format.withFilesNamed || folder == path.section('/', 0, -2))
        return bytes;
    const auto renamed = [&](const QString& name) {
        return QDir(paths.absolute(folder)).relativeFilePath(paths.absolute(pathOfReference(paths, path, name)));
    };
    return inFile(path, [&] { return format.withFilesNamed(path, bytes, renamed); });
}

std::vector<QString> filesMatching(const ProjectSnapshot& snapshot, const QString& pattern) {
    const QString wanted = comparableName(pattern);
    std::vector<QString> paths;
    for (const auto& [path, file] : snapshot.files) {
        if (matchesPattern(wanted, comparableName(path)))
            paths.push_back(path);
    }
    return paths;
}

std::vector<QString> addReferredFiles(ProjectSnapshot& snapshot, const std::vector<QString>& sources,
                                      const QSet<QString>& deleted) {
    ReferredFileReader reader(snapshot, deleted);
    const QString assetsToml = snapshot.paths.assetsToml();
    for (const QString& path : sources) {
        if (path.size() == assetsToml.size() && path.compare(assetsToml, Qt::CaseInsensitive) == 0) {
            for (const QString& pattern : patternsInSettings(snapshot, path))
                reader.readMatches(pattern);
        }
        const QString extension = extensionOf(path);
        for (const SourceFormat* format : formatsOfKinds()) {
            if (format->filesNamed && format->reads(extension))
                reader.follow(*format, path);
        }
    }
    return reader.folders();
}

} // namespace wolf
