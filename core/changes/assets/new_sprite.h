#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

/// New PNG files under Images/. Nothing here overwrites a file.
namespace wolf {

struct NewSprite {
    QString path; ///< relative to the root
    Size frameSize;
    int frames = 1;
    std::optional<QString> palette; ///< empty for "auto"; nothing keeps that of the task that the sprite fulfils
    std::optional<AssetKind> kind;  ///< nothing leaves it to the patterns and the count of frames
};

/// Where a typed name leads: "enemies/bat" and "enemies\bat.png" both give "Images/enemies/bat.png".
QString spritePathFor(const Project& project, const QString& typedName);

/// Why no sprite can be created at this path, and the cure; empty when one can.
QString newSpriteFault(const Project& project, const QString& path);

/// A transparent sprite and its settings. It takes from patterns only what suits it. Throws Failure.
Edit createSprite(const Project& project, const NewSprite& sprite);

/// A sprite of pixels that were taken from `origin`, which gives it the settings that decide colours. Throws Failure.
Edit spriteFromPixels(const Project& project, const Asset& origin, Picture pixels, const QString& path);

/// Clears the key colour, cutting and scaling, for a copy whose file already holds the finished frames.
void forgetCutting(AssetSettings& settings);

/// The frames of any source side by side in a new PNG, which exports as the asset does. Throws Failure.
Edit copyAsStrip(const Project& project, const Asset& asset, const QString& path);

} // namespace wolf
