#pragma once

#include "core/formats/aseprite/aseprite_sprite.h"

#include <QStringList>

namespace wolf {

/// Adobe's swatch files end in .ase too.
bool isAdobeSwatches(const QByteArray& bytes);

/// The canvas size, without decoding. Throws Failure.
Size asepriteSize(const QByteArray& bytes);

/// Every frame as Aseprite draws it. An indexed file's frames have the index of the topmost cel. Throws Failure.
/// `layers` narrows it to those layers and groups, as aseprite::drawnLayers() finds them.
Artwork readAseprite(const QByteArray& bytes, const QStringList& layers = {});

/// For editing. Refuses a file that aseprite::write() would not give back byte for byte. Throws Failure.
aseprite::Sprite openAseprite(const QByteArray& bytes);

} // namespace wolf
