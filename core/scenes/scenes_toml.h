#pragma once

#include "core/formats/toml/toml_tree.h"
#include "core/model/scene.h"
#include "core/sources/snapshot.h"

#include <memory>

namespace wolf {

struct WrittenScene {
    Scene scene; ///< with an item for each element of `items`, however faulty
    Location location;
    Location effectLocation;
    std::vector<Location> itemLocations;
    Location mapLocation;
    bool whole = true; ///< false: `items` is no list, or over its limit
};

/// The scenes of wolfasset.toml. Every problem is a `broken-scene` warning.
struct SceneFile {
    QString path;
    std::vector<WrittenScene> scenes; ///< in the file's order
    bool engineClips = false;         ///< `clips_sprites` of [engine]
    Diagnostics problems;

    /// In any letter case, unless one has exactly this name.
    const WrittenScene* find(const QString& name) const;
};

SceneFile readScenes(const ProjectSnapshot& snapshot);

/// wolfasset.toml as it parses.
struct ProjectToml {
    std::optional<TomlNode> root;
    Diagnostics problems;
    SceneFile scenes;
};

/// As readTomlFile(). But bad syntax among the scenes costs only them, and is a `broken-scene` warning.
std::shared_ptr<const ProjectToml> readProjectToml(const QString& path, const QByteArray& bytes);

} // namespace wolf
