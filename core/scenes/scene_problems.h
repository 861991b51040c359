#pragma once

#include "core/scenes/scenes_toml.h"
#include "core/scenes/stage.h"

namespace wolf {

struct SceneFault {
    static constexpr int ofMap = -2;

    int item = -1; ///< -1: the scene's effect
    Code code = Code::BrokenScene;
    QString message;
};

/// What the scene names in vain (`broken-scene`), and what the engine will do wrong with it (`unsafe-scene`).
/// Only the first twenty.
std::vector<SceneFault> faultsOf(const Scene& scene, const Stage& stage, const SceneArt& art);

/// The same as warnings at their lines.
Diagnostics sceneProblems(const WrittenScene& written, const Stage& stage, const SceneArt& art);

/// All that is wrong with the project's scenes.
Diagnostics checkScenes(const Project& project, const ProjectBuild& build);

} // namespace wolf
