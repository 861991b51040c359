#include "core/changes/follow/edited_files.h"

#include "core/changes/toml_file_edit.h"

namespace wolf {

ProjectSnapshot editedFile(const Project& before, const Edit& edit, const QString& path) {
    ProjectSnapshot alone{before.snapshot.paths};
    if (const auto edited = edit.files.find(path); edited != edit.files.end())
        return withChanges(alone, {*edited});
    if (const auto file = before.snapshot.files.find(path); file != before.snapshot.files.end())
        alone.files.insert(*file);
    return alone;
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
