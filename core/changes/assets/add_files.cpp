#include "core/changes/assets/add_files.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/formats/maps/map_tree.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"

#include <QDirIterator>
#include <QHash>

namespace wolf {
namespace {

QString whyNoArt(const QFileInfo& source) {
    if (source.isDir())
        return "this folder has no PNG, BMP, JPEG, GIF or Aseprite files";
    if (source.suffix().compare("zip", Qt::CaseInsensitive) == 0)
        return "this is an archive; unpack it, and add the folder";
    return source.fileName().startsWith('.') ? "projects ignore hidden files; take the dot off its name"
                                             : "this is not a PNG, BMP, JPEG, GIF or Aseprite file; save it as one";
}

/// A map that comes alone brings its tilesets and their pictures. Those at or under its own folder keep their places,
/// those of the project stay where they are, and any other comes to lie beside the map.
class ReferredFileCopier {
public:
    /// `added` has the path in the project of each file that is added, by its absolute path.
    ReferredFileCopier(const ProjectSnapshot& snapshot, QHash<QString, QString> added, FileChanges& changes)
        : m_snapshot(snapshot), m_files(snapshot), m_added(std::move(added)), m_changes(changes) {}

    void bringFor(const QString& source) {
        const QString folder = QFileInfo(source).path() + '/';
        const QString newFolder = m_added[source].section('/', 0, -2) + '/';
        QStringList waiting{source};
        while (!waiting.isEmpty()) {
            const QString from = waiting.takeFirst();
            const QString path = m_added[from];
            const auto renamed = [&](const QString& name) {
                const QString file = pathNamedBy(from, name);
                const QString known = m_files.find(pathOfReference(m_snapshot.paths, {}, file));
                if (!m_added.contains(file) && known.isEmpty()) {
                    if (!mayBeInput(file) || !QFileInfo(file).isFile() || m_added.size() > limits::referredFiles)
                        return name;
                    add(file, newFolder + (file.startsWith(folder) ? file.mid(folder.size()) : file.section('/', -1)));
                    waiting << file;
                }
                const QString now = m_added.value(file, known);
                return now == pathOfPicture(path, name) ? name
                                                        : QDir(m_snapshot.paths.absolute(path.section('/', 0, -2)))
                                                              .relativeFilePath(m_snapshot.paths.absolute(now));
            };
            for (const SourceFormat* format : formatsOfKinds()) {
                if (format->withFilesNamed && mayRefer(*format, path))
                    m_changes[path] =
                        inFile(from, [&] { return format->withFilesNamed(path, *m_changes[path], renamed); });
            }
        }
    }

private:
    /// Adds a file that the user did not ask for, and so never overwrites another.
    void add(const QString& file, const QString& wanted) {
        const QByteArray bytes = readFile(file);
        const auto isTaken = [&](const QString& path) {
            const QString there = m_files.find(path);
            return m_changes.contains(path) || (!there.isEmpty() && (there != path || m_snapshot.read(there) != bytes));
        };
        const QString stem = withoutExtension(wanted);
        const QString path = firstFreeName(stem, "_", isTaken, wanted.mid(stem.size()));
        m_added[file] = path;
        m_changes[path] = bytes;
    }

    const ProjectSnapshot& m_snapshot;
    FileFinder m_files;
    QHash<QString, QString> m_added;
    FileChanges& m_changes;
};

} // namespace

FileChanges addFiles(const Project& project, const QString& folder, const QStringList& sources) {
    QHash<QString, QString> spellings;
    for (const auto& file : project.snapshot.files)
        spellings[file.first.toCaseFolded()] = file.first;

    FileChanges changes;
    std::map<QString, QString> added;
    const auto add = [&](const QString& source, const QString& name) {
        const QString wanted = folder + '/' + name;
        const QString path = spellings.value(wanted.toCaseFolded(), wanted);
        if (changes.contains(path))
            throw Failure(error(Code::Unreadable, {source}, "another of the added files has the same name"));
        spellings[path.toCaseFolded()] = path;
        changes[path] = readFile(source);
        added[QDir::cleanPath(QFileInfo(source).absoluteFilePath())] = path;
    };
    for (const QString& source : sources) {
        const QFileInfo info(QDir::cleanPath(source));
        if (info.isDir()) {
            for (QDirIterator art(info.filePath(), inputPatterns(), QDir::Files, QDirIterator::Subdirectories);
                 art.hasNext();) {
                const QString file = art.next();
                add(file, info.dir().relativeFilePath(file));
            }
        } else if (!info.fileName().startsWith('.') && QDir::match(inputPatterns(), info.fileName())) {
            add(source, info.fileName());
        }
    }
    if (changes.empty() && !sources.isEmpty())
        throw Failure(error(Code::Unreadable, {sources.first()}, whyNoArt(QFileInfo(sources.first()))));
    ReferredFileCopier copier(project.snapshot, {added.begin(), added.end()}, changes);
    for (const auto& [source, path] : added)
        copier.bringFor(source);
    return changes;
}

} // namespace wolf
