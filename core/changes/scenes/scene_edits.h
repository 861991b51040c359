#pragma once

#include "core/changes/edit.h"
#include "core/model/scene.h"
#include "core/project/project.h"

/// Edits of the scenes in wolfasset.toml. They write only the keys that change, and throw Failure.
namespace wolf {

/// Why a scene cannot take this name, or an empty string. It may have the name `own` already.
QString sceneNameFault(const Project& project, const QString& name, const QString& own = {});

/// `stem`, or else "stem_2" and so on.
QString freeSceneName(const Project& project, const QString& stem);

FileChanges addScene(const Project& project, const Scene& scene);
FileChanges renameScene(const Project& project, const QString& name, const QString& newName);
FileChanges deleteScene(const Project& project, const QString& name);

/// Gives the scene of this name other settings, and its items other values. There must be as many as before.
FileChanges changeScene(const Project& project, const Scene& scene);

FileChanges insertItems(const Project& project, const QString& scene, int position,
                        const std::vector<SceneItem>& items);
FileChanges removeItem(const Project& project, const QString& scene, int position);
/// Moves an item within its scene, together with its comments.
FileChanges reorderItem(const Project& project, const QString& scene, int from, int to);

/// Records whether the game's engine has been made to clip its sprites.
FileChanges setEngineClips(const Project& project, bool clips);

} // namespace wolf
