#include "core/project/engine_toml.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/formats/toml/toml_fields.h"
#include "core/scenes/scenes_toml.h"

#include <algorithm>

namespace wolf {
namespace {

Diagnostics readEngine(const TomlNode& table, const QString& path, Device& device) {
    TomlFields fields(table, path);
    if (const std::optional<int> target = fields.choice("target", targetNames()))
        device = allTargets()[*target]->device();
    Diagnostics problems;
    if (const std::optional<int> tick = fields.integer("tick_us", shortestTick, longestTick);
        tick && device.hasGameLoop)
        device.tickMicroseconds = *tick;
    else if (tick)
        problems.push_back(warning(Code::NoEffect, fields.locationOf("tick_us"),
                                   "\"tick_us\" has no effect, since " + device.target->subject() +
                                       " times clips in milliseconds; remove it"));
    if (const std::optional<QString> text = fields.string("screen")) {
        const std::optional<Size> size = parseSize(*text);
        if (size && std::max(size->width, size->height) <= device.maxScreenSide)
            device.screen = *size;
        else
            fields.reject("screen", QString(R"("screen" must be a width and a height of at most %1, such as "128x160")")
                                        .arg(device.maxScreenSide));
    }
    const bool clips = fields.boolean("clips_sprites").value_or(false); // Scenes read it too.
    device.wantsDrawingCode |= fields.boolean("drawing_code").value_or(clips);
    append(problems, fields.finish());
    return problems;
}

} // namespace

QString engineTomlPath(const ProjectSnapshot& snapshot) {
    // Only paths that start with the file's first letter are searched, since the editor asks at every edit.
    for (const QString initial : {"W", "w"}) {
        for (auto file = snapshot.files.lower_bound(initial);
             file != snapshot.files.end() && file->first.startsWith(initial); ++file) {
            if (file->first.compare(engineTomlName, Qt::CaseInsensitive) == 0)
                return file->first;
        }
    }
    return engineTomlName;
}

void readEngineToml(Project& project) {
    const QString path = engineTomlPath(project.snapshot);
    if (!project.snapshot.contains(path))
        return;
    Diagnostics problems;
    try {
        const auto toml = readProjectToml(path, project.snapshot.read(path));
        if (!toml->root) {
            problems = toml->problems;
        } else {
            TomlFields fields(*toml->root, path);
            fields.node("scenes"); // checkScenes() reports what is wrong with those.
            const TomlNode* engine = fields.node("engine");
            if (engine && engine->type != TomlNode::Type::Table)
                fields.reject("engine", "\"engine\" is one table; write [engine]");
            else if (engine)
                problems = readEngine(*engine, path, project.device);
            append(problems, fields.finish());
        }
    } catch (const Failure& failure) {
        problems.push_back(failure.diagnostic(path));
    }
    for (Diagnostic& problem : problems)
        problem.fixes.clear(); // A Fix edits assets.toml.
    // With other figures than the user's, timings would be wrong and backgrounds would go missing.
    project.exportable = project.exportable && !hasErrors(problems);
    append(project.problems, problems);
}

} // namespace wolf
