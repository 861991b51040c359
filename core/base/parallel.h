#pragma once

#include <cstddef>
#include <functional>

namespace wolf {

/// Calls `work` with 0 to count - 1 on `jobs` threads (0: one per core), the caller's among them.
/// The first exception stops the rest and is thrown again here.
void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

} // namespace wolf
