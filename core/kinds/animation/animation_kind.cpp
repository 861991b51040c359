#include "core/kinds/kind.h"
#include "core/model/artwork.h"

namespace wolf {

extern const Kind animationKind{.id = AssetKind::Animation,
                                .name = "animation",
                                .label = "Animation",
                                .plays = true,
                                .settle = [](Artwork& artwork, const Asset&) { artwork.kind = AssetKind::Animation; }};

} // namespace wolf
