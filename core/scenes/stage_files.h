#pragma once

#include "core/scenes/stage.h"

namespace wolf {

/// Both throw Failure when the picture would be too large.
QByteArray stagePng(const Stage& stage, std::int64_t tick, int scale);
/// For as long as Stage::playLength().
QByteArray stageGif(const Stage& stage, int scale);

} // namespace wolf
