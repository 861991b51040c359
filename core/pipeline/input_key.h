#pragma once

#include "core/project/project.h"

namespace wolf {

/// A digest of all that decides an asset's slots: the content of its inputs, its settings, the engine's figures and
/// the palette's keys. It holds no line number and no exported colour; refreshed() supplies those. While it stays the
/// same, neither the editor nor the exporter's cache converts the asset again. The key of a Product also holds the
/// exported colours and effects, and the keys of the assets that it uses.
QByteArray inputKey(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette);

} // namespace wolf
