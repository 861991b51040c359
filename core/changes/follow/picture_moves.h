#pragma once

#include "core/edit/strip.h"

#include <QString>

#include <map>
#include <set>

namespace wolf {

/// A rectangle of a PNG file.
struct FileArea {
    QString file;
    Rect area;

    bool operator==(const FileArea&) const = default;
};

/// What became of one asset's frames.
struct Rearrangement {
    std::vector<FrameOrigin> origins; ///< one for each frame that it has now
    std::vector<CanvasChange> canvas; ///< in the order in which they were made
    std::vector<FileArea> before;     ///< where each frame lay; none in a file with layers
    std::vector<FileArea> after;      ///< where each frame lies now

    /// The number that a frame has now; nothing when it was deleted.
    std::optional<int> frameNow(int frame) const;
    /// Where an area of a frame lies on the new canvas, which it may leave.
    Rect areaNow(Rect area) const;
};

/// What an edit did to sprites, their frames and their canvases.
struct PictureMoves {
    std::map<QString, Rearrangement> rearranged; ///< by the id that the asset had
    std::set<QString> newSprites;                ///< new files that must not become frames of another sprite
    /// By the id of the asset whose layers were edited: the number that each layer had, or -1 for a new one.
    std::map<QString, std::vector<int>> layerOrigins;
    bool deletesAssets = false;
};

} // namespace wolf
