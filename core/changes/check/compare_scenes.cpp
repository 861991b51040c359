#include "core/changes/check/compare_scenes.h"

#include "core/scenes/scenes_toml.h"
#include "core/scenes/stage.h"

#include <algorithm>

namespace wolf {
namespace {

Stage stageOfItem(const Scene& scene, const SceneItem& item, const SceneArt& art) {
    return stageScene({.effect = scene.effect, .items = {item}}, art, true);
}

/// Returns what each item has become, or an empty item if it is gone. When items are added or removed, the unchanged
/// ones are used to pair up the rest.
std::vector<SceneItem> successorsOfItems(const std::vector<SceneItem>& before, const std::vector<SceneItem>& after) {
    if (before.size() == after.size())
        return after;
    std::vector<SceneItem> successors(before.size());
    auto next = after.begin();
    for (auto old = before.begin(); old != before.end() && next != after.end(); ++old) {
        if (const auto same = std::find(next, after.end(), *old); same != after.end())
            next = same;
        else if (std::find(old, before.end(), *next) != before.end())
            continue;
        successors[old - before.begin()] = *next++;
    }
    return successors;
}

/// Some targets draw black, so a pixel is known to be covered only by looking the same over two backdrops.
std::vector<bool> coveredPixels(Stage stage) {
    const FrameBuffer overBlack = renderStage(stage, 0);
    stage.backdrop = 0xFFFF;
    const FrameBuffer overWhite = renderStage(stage, 0);
    std::vector<bool> covered(overBlack.pixels.size());
    for (std::size_t at = 0; at < covered.size(); ++at)
        covered[at] = overBlack.pixels[at] == overWhite.pixels[at];
    return covered;
}

/// How the item has changed, continuing "X in the scene Y would "; empty when only as is meant.
QString changeOfItem(const Stage& before, const Stage& after, Aspects meant) {
    if (meant.testFlag(Aspect::Turn))
        meant |= Aspect::Pixels;
    const Actor& old = before.actors.front();
    const Actor& now = after.actors.front();
    // The user who types an asset's settings passes through values that don't export, or that give too few tiles.
    const bool typed = meant.testFlag(Aspect::Errors);
    if (!now.hasBounds())
        return typed && !now.figure.id.isEmpty() ? QString() : "be missing";
    if (old.effect && !now.effect && !meant.testFlag(Aspect::Effects))
        return "lose the effect \"" + old.effect->name + '"';
    if (after.commandCount < before.commandCount && !typed)
        return "lose tiles";
    const bool keepsPictures =
        old.figure.hasTiles() && now.figure.hasTiles()
            ? !meant.testFlag(Aspect::Pixels)
            : !meant.testAnyFlags(Aspect::Pixels | Aspect::Frames | Aspect::Order | Aspect::Symbols);
    if (!keepsPictures)
        return {};
    const bool keepsColours = !meant.testAnyFlags(Aspect::Colours | Aspect::Effects);
    const bool looksAlike = keepsColours ? renderStage(before, 0).pixels == renderStage(after, 0).pixels
                                         : coveredPixels(before) == coveredPixels(after);
    return looksAlike ? QString() : "look different";
}

/// What changes in the map itself is reported as the map's.
void compareMapOfScene(const Scene& old, const Scene& now, const SceneArt& before, const SceneArt& after,
                       const Intent& intent, UnmeantChanges& changes) {
    const auto stageOfMap = [](Scene scene, const SceneArt& art) {
        scene.items.clear();
        return stageScene(scene, art, true);
    };
    const Stage was = stageOfMap(old, before);
    if (!was.map)
        return;
    const Stage is = stageOfMap(now, after);
    const Figure figure = before.figureOf(old.map);
    const bool typed = intent.of(*before.project().find(figure.id)).testFlag(Aspect::Errors);
    if (is.map ? is.map->effect || !was.map->effect : typed && !after.figureOf(now.map).id.isEmpty())
        return;
    changes.push_back(
        {UnmeantChange::Kind::Scene,
         figure.symbol.name + " in the scene \"" + old.name + "\" would " + (is.map ? "lose its effect" : "be missing"),
         screenPicture(renderStage(was, 0), true), screenPicture(renderStage(is, 0), true)});
}

} // namespace

UnmeantChanges compareScenes(const SceneArt& before, const SceneArt& after, const Intent& intent) {
    UnmeantChanges changes;
    if (intent.changesScenes)
        return changes;
    const SceneFile file = readScenes(after.project().snapshot);
    for (const WrittenScene& written : readScenes(before.project().snapshot).scenes) {
        const Scene& scene = written.scene;
        const WrittenScene* found = file.find(scene.name);
        const Scene next = found ? found->scene : Scene();
        const std::vector<SceneItem> successors = successorsOfItems(scene.items, next.items);
        compareMapOfScene(scene, next, before, after, intent, changes);
        QStringList reported;
        for (std::size_t item = 0; item < scene.items.size(); ++item) {
            if (reported.contains(scene.items[item].sprite))
                continue;
            const Stage old = stageOfItem(scene, scene.items[item], before);
            const Figure& figure = old.actors.front().figure;
            if (!old.actors.front().hasBounds())
                continue;
            const Stage now = stageOfItem(next, successors[item], after);
            const Asset& asset = *before.project().find(figure.id);
            const QString change =
                changeOfItem(old, now, intent.of(asset) | (asset.hasFile() ? Aspects() : Aspect::Colours));
            if (change.isEmpty())
                continue;
            reported << scene.items[item].sprite;
            changes.push_back({UnmeantChange::Kind::Scene,
                               figure.symbol.name + " in the scene \"" + scene.name + "\" would " + change,
                               screenPicture(renderStage(old, 0), true), screenPicture(renderStage(now, 0), true)});
        }
    }
    return changes;
}

} // namespace wolf
