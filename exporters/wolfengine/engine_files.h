#pragma once

#include "core/model/target.h"

namespace wolf::wolfengine {

/// A header for each managed palette, a source for each asset and for each palette's effects, and WE_Assets.hpp.
std::vector<OutputFile> engineFiles(const Project& project);

bool mayBeEngineFile(const QString& path);

} // namespace wolf::wolfengine
