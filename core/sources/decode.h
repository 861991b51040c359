#pragma once

#include "core/sources/source_format.h"

#include <memory>

namespace wolf {

/// All that the file shows, whatever the settings. Throws Failure, placed in the file.
Artwork decodeSource(const ProjectSnapshot& snapshot, const SourceFile& file);

/// The same for a file that several assets read: it is decoded for the first of them, on whichever thread.
std::shared_ptr<const Artwork> decodeShared(const ProjectSnapshot& snapshot, const SourceFile& file);

/// How many files this process has decoded, for tests and benchmarks.
std::int64_t decodeCount();

} // namespace wolf
