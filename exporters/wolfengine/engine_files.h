#pragma once

#include "core/model/target.h"

namespace wolf::wolfengine {

/// A header for each managed palette, a source for each asset and for each palette's effects, and WE_Assets.hpp.
/// The drawing code comes too when the project asks for it, or has an asset that it draws.
std::vector<OutputFile> engineFiles(const Project& project);

QString engineFileOf(const Asset& asset);

bool mayBeEngineFile(const QString& path);

} // namespace wolf::wolfengine
