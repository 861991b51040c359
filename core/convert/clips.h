#pragma once

#include "core/base/diagnostic.h"
#include "core/model/artwork.h"
#include "core/model/converted.h"
#include "core/model/declaration.h"

namespace wolf {

/// A duration in whole ticks of the engine: the nearest number, and at least one.
int ticksFor(int milliseconds, const Device& device);

/// Each frame's asked duration: the declared one, else the source's.
std::vector<int> frameDurations(const Artwork& artwork, const Declaration& declared);

/// Returns the part after `SYMBOL_` for each tag. When tags would give the same symbol, the later ones get _2, _3 and
/// so on.
std::vector<QString> tagSymbols(const std::vector<Tag>& tags);

/// Whether a clip of one name replaces a tag of the other.
bool isSameClipName(const QString& one, const QString& other);

/// The artwork's tags, or with none one that has no name and all frames.
std::vector<Tag> tagsOrWhole(const Artwork& artwork);

/// A frame at its turn in a clip, with the time that is asked for it.
struct Cue {
    int frame = 0;
    int milliseconds = defaultFrameMs;

    bool operator==(const Cue&) const = default;
};

/// Returns the cues that `Timed` is made from, with repeats and inner tags played out. `tag` is one of tagsOrWhole()
/// that gives a clip.
std::vector<Cue> cuesOf(const Artwork& artwork, const Tag& tag, bool looping, const std::vector<int>& frameMs,
                        const Device& device);

/// Every frame once, in their order.
std::vector<Cue> cuesOfAll(const std::vector<int>& frameMs);

bool clipLoops(const Artwork& artwork, const Tag& tag, const Declaration& declared);

/// One clip for each tag, or one for all frames. A faulty tag adds an error to `problems` and gives no clip.
std::vector<Clip> clipsOf(const Artwork& artwork, const QString& symbol, const Declaration& declared,
                          const Device& device, Diagnostics& problems);

} // namespace wolf
