#pragma once

#include "core/pipeline/build.h"

#include <string>

namespace wolf::c {

inline const QString assetPrefix = QStringLiteral("ASSET_");
inline const QString effectPrefix = QStringLiteral("EFFECT_");
inline const QString boxPrefix = QStringLiteral("BOX_");

/// assets.h. It names the assets and says nothing else of them, so editing a picture leaves it alone.
std::string headerText(const Project& project, const ProjectBuild& build);

/// assets.c. Each constant stands alone, so that the linker can drop those that a program does not use.
std::string sourceText(const Project& project, const ProjectBuild& build);

} // namespace wolf::c
