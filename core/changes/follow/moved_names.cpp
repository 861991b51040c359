#include "core/changes/follow/moved_names.h"

#include "core/changes/follow/edited_files.h"
#include "core/settings/path_pattern.h"

namespace wolf {

MovedNames sourceNamesOf(const Project& before, const Edit& edit, const Asset& asset) {
    MovedNames names;
    const auto add = [&](const QString& path) {
        names.before << before.snapshot.paths.underImages(path);
        names.after << before.snapshot.paths.underImages(nameNow(edit.renames.files, path));
    };
    for (const SourceFile& file : asset.sequence)
        add(file.path);
    if (asset.sequence.empty())
        add(asset.path);
    return names;
}

QStringList namesMatching(const QString& pattern, QStringList names) {
    names.removeIf([wanted = comparableName(pattern)](const QString& name) {
        return !matchesPattern(wanted, comparableName(name));
    });
    return names;
}

QString inNewFolder(const QString& pattern, const MovedNames& names) {
    const QString slashed = QString(pattern).replace('\\', '/');
    const int depth = static_cast<int>(slashed.section('*', 0, 0).count('/'));
    const int below = static_cast<int>(names.before.front().count('/')) - depth;
    const QString folder = names.after.front().section('/', 0, -2 - below);
    return (folder.isEmpty() ? QString() : folder + '/') + slashed.section('/', depth);
}

} // namespace wolf
