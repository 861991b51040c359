#pragma once

#include "core/formats/atlas/atlas.h"
#include "core/sources/asset.h"

namespace wolf {

/// One asset that an atlas may give: an entry, or an animation of entries.
struct AtlasPart {
    /// Why the part is wanted, which decides what happens when it cannot be made.
    enum class Need {
        Stated,  ///< an entry, or a clip of the atlas's own table: that is an error
        Implied, ///< an animation of the file or of a pattern: it gives way
        Offered, ///< numbered entries, which may be unrelated: only its own table's kind = "animation" makes it
    };

    QString title;     ///< what messages call it
    Location location; ///< where it is written
    Asset asset;       ///< its table holds what it inherits
    Need need = Need::Stated;
    std::optional<Diagnostic> problem; ///< an error; then only the asset's symbol counts
};

/// The entries, then the clips of the atlas's table, then the file's animations. Adds warnings to `problems`.
std::vector<AtlasPart> partsOfAtlas(const Asset& asset, const Atlas& atlas, Diagnostics& problems);

} // namespace wolf
