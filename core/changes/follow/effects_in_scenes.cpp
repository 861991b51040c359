#include "core/changes/follow/effects_in_scenes.h"

#include "core/base/symbols.h"
#include "core/changes/follow/changed_toml.h"
#include "core/changes/follow/effect_layers.h"
#include "core/changes/scenes/item_text.h"
#include "core/project/engine_toml.h"
#include "core/scenes/scene_art.h"
#include "core/scenes/scenes_toml.h"
#include "core/scenes/staged_map.h"

#include <algorithm>

namespace wolf {
namespace {

void renameEffectOfItem(SceneItem& item, const Figure& figure, const QString& name, const QString& newName) {
    if (!item.effect.isEmpty() && symbolFromName(item.effect) == symbolFromName(name))
        item.effect = newName;
    const Rendition rendition = figure.symbol.rendition;
    if (rendition.variant < 0 || symbolFromName(figure.art->variants[rendition.variant].name) != symbolFromName(name))
        return;
    ConvertedAsset renamed{.variants = figure.art->variants};
    renamed.variants[rendition.variant].name = newName;
    item.sprite = figure.symbol.name.chopped(suffixOf(rendition, *figure.art).size()) + suffixOf(rendition, renamed);
}

void renameEffectInScene(Scene& scene, const SceneArt& art, const EffectRename& rename) {
    const QString& name = rename.from;
    const QString& newName = rename.to;
    const bool isTheScenes = !scene.effect.isEmpty() && symbolFromName(scene.effect) == symbolFromName(name);
    std::vector<SceneItem*> followers;
    bool staysForOthers = false;
    for (SceneItem& item : scene.items) {
        const Figure figure = art.figureOf(item.sprite);
        const bool underTheScenes = isTheScenes && item.effect.isEmpty();
        if (!rename.assets.contains(figure.id)) {
            staysForOthers = staysForOthers || (underTheScenes && art.effectOf(name, figure));
            continue;
        }
        renameEffectOfItem(item, figure, name, newName);
        if (underTheScenes)
            followers.push_back(&item);
    }
    const Figure map = scene.map.isEmpty() ? Figure() : art.figureOf(scene.map);
    const bool mapIsUnderTheScenes = isTheScenes && scene.mapEffect.isEmpty();
    if (!rename.assets.contains(map.id)) {
        const std::optional<StagedMap> staged = stagedMapOf(map, {}, name);
        staysForOthers = staysForOthers || (mapIsUnderTheScenes && staged && staged->effect);
    } else if (mapIsUnderTheScenes) {
        (staysForOthers ? scene.mapEffect : scene.effect) = newName;
    } else if (!scene.mapEffect.isEmpty() && symbolFromName(scene.mapEffect) == symbolFromName(name)) {
        scene.mapEffect = newName;
    }
    // Several effects may share a name, and a scene names only one. If others keep the old name, each item gets the new
    // one.
    for (SceneItem* item : followers)
        (staysForOthers ? item->effect : scene.effect) = newName;
}

/// A key that is written out as empty hides a pattern's variants, so it counts.
bool changesVariants(const ChangedTable& table) {
    return table.before.settings.variants != table.after.settings.variants ||
           table.before.valueLocations.contains("variants") != table.after.valueLocations.contains("variants");
}

void dropLostEffects(Scene& scene, const SceneArt& before, const SceneArt& after) {
    bool hadTheScenes = false;
    bool hasTheScenes = false;
    for (SceneItem& item : scene.items) {
        const Figure old = before.figureOf(item.sprite);
        Figure now = after.figureOf(item.sprite);
        if (!now.art && !old.variant().isEmpty()) {
            Rendition plain = old.symbol.rendition;
            plain.variant = -1;
            now = after.figureOf(old.symbol.name.chopped(suffixOf(old.symbol.rendition, *old.art).size()) +
                                 suffixOf(plain, *old.art));
            if (now.art)
                item.sprite = now.symbol.name;
            // An effect that is no longer exported as a variant can still give the item its colours.
            if (item.effect.isEmpty() && !after.effectOf(scene.effect, now) && after.effectOf(old.variant(), now))
                item.effect = old.variant();
        }
        if (now.art && before.effectOf(item.effect, old) && !after.effectOf(item.effect, now))
            item.effect.clear();
        hadTheScenes = hadTheScenes || before.effectOf(scene.effect, old);
        hasTheScenes = hasTheScenes || after.effectOf(scene.effect, now);
    }
    if (hadTheScenes && !hasTheScenes)
        scene.effect.clear();
}

void changeScenes(const Project& before, Edit& edit, const SceneFile& file, const std::function<void(Scene&)>& change) {
    amendToml(before, edit, file.path, [&](TomlEditor& editor) {
        for (const WrittenScene& written : file.scenes) {
            Scene scene = written.scene;
            change(scene);
            writeSceneChanges(editor, written.scene, scene);
        }
    });
}

} // namespace

void followEffectNamesInScenes(const Project& before, Edit& edit) {
    if (edit.colours.effects.empty())
        return;
    const SceneFile file = readScenes(editedFile(before, edit, engineTomlPath(before.snapshot)));
    if (file.scenes.empty())
        return;
    const SceneArt art(before);
    changeScenes(before, edit, file, [&](Scene& scene) {
        for (const EffectRename& rename : edit.colours.effects)
            renameEffectInScene(scene, art, rename);
    });
}

void followLostEffectsInScenes(const Project& before, Edit& edit) {
    if (!removesEffectNames(before, edit) && std::ranges::none_of(changedTables(before, edit), changesVariants))
        return;
    const SceneFile file = readScenes(editedFile(before, edit, engineTomlPath(before.snapshot)));
    if (file.scenes.empty())
        return;
    const Project after = editedProject(before, edit);
    const SceneArt oldArt(before);
    const SceneArt newArt(after);
    changeScenes(before, edit, file, [&](Scene& scene) { dropLostEffects(scene, oldArt, newArt); });
}

} // namespace wolf
