#include "core/changes/follow/effects_in_scenes.h"

#include "core/base/symbols.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/scenes/item_text.h"
#include "core/project/engine_toml.h"
#include "core/scenes/scene_art.h"
#include "core/scenes/scenes_toml.h"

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
    // Effects of one name may be several, and the scene can name only one.
    for (SceneItem* item : followers)
        (staysForOthers ? item->effect : scene.effect) = newName;
}

} // namespace

void followEffectsInScenes(const Project& before, Edit& edit) {
    if (edit.colours.effects.empty())
        return;
    const SceneFile file = readScenes(editedFile(before, edit, engineTomlPath(before.snapshot)));
    if (file.scenes.empty())
        return;
    const SceneArt art(before);
    amendToml(before, edit, file.path, [&](TomlEditor& editor) {
        for (const WrittenScene& written : file.scenes) {
            Scene scene = written.scene;
            for (const EffectRename& rename : edit.colours.effects)
                renameEffectInScene(scene, art, rename);
            writeSceneChanges(editor, written.scene, scene);
        }
    });
}

} // namespace wolf
