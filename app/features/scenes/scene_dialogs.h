#pragma once

namespace wolf {

class SceneSession;

void askNewScene(SceneSession& session);
/// Of the scene that is shown.
void askSceneSettings(SceneSession& session);

} // namespace wolf
