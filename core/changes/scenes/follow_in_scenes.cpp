#include "core/changes/scenes/follow_in_scenes.h"

#include "core/base/symbols.h"
#include "core/build/scenes/scene_art.h"
#include "core/changes/scenes/item_text.h"
#include "core/changes/toml_file_edit.h"
#include "core/project/scenes/scenes_toml.h"

#include <algorithm>

namespace wolf {
namespace {

void changeEveryScene(const Project& project, FileChanges& files,
                      const std::function<void(Scene&, const SceneArt&)>& change) {
    const SceneFile file = readScenes(project.snapshot);
    if (file.scenes.empty())
        return;
    const SceneArt art(project);
    files.merge(editTomlFile(project.snapshot, file.path, [&](TomlEditor& editor) {
        for (const WrittenScene& written : file.scenes) {
            Scene scene = written.scene;
            change(scene, art);
            writeSceneChanges(editor, written.scene, scene);
        }
    }));
}

QString symbolOfItem(const SceneItem& item) {
    return symbolFromName(item.sprite.section("::", -1));
}

/// Converts nothing for an item that cannot be of this asset.
bool belongsTo(const SceneItem& item, const Asset& asset, const SceneArt& art) {
    return symbolOfItem(item).startsWith(asset.symbol) && art.figureOf(item.sprite).id == asset.id;
}

} // namespace

void followAssetsInScenes(const Project& project, Edit& edit) {
    const FileChanges files = edit.files;
    std::optional<Project> after;
    changeEveryScene(project, edit.files, [&](Scene& scene, const SceneArt& art) {
        for (SceneItem& item : scene.items) {
            const auto renamed = std::ranges::find_if(edit.renames.assets, [&](const auto& ids) {
                const Asset* was = project.find(ids.first);
                return was && belongsTo(item, *was, art);
            });
            if (renamed == edit.renames.assets.end())
                continue;
            if (!after)
                after = resolveProject(withChanges(project.snapshot, files));
            const QString& symbol = project.find(renamed->first)->symbol;
            if (const Asset* now = after->find(renamed->second); now && now->symbol != symbol)
                item.sprite = now->symbol + symbolOfItem(item).mid(symbol.size());
        }
    });
}

void followClipInScenes(const Project& project, FileChanges& files, const QString& id, const QString& tag,
                        const QString& newSymbol) {
    changeEveryScene(project, files, [&](Scene& scene, const SceneArt& art) {
        for (SceneItem& item : scene.items) {
            const Figure figure = belongsTo(item, *project.find(id), art) ? art.figureOf(item.sprite) : Figure();
            if (figure.clip() && figure.clip()->tag == tag && figure.clip()->symbol != newSymbol)
                item.sprite = newSymbol + suffixOf(figure.symbol.rendition, *figure.art);
        }
    });
}

} // namespace wolf
