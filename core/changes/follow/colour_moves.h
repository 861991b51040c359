#pragma once

#include <QString>

#include <set>
#include <vector>

namespace wolf {

struct EffectRename {
    QString from;
    QString to;
    std::set<QString> assets; ///< the ids of those that had it; others may have another effect of that name
};

/// What an edit did to palettes and effects, where its files cannot show it. Followers read all else from the files:
/// moved slots, renamed and deleted palettes, deleted effects, and changes of art and settings.
struct ColourMoves {
    /// The names of palettes whose colours were chosen anew, so that a slot's number says nothing of what it was.
    std::set<QString> rebuilt;
    std::vector<EffectRename> effects;
};

} // namespace wolf
