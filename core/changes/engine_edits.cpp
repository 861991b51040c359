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
        // What the file does not set follows the target.
        const Device unset = device.target->device();
        const auto write = [&](const QString& key, bool changed, bool usual, const QString& value) {
            if (editor.contains({"engine", key}) ? changed || isRefused(key) : !usual)
                editor.set({"engine", key}, value);
        };
        const Device& old = project.device;
        write("target", device.target != old.target, device.target == &defaultTarget(),
              tomlString(device.target->name()));
        write("screen", device.screen != old.screen, device.screen == unset.screen,
              tomlString(sizeText(device.screen)));
        if (device.hasGameLoop) {
            write("tick_us", device.tickMicroseconds != old.tickMicroseconds,
                  device.tickMicroseconds == unset.tickMicroseconds, QString::number(device.tickMicroseconds));
        } else if (editor.contains({"engine", "tick_us"})) {
            editor.remove({"engine", "tick_us"});
        }
        if (!unset.wantsDrawingCode && device.wantsDrawingCode != (old.wantsDrawingCode && old.target == device.target))
            editor.set({"engine", "drawing_code"}, device.wantsDrawingCode ? "true" : "false");
    });
}

} // namespace wolf
