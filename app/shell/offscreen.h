#pragma once

namespace wolf {

/// Qt's offscreen platform warns of each window operation that it lacks. This drops those messages, and no others.
void hushOffscreenPlatform();

} // namespace wolf
