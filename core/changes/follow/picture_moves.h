#pragma once

namespace wolf {

/// What an edit did to frames, canvases and clips.
struct PictureMoves {};

} // namespace wolf
