#pragma once

#include "core/formats/signature.h"
#include "core/model/artwork.h"

/// Reads a PNG, GIF, BMP or JPEG by its content. `named` is what the file's extension promises, for the message about
/// any other content. All throw Failure.
namespace wolf {

/// Reads the picture's size without decoding its pixels.
Size pictureSize(const QByteArray& bytes, FileFormat named);

/// Every frame that the file has.
Artwork readAllFrames(const QByteArray& bytes, FileFormat named);

/// The same, but an animated PNG gives only its first frame, with a note.
Artwork readAsStill(const QByteArray& bytes, FileFormat named);

/// Whether the picture that readAsStill() gives is the one that updatePng() rewrites. Never throws.
bool isRewritablePng(const QByteArray& bytes);

} // namespace wolf
