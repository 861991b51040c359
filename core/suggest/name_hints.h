#pragma once

#include "core/model/geometry.h"

#include <QString>

#include <optional>

namespace wolf {

/// What a file's name, and the name of its folder, say about it.
struct NameHints {
    std::optional<Size> size;  ///< "Run (32x32)"
    std::optional<int> frames; ///< "run_strip8"
    bool action = false;       ///< "run", "idle", "explosion"
    bool loop = false;         ///< an action that two frames can show: "walk", but not "jump"
    bool sheet = false;        ///< "spritesheet", "strip"
    bool tiles = false;        ///< "tileset", "terrain", "font"
    bool tile = false;         ///< "tile", or a folder of tiles: it may be one tile or many
    bool namesake = false;     ///< "gem/gem-1"
    bool variants = false;     ///< things that are numbered without being frames: "face", "level", "floor"
    bool framed = false;       ///< things whose background is a part of them: "portrait", "card", "floor"
    bool effect = false;       ///< "smoke", "spark": numbered, they may be frames or variants
    bool background = false;
    bool showcase = false; ///< "preview", "screenshot"
};

/// `path` lies under Images/.
NameHints hintsOf(const QString& path);

/// "hero/run_02.png" is "hero/run_", 2 and ".png".
struct NumberedName {
    QString before;
    int number = 0;
    QString after;
};

/// By the last number of the file's name that is not part of a size.
std::optional<NumberedName> numberedName(const QString& path);

} // namespace wolf
