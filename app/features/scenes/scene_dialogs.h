#pragma once

namespace wolf {

class SceneSession;

void askNewScene(SceneSession& session);
/// Of the scene that is shown.
void askSceneSettings(SceneSession& session);

/// Opens the scene's map in the painter. A scene without one gets one first, from its floors if it has any.
void paintMapOfScene(SceneSession& session);

} // namespace wolf
