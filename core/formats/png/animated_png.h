#pragma once

#include "core/model/artwork.h"

#include <QByteArray>

namespace wolf {

/// Whether this is a PNG that announces an animation. Looks only at the chunks before the pixels, and never throws.
bool isAnimatedPng(const QByteArray& bytes);

/// How many frames it announces; 0 for any other file. Never throws.
std::int64_t animatedPngFrames(const QByteArray& bytes);

/// Whether readPng() would give a picture that is only there for viewers that cannot play the file. Never throws.
bool hasFallbackPicture(const QByteArray& bytes);

/// Every frame, composited, and how often they play. A plain PNG gives one frame. Throws Failure.
Artwork readAnimatedPng(const QByteArray& bytes);

/// The first of those frames. Throws Failure.
Picture readFirstPngFrame(const QByteArray& bytes);

} // namespace wolf
