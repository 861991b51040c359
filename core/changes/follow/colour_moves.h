#pragma once

namespace wolf {

/// What an edit did to slots, colours and effects.
struct ColourMoves {};

} // namespace wolf
