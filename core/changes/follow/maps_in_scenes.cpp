#include "core/changes/follow/edited_files.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/scenes/item_text.h"
#include "core/project/engine_toml.h"
#include "core/scenes/scene_art.h"
#include "core/scenes/scenes_toml.h"

#include <algorithm>

namespace wolf {

void followMapsInScenes(const Project& before, Edit& edit) {
    const auto isMap = [&](const auto& rename) {
        const Asset* asset = before.find(rename.first);
        return asset && asset->settings().kind == AssetKind::Map;
    };
    if (std::ranges::none_of(edit.renames.assets, isMap))
        return;
    const SceneFile file = readScenes(editedFile(before, edit, engineTomlPath(before.snapshot)));
    if (std::ranges::all_of(file.scenes, [](const WrittenScene& written) { return written.scene.map.isEmpty(); }))
        return;
    const Project after = editedProject(before, edit);
    const SceneArt art(before);
    amendToml(before, edit, file.path, [&](TomlEditor& editor) {
        for (const WrittenScene& written : file.scenes) {
            const Figure figure = art.figureOf(written.scene.map);
            const Asset* was = before.find(figure.id);
            const Asset* now = after.find(nameNow(edit.renames.assets, figure.id));
            if (!was || !now || was->symbol == now->symbol)
                continue;
            // What follows the asset's symbol names a level of LDtk.
            Scene scene = written.scene;
            scene.map = now->symbol + figure.symbol.name.mid(was->symbol.size());
            writeSceneChanges(editor, written.scene, scene);
        }
    });
}

} // namespace wolf
