#include "core/base/failure.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/sources/references.h"

#include <QDir>

namespace wolf {

void followInReferringFiles(const Project& before, Edit& edit) {
    if (edit.renames.files.empty())
        return;
    const ProjectSnapshot& snapshot = before.snapshot;
    const FileFinder files(snapshot);
    for (const auto& [oldPath, file] : snapshot.files) {
        const QString path = nameNow(edit.renames.files, oldPath);
        // A file that moved names its files from its new place already, but by the paths that they had.
        const auto renamed = [&](const QString& name) {
            const auto moved = edit.renames.files.find(findReference(files, path, name));
            if (moved == edit.renames.files.end())
                return name;
            return QDir(snapshot.paths.absolute(path.section('/', 0, -2)))
                .relativeFilePath(snapshot.paths.absolute(moved->second));
        };
        for (const SourceFormat* format : formatsOfKinds()) {
            const auto edited = edit.files.find(path);
            if (!format->withFilesNamed || !mayRefer(*format, path) || (edited != edit.files.end() && !edited->second))
                continue;
            const QByteArray bytes = edited != edit.files.end() ? *edited->second : snapshot.read(path);
            if (QByteArray mended = inFile(path, [&] { return format->withFilesNamed(path, bytes, renamed); });
                mended != bytes)
                edit.files[path] = std::move(mended);
        }
    }
}

} // namespace wolf
