#pragma once

#include "core/edit/pixel_ops.h"

#include <optional>

/// Edits of all of a sprite's frames, as functions on values. The anchor stays on the same pixel of the art.
namespace wolf {

/// Which of the frames that were loaded a frame is, or was made from.
struct FrameOrigin {
    enum class Kind { Itself, Copy, Empty };

    int frame = 0;
    Kind kind = Kind::Itself;

    bool operator==(const FrameOrigin&) const = default;
};

/// A canvas of this size was turned, or else its pixel `corner` became the first.
struct CanvasChange {
    Size size;
    std::optional<Turn> turn;
    Point corner;
};

/// One frame or more, all of one size.
struct Strip {
    std::vector<Picture> frames;
    std::optional<Point> anchor; ///< none: the centre
    // These members record the changes since the strip was loaded, so that clips, durations and boxes can follow.
    std::vector<FrameOrigin> origins; ///< one for each frame; empty while all are in their places
    std::vector<CanvasChange> canvasChanges;

    Size size() const { return frames.front().size; }
    int count() const { return static_cast<int>(frames.size()); }
    Point anchorPoint() const { return anchor.value_or(Point{size().width / 2, size().height / 2}); }
    bool operator==(const Strip& other) const {
        return frames == other.frames && anchor == other.anchor && origins == other.origins;
    }
};

Strip withFrame(Strip strip, int frame, Picture picture);

/// The new frame comes after `frame`.
Strip addEmptyFrame(Strip strip, int frame);
Strip duplicateFrame(Strip strip, int frame);
/// The only frame stays.
Strip deleteFrame(Strip strip, int frame);
Strip moveFrame(Strip strip, int from, int to);
/// `order` names every frame once.
Strip reorderFrames(Strip strip, const std::vector<int>& order);

/// `area` becomes the canvas. An anchor that it leaves out moves to the nearest pixel, as the engine demands.
Strip resizeCanvas(const Strip& strip, Rect area);
/// The smallest canvas with the pixels of every frame and the anchor. An empty sprite stays as it is.
Strip trimCanvas(const Strip& strip);
Strip rotateCanvas(const Strip& strip, Turn turn);

/// The frames side by side, in rows of `columns`.
Picture sheetOf(const Strip& strip, int columns);

} // namespace wolf
