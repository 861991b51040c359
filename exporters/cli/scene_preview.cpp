#include "exporters/cli/scene_preview.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/scenes/scene_problems.h"
#include "core/scenes/stage_files.h"
#include "exporters/cli/console.h"

#include <QSet>

#include <algorithm>
#include <climits>

namespace wolf::cli {
namespace {

Diagnostic unknownScene(const SceneFile& file, const QString& name) {
    QStringList names;
    for (const WrittenScene& written : file.scenes)
        names << written.scene.name;
    QString cure = didYouMean(nearestName(name, {names.begin(), names.end()}));
    if (cure.isEmpty())
        cure = names.isEmpty() ? "; make one in the editor's Scene workspace" : "; the scenes are " + names.join(", ");
    return error(Code::UnknownAsset, {file.path}, "no scene is named \"" + name + '"' + cure);
}

/// Of the problems of reading, those between this scene's first line and the next scene's.
Diagnostics problemsOfReading(const SceneFile& file, const WrittenScene& written) {
    const int last =
        std::max(written.location.line, written.itemLocations.empty() ? 0 : written.itemLocations.back().line);
    Diagnostics own = file.problems;
    std::erase_if(own, [&](const Diagnostic& problem) {
        const int line = problem.location.line;
        return line < written.location.line || std::ranges::any_of(file.scenes, [&](const WrittenScene& other) {
                   return other.location.line > last && other.location.line <= line;
               });
    });
    return own;
}

/// Why the assets that the scene names have no art.
Diagnostics errorsOfItsAssets(const SceneArt& art, const Scene& scene, const Stage& stage) {
    const Project& project = art.project();
    std::vector<Figure> figures{art.figureOf(scene.map)};
    std::ranges::transform(stage.actors, std::back_inserter(figures), &Actor::figure);
    Diagnostics errors;
    QSet<QString> seen;
    for (const Figure& figure : figures) {
        const Asset* asset = figure.isExported() ? nullptr : project.find(figure.id);
        if (!asset || seen.contains(asset->id))
            continue;
        seen << asset->id;
        std::ranges::copy_if(project.problems, std::back_inserter(errors),
                             [asset](const Diagnostic& problem) { return problem.symbol == asset->symbol; });
        append(errors,
               buildAsset(project.snapshot, *asset, project.paletteOf(*asset), FramesWanted::Exported).problems);
    }
    return errors;
}

} // namespace

int previewScene(const Project& project, const Arguments& arguments, bool plays) {
    SceneFile file = readScenes(project.snapshot);
    const WrittenScene* found = file.find(arguments.text("--scene"));
    if (!found) {
        file.problems.push_back(unknownScene(file, arguments.text("--scene")));
        printProblems(file.problems, arguments.common);
        return failed;
    }
    WrittenScene written = *found;
    if (arguments.has("--effect")) {
        written.scene.effect = arguments.text("--effect");
        written.effectLocation = written.location;
    }
    const SceneArt art(project);
    const Stage stage = stageScene(written.scene, art, file.engineClips);
    Diagnostics problems = problemsOfReading(file, written);
    append(problems, sceneProblems(written, stage, art));
    append(problems, errorsOfItsAssets(art, written.scene, stage));
    // Here the picture is what was asked for, and it lacks something.
    for (Diagnostic& problem : problems)
        problem.severity = problem.code == Code::BrokenScene ? Severity::Error : problem.severity;
    sortByLocation(problems);
    printProblems(problems, arguments.common);

    const auto scale = static_cast<int>(std::min<qint64>(arguments.integer("--scale", 3), limits::canvasSide));
    const QString out = arguments.text("--out");
    writeFile(out, plays ? stageGif(stage, scale)
                         : stagePng(stage, std::min<qint64>(arguments.integer("--tick"), INT_MAX), scale));
    if (!arguments.common.quiet) {
        const Size screen = stage.device.screen;
        const std::optional<int> most = stage.renderer->maxDrawCommands();
        printLine(written.scene.name + " in " + out + ", " + sizeText({screen.width * scale, screen.height * scale}) +
                  (most ? QString(", %1 of %2 draw commands").arg(stage.commandCount).arg(*most) : QString()));
    }
    return hasErrors(problems) ? failed : done;
}

} // namespace wolf::cli
