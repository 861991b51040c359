#pragma once

#include "core/base/diagnostic.h"

namespace wolf {

/// The symbol of a name under Images/ that has no extension: "enemies/blob" gives ENEMIES_BLOB.
QString symbolFromName(const QString& name);

/// "a/hero.png" and "a/hero.aseprite.json" both give "a/hero".
QString withoutExtension(const QString& path);

/// The symbol of a path under Images/. "hero.png" and "hero.aseprite.json" both give HERO.
QString symbolFromPath(const QString& path);

/// Returns the part after `SYMBOL_` for an animation's tag, the `position`th of its file.
QString symbolFromTag(const QString& tag, int position);

/// Whether C++ takes the text as a name. Keywords pass; see reserved_names.h.
bool isIdentifier(const QString& text);

} // namespace wolf
