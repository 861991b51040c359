#pragma once

#include "core/base/diagnostic.h"
#include "core/model/asset_kind.h"
#include "core/model/declaration.h"
#include "core/model/picture.h"

#include <QString>

namespace wolf {

constexpr int defaultFrameMs = 100;

struct Frame {
    Picture picture;
    int milliseconds = defaultFrameMs;

    /// False for a frame that FramesWanted::Exported left out. Its picture is 0x0.
    bool isLoaded() const { return !picture.pixels.empty(); }
    bool operator==(const Frame&) const = default;
};

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

/// A named run of frames, as its file has it: `from` and `to` are inclusive, and not yet checked.
struct Tag {
    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    int repeat = 0; ///< 0 loops; with ping-pong, each way counts once

    // What only a clip of assets.toml has:
    std::vector<int> frames;        ///< when there are any, the steps, in place of all the above but the name
    std::vector<int> frameMs;       ///< one for each of `frames`; empty: as long as the asset shows them
    std::optional<PlayStyle> style; ///< wins over the asset's

    bool isWhole = false; ///< it plays all frames under the asset's own symbol, beside the named tags

    bool operator==(const Tag&) const = default;
};

/// Where a slice lies from `frame` on. Empty bounds hide it.
struct SliceKey {
    int frame = 0;
    Rect bounds;
    std::optional<Point> pivot; ///< from the corner of `bounds`

    bool isShown() const { return bounds.width > 0 && bounds.height > 0; }
    bool operator==(const SliceKey&) const = default;
};

/// A named rectangle of an Aseprite file or of its sheet.
struct Slice {
    QString name;
    std::vector<SliceKey> keys;

    bool operator==(const Slice&) const = default;
};

/// The editor shows frames that are in no clip, and a command has no use for them. Frame numbers are the same either
/// way, and so is all that is exported.
enum class FramesWanted { All, Exported };

/// What a source file shows: one frame or more, all of one size.
struct Artwork {
    std::vector<Frame> frames;
    std::vector<Tag> tags;
    AssetKind kind = AssetKind::Sprite; ///< an animation may have one frame
    bool loops = true;
    std::vector<Slice> slices;   ///< in the frames' pixels, also after cutting and scaling
    Diagnostics problems;        ///< the reader's warnings and notes
    std::optional<Size> cutSize; ///< of a frame in the file, when it has been scaled or grown since
    /// Of an atlas's entry: the device colours of all entries, when they fit in one palette.
    std::vector<Rgb565> atlasColours;
    int plays = 0; ///< how often a file that neither loops nor has tags is played, if it says so

    /// Returns the picture of the first frame that is loaded.
    const Picture& firstPicture() const;
    Size size() const { return firstPicture().size; }
    bool operator==(const Artwork&) const = default;
};

/// For each of `count` frames, whether one of the tags shows it.
std::vector<bool> framesShownBy(const std::vector<Tag>& tags, std::size_t count);

/// For each frame, whether the game gets it. An animation with tags gives only the frames that they show.
std::vector<bool> whichAreExported(const Artwork& artwork);

} // namespace wolf
