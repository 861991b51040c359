#pragma once

#include "app/shell/ids.h"

#include <optional>

class QKeyEvent;

namespace wolf {

class SceneSession;

/// View > Scene, whose ids start with "scene.".
void addSceneCommands(SceneSession& session);

/// The command that this key stands for in the scene's own widgets.
std::optional<CommandId> sceneCommandOfKey(const QKeyEvent& key);

} // namespace wolf
