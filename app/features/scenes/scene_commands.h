#pragma once

#include <QString>

class QKeyEvent;

namespace wolf {

class SceneSession;

/// View > Scene, whose ids start with "scene.".
void addSceneCommands(SceneSession& session);

/// The id of the command that this key stands for in the scene's own widgets, or an empty string.
QString sceneCommandOfKey(const QKeyEvent& key);

} // namespace wolf
