#pragma once

#include "core/model/artwork.h"
#include "core/model/settings.h"

/// These functions turn a file's pictures into an asset's frames. Failures are placed by Location::setting alone.
namespace wolf {

/// Whether `frames` alone cuts a source, as it does a PNG, or counts the frames that it has.
enum class Framing { OnePicture, OwnFrames };

/// `rect` and the grid: the areas that are taken from each of the source's pictures. Nothing when they stay whole.
/// Throws Failure.
std::optional<std::vector<Rect>> cutAreas(const Artwork& whole, const AssetSettings& settings, Framing framing);

/// Whether those areas are the cells of a grid.
bool hasGrid(const Artwork& whole, const AssetSettings& settings, Framing framing);

/// Cuts the areas of cutAreas() into frames. Returns nothing when there is nothing to cut or leave out. Throws Failure.
std::optional<Artwork> cutUp(const Artwork& whole, const AssetSettings& settings, Framing framing,
                             FramesWanted wanted = FramesWanted::All);

/// `transparent`, `shrink` and `resize`. Throws Failure.
void keyAndScale(Artwork& artwork, const AssetSettings& settings);

/// The frames of several files, centred on the largest, by whole blocks of `shrink` pixels. Throws Failure.
Artwork joinedFrames(std::vector<Frame> frames, int shrink);

/// `clips`, and `ms_per_frame` as a list. Throws Failure.
void addClips(Artwork& artwork, const AssetSettings& settings);

/// Returns the anchor before trimming, or nothing if it is "pivot" and no slice has one.
std::optional<Point> anchorOf(const Artwork& artwork, const AssetSettings& settings);

} // namespace wolf
