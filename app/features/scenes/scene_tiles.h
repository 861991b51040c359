#pragma once

class QWidget;

namespace wolf {

class SceneSession;

/// The tiles of the selected item's tileset. A click chooses one, and a drag puts one into the scene.
QWidget* makeSceneTiles(SceneSession& session);

} // namespace wolf
