#pragma once

#include "app/shell/ids.h"

#include <optional>

class QKeyEvent;
class QPoint;

namespace wolf {

class SceneSession;

/// The Scene menu.
void addSceneCommands(SceneSession& session);
/// The context menu of the scene and its items, at a point of the screen.
void offerSceneCommands(const SceneSession& session, QPoint at);

/// The command that this key stands for in the scene's own widgets.
std::optional<CommandId> sceneCommandOfKey(const QKeyEvent& key);

} // namespace wolf
