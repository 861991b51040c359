#include "core/changes/scenes/scene_edits.h"

#include "core/base/numbered_name.h"
#include "core/changes/scenes/item_text.h"
#include "core/changes/toml_file_edit.h"
#include "core/project/engine_toml.h"
#include "core/scenes/scenes_toml.h"
#include "core/sources/snapshot_part.h"

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

using Pass = std::function<void(TomlEditor&)>;

/// Each pass sees the text as the one before has left it.
FileChanges editInPasses(const Project& project, const std::vector<Pass>& passes) {
    const QString path = engineTomlPath(project.snapshot);
    const ProjectSnapshot alone = snapshotPart(project.snapshot, {path});
    FileChanges changes;
    for (const Pass& pass : passes) {
        if (const FileChanges more = editTomlFile(withChanges(alone, changes), path, pass); !more.empty())
            changes = more;
    }
    return changes;
}

/// `position` is one that its items must have.
Scene requireScene(const Project& project, const QString& name, int position = -1) {
    const SceneFile file = readScenes(project.snapshot);
    const WrittenScene* written = file.find(name);
    if (!written || written->scene.name != name || position >= std::ssize(written->scene.items))
        refuseEdit(file.path, "the scene \"" + name + "\" has changed in the meantime; try again");
    if (!written->whole)
        refuseEdit(file.path, R"(the "items" of ")" + name + "\" cannot be read; mend them first");
    return written->scene;
}

void requireSceneName(const Project& project, const QString& name, const QString& own = {}) {
    if (const QString fault = sceneNameFault(project, name, own); !fault.isEmpty())
        refuseEdit({}, fault);
}

Pass startingItems(const QString& scene) {
    return [scene](TomlEditor& editor) {
        if (!editor.contains(itemsPath(scene)))
            editor.set(itemsPath(scene), '[' + editor.lineEnd() + ']');
    };
}

Pass appendingItems(const QString& scene, const std::vector<SceneItem>& items) {
    return [scene, items](TomlEditor& editor) {
        for (const SceneItem& item : items)
            editor.addElement(itemsPath(scene), entriesOfItem(item, editor.lineEnd()));
    };
}

/// Of `count` items, those from `middle` to `last` come before those from `first` on.
Pass rotatingItems(const QString& scene, int count, int first, int middle, int last) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::rotate(order.begin() + first, order.begin() + middle, order.begin() + last);
    return [scene, order](TomlEditor& editor) { editor.reorder(itemsPath(scene), order); };
}

} // namespace

QString sceneNameFault(const Project& project, const QString& name, const QString& own) {
    if (name.trimmed().isEmpty())
        return "a scene needs a name";
    const SceneFile file = readScenes(project.snapshot);
    if (const WrittenScene* other = file.find(name); other && other->scene.name != own)
        return "there is a scene \"" + other->scene.name + "\" already; choose another name";
    if (own.isEmpty() && std::ssize(file.scenes) == Scene::mostScenes)
        return QString("a project has at most %1 scenes; delete one first").arg(Scene::mostScenes);
    return {};
}

QString freeSceneName(const Project& project, const QString& stem) {
    const SceneFile file = readScenes(project.snapshot);
    return firstFreeName(stem, "_", [&](const QString& name) { return file.find(name); });
}

FileChanges addScene(const Project& project, const Scene& scene) {
    requireSceneName(project, scene.name);
    const auto start = [&scene](TomlEditor& editor) {
        writeSceneChanges(editor, {scene.name}, scene);
        startingItems(scene.name)(editor);
    };
    return editInPasses(project, {start, appendingItems(scene.name, scene.items)});
}

FileChanges renameScene(const Project& project, const QString& name, const QString& newName) {
    requireSceneName(project, newName, name);
    return editInPasses(project, {[&](TomlEditor& editor) { editor.rename({"scenes", name}, newName); }});
}

FileChanges deleteScene(const Project& project, const QString& name) {
    return editInPasses(project, {[&](TomlEditor& editor) { editor.remove({"scenes", name}); }});
}

FileChanges changeScene(const Project& project, const Scene& scene) {
    const Scene before = requireScene(project, scene.name);
    if (before.items.size() != scene.items.size())
        refuseEdit({}, "the scene \"" + scene.name + "\" has changed in the meantime; try again");
    return editInPasses(project, {[&](TomlEditor& editor) { writeSceneChanges(editor, before, scene); }});
}

FileChanges insertItems(const Project& project, const QString& scene, int position,
                        const std::vector<SceneItem>& items) {
    const auto count = static_cast<int>(requireScene(project, scene, position - 1).items.size());
    const int total = count + static_cast<int>(items.size());
    if (total > Scene::mostItems)
        refuseEdit({}, QString("a scene has at most %1 items; remove some first").arg(Scene::mostItems));
    return editInPasses(project, {startingItems(scene), appendingItems(scene, items),
                                  rotatingItems(scene, total, position, count, total)});
}

FileChanges removeItem(const Project& project, const QString& scene, int position) {
    requireScene(project, scene, position);
    // A scene of [[scenes.NAME.items]] alone would go with its last item.
    return editInPasses(project, {[&](TomlEditor& editor) { editor.remove(itemsPath(scene) << tomlElement(position)); },
                                  startingItems(scene)});
}

FileChanges reorderItem(const Project& project, const QString& scene, int from, int to) {
    const auto count = static_cast<int>(requireScene(project, scene, std::max(from, to)).items.size());
    return editInPasses(project, {from < to ? rotatingItems(scene, count, from, from + 1, to + 1)
                                            : rotatingItems(scene, count, to, from, from + 1)});
}

FileChanges setEngineClips(const Project& project, bool clips) {
    return editInPasses(project, {[clips](TomlEditor& editor) {
                            const TomlPath key{"engine", "clips_sprites"};
                            if (clips) {
                                editor.set(key, "true");
                                return;
                            }
                            editor.remove(key);
                            editor.removeIfEmpty({"engine"});
                        }});
}

} // namespace wolf
