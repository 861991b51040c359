#include "core/changes/follow/edited_files.h"

#include "core/changes/toml_file_edit.h"
#include "core/sources/snapshot_part.h"

namespace wolf {

ProjectSnapshot editedFile(const Project& before, const Edit& edit, const QString& path) {
    if (const auto edited = edit.files.find(path); edited != edit.files.end())
        return withChanges({before.snapshot.paths}, {*edited});
    return snapshotPart(before.snapshot, {path});
}

void amendToml(const Project& before, Edit& edit, const QString& path, const std::function<void(TomlEditor&)>& amend) {
    for (auto& [file, bytes] : editTomlFile(editedFile(before, edit, path), path, amend))
        edit.files[file] = std::move(bytes);
}

Project editedProject(const Project& before, const Edit& edit) {
    return resolveProject(withChanges(before.snapshot, edit.files));
}

QString nameNow(const std::map<QString, QString>& renames, const QString& name) {
    const auto found = renames.find(name);
    return found == renames.end() ? name : found->second;
}

} // namespace wolf
