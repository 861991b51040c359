#include "core/changes/engine_edits.h"

#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/engine_toml.h"

namespace wolf {

FileChanges changeEngine(const Project& project, const Device& device) {
    const QString path = engineTomlPath(project.snapshot);
    // A value that was refused counts as the default, and is replaced too.
    const auto isRefused = [&](const QString& key) {
        return std::ranges::any_of(project.problems, [&](const Diagnostic& problem) {
            return problem.location.file == path && problem.severity == Severity::Error &&
                   problem.message.contains('"' + key + '"');
        });
    };
    return editTomlFile(project.snapshot, path, [&](TomlEditor& editor) {
        if (device.screen != project.device.screen || isRefused("screen"))
            editor.set({"engine", "screen"}, tomlString(sizeText(device.screen)));
        if (device.tickMicroseconds != project.device.tickMicroseconds || isRefused("tick_us"))
            editor.set({"engine", "tick_us"}, QString::number(device.tickMicroseconds));
    });
}

} // namespace wolf
