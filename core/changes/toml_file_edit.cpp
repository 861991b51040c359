#include "core/changes/toml_file_edit.h"

#include "core/base/failure.h"
#include "core/formats/toml/toml_edit.h"
#include "core/sources/snapshot.h"

namespace wolf {

FileChanges editTomlFile(const ProjectSnapshot& snapshot, const QString& path,
                         const std::function<void(TomlEditor&)>& edit, const QString& onlyTable) {
    try {
        const QByteArray before = snapshot.contains(path) ? snapshot.read(path) : QByteArray();
        TomlEditor editor(before, onlyTable);
        edit(editor);
        const QByteArray after = editor.finish();
        return after == before ? FileChanges() : FileChanges{{path, after}};
    } catch (const Failure& failure) {
        throw Failure(failure.diagnostic(path));
    }
}

void refuseEdit(const QString& path, const QString& message, Code code) {
    throw Failure(error(code, {path}, message));
}

} // namespace wolf
