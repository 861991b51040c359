#pragma once

#include "core/changes/assets/cut_edits.h"
#include "core/model/artwork.h"

/// Where things lie in the picture that the sheet tools show.
namespace wolf {

/// False when a list beside the picture, or its slices, lay out the frames.
bool isCutByGrid(const Asset& asset);

/// What the asset would take from `whole` with these settings; none when it takes all. Throws Failure.
std::vector<Rect> areasTaken(const Project& project, const Asset& asset, const AssetSettings& settings,
                             const Artwork& whole);

QString gridSummary(const Asset& asset, const std::vector<Rect>& cells, Size picture);

/// The rectangles that other assets take from the same file.
std::vector<Rect> areasOfOthers(const Project& project, const Asset& asset);

/// The area grown to whole blocks of `shrink` pixels, as far as the picture has them.
Rect inWholeBlocks(Rect area, int shrink, Size picture);

struct IslandSprites {
    std::vector<NamedArea> sprites;
    int tooLarge = 0;
};

/// The islands that fit in a sprite and are none yet. Throws Failure when there are none, or too many.
IslandSprites spritesOfIslands(const Project& project, const Asset& asset, const std::vector<Rect>& islands,
                               Size picture);

} // namespace wolf
