#include "core/changes/assets/add_files.h"

#include "core/base/failure.h"
#include "core/base/files.h"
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

} // namespace

FileChanges addFiles(const Project& project, const QString& folder, const QStringList& sources) {
    QHash<QString, QString> spellings;
    for (const auto& file : project.snapshot.files)
        spellings[file.first.toCaseFolded()] = file.first;

    FileChanges changes;
    const auto add = [&](const QString& source, const QString& name) {
        const QString wanted = folder + '/' + name;
        const QString path = spellings.value(wanted.toCaseFolded(), wanted);
        if (changes.contains(path))
            throw Failure(error(Code::Unreadable, {source}, "another of the added files has the same name"));
        spellings[path.toCaseFolded()] = path;
        changes[path] = readFile(source);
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
    return changes;
}

} // namespace wolf
