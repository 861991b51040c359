#include "core/scenes/scene_problems.h"

#include "core/base/text.h"
#include "core/kinds/font/characters.h"
#include "core/kinds/font/font_product.h"

#include <algorithm>

namespace wolf {
namespace {

/// Looking for what a name may have meant is slow in a large project.
constexpr std::size_t mostFaults = 20;

QString effectCure(const QString& name, const QStringList& known) {
    const QString nearest = nearestName(name, {known.begin(), known.end()});
    return nearest.isEmpty() || nearest == name ? "; add or mend it, or remove this key" : didYouMean(nearest);
}

QString faultOfItsEffect(const Actor& actor, const SceneArt& art) {
    const QString& effect = actor.item.effect;
    if (effect.isEmpty() || actor.effect)
        return {};
    return actor.figure.symbol.name + " has no effect \"" + effect + '"' +
           effectCure(effect, art.effectNames(actor.figure));
}

QString faultOfText(const Actor& actor, const SceneArt& art) {
    if (actor.font())
        return faultOfItsEffect(actor, art);
    if (!actor.figure.symbol.name.isEmpty())
        return actor.figure.symbol.name + " is no font; name one, or remove this item";
    return actor.item.sprite.isEmpty() ? QString() : art.whyMissing(actor.item.sprite);
}

QString boxesInText(const Actor& actor) {
    const Characters lacked = actor.font() ? lackedBy(actor.font()->layout(), actor.item.text->words) : Characters();
    if (lacked.empty())
        return {};
    return actor.figure.symbol.name + " lacks " + listOfCharacters(lacked) +
           ", so the game draws boxes; add to its \"characters\", or change the text";
}

QString faultOfActor(const Actor& actor, const SceneArt& art) {
    const SceneItem& item = actor.item;
    const Figure& figure = actor.figure;
    if (item.text)
        return faultOfText(actor, art);
    if (figure.product)
        return figure.symbol.name + " is no sprite; name one, or remove this item";
    if (!figure.art)
        return item.sprite.isEmpty() ? QString() : art.whyMissing(item.sprite);
    const QString& name = figure.symbol.name;
    if (!figure.hasTiles() && (item.floor || item.tile > 0))
        return name + " is no tileset; name one, or remove \"" + (item.floor ? "tiles" : "tile") + '"';
    const int highest = item.floor && !item.floor->tiles.empty() ? std::ranges::max(item.floor->tiles) : item.tile;
    if (const auto count = std::ssize(figure.art->imageOfFrame); highest >= count)
        return name + QString(" has no tile %1; use one from 0 to %2").arg(highest).arg(count - 1);
    return faultOfItsEffect(actor, art);
}

QString faultOfSceneEffect(const Scene& scene, const Stage& stage, const SceneArt& art) {
    const auto hasIt = [&](const Actor& actor) { return art.effectOf(scene.effect, actor.figure).has_value(); };
    if (scene.effect.isEmpty() || std::ranges::any_of(stage.actors, hasIt) ||
        (stage.map && stage.map->effectNamed(scene.effect)))
        return {};
    QStringList known;
    for (const Actor& actor : stage.actors)
        known << art.effectNames(actor.figure);
    return "nothing in this scene has an effect \"" + scene.effect + '"' + effectCure(scene.effect, known);
}

QString faultOfMap(const Scene& scene, const Stage& stage, const SceneArt& art) {
    if (scene.map.isEmpty() || (stage.map && (scene.mapEffect.isEmpty() || stage.map->effect)))
        return {};
    const Figure figure = art.figureOf(scene.map);
    if (stage.map)
        return figure.symbol.name + " has no effect \"" + scene.mapEffect + '"' +
               effectCure(scene.mapEffect, art.effectNames(figure));
    if (figure.isExported())
        return figure.symbol.name + " is no map; name one, or remove this key";
    return art.whyMissing(scene.map).replace("this item", "this key");
}

} // namespace

std::vector<SceneFault> faultsOf(const Scene& scene, const Stage& stage, const SceneArt& art) {
    std::vector<SceneFault> faults;
    const auto add = [&faults](int item, Code code, const QString& message) {
        if (!message.isEmpty())
            faults.push_back({item, code, message});
    };
    if (stage.firstDropped >= 0) {
        add(stage.firstDropped, Code::UnsafeScene,
            QString("the scene needs %1 draw commands and %4 takes %2, so it drops the rest, from %3 on; use "
                    "fewer or larger sprites")
                .arg(stage.commandCount)
                .arg(stage.mostCommands())
                .arg(stage.actors[stage.firstDropped].figure.symbol.name,
                     stage.renderer->maxDrawCommands() ? stage.device.target->subject() : "the preview"));
    }
    std::vector<Overhang> overhangs(stage.actors.size());
    for (const DrawCommand& command : stage.commands)
        overhangs[command.actor] = std::max(overhangs[command.actor], command.overhang);
    add(SceneFault::ofMap, Code::BrokenScene, faultOfMap(scene, stage, art));
    add(-1, Code::BrokenScene, faultOfSceneEffect(scene, stage, art));
    for (int item = 0; item < std::ssize(stage.actors) && faults.size() < mostFaults; ++item) {
        add(item, Code::BrokenScene, faultOfActor(stage.actors[item], art));
        add(item, Code::UnsafeScene, boxesInText(stage.actors[item]));
        if (overhangs[item] != Overhang::None) {
            add(item, Code::UnsafeScene,
                stage.actors[item].figure.symbol.name + ' ' + stage.renderer->overhangText(overhangs[item]) +
                    "; move it, or make the engine clip (see Scenes in the manual)");
        }
    }
    return faults;
}

Diagnostics sceneProblems(const WrittenScene& written, const Stage& stage, const SceneArt& art) {
    Diagnostics problems;
    for (const SceneFault& fault : faultsOf(written.scene, stage, art)) {
        const Location& ofScene = fault.item == SceneFault::ofMap ? written.mapLocation : written.effectLocation;
        problems.push_back(
            warning(fault.code, fault.item < 0 ? ofScene : written.itemLocations[fault.item], fault.message));
    }
    return problems;
}

Diagnostics checkScenes(const Project& project, const ProjectBuild& build) {
    SceneFile file = readScenes(project.snapshot);
    if (file.scenes.empty() || build.assets.size() != project.assets.size())
        return file.problems;
    const SceneArt art(project, [&](const Asset& asset) { return build.assets[&asset - project.assets.data()]; });
    for (const WrittenScene& written : file.scenes)
        append(file.problems, sceneProblems(written, stageScene(written.scene, art, file.engineClips), art));
    return file.problems;
}

} // namespace wolf
