#include "core/kinds/kind.h"

namespace wolf {

/// Its entries are listed by core/project/atlas_parts.h. It plays because its animations take its clips and timing.
extern const Kind atlasKind{
    .id = AssetKind::Atlas, .name = "atlas", .label = "Atlas", .gives = Kind::Gives::Entries, .plays = true};

} // namespace wolf
