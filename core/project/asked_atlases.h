#pragma once

#include "core/project/source_files.h"
#include "core/sources/source_format.h"

/// Some files that list an atlas are read only when assets.toml asks: a .atlas file, Phaser's `textures`, JSON that
/// names no picture, and a TextureAtlas. Until then their pictures are plain sprites.
namespace wolf {

/// Adds the .atlas and JSON files that are asked for to the candidates, and makes companions of their pictures.
std::vector<Candidate> withAskedAtlases(std::vector<Candidate> candidates, Project& project, const FileFinder& files,
                                        const std::vector<AssetTable>& tables);

/// The .atlas and JSON files that nothing asks for, and all of whose pictures are exported whole, as sources.
std::vector<Asset> unaskedAtlases(const Project& project);

/// Warns of each file that lists the parts of a picture which is exported whole. Project::assets is complete.
void reportUnreadAtlases(Project& project, const FileFinder& files);

} // namespace wolf
