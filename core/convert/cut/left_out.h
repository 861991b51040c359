#pragma once

#include "core/convert/cut/cut.h"

namespace wolf {

/// The `art-left-out` problem, if the grid passes over drawn pixels of `whole`. It is placed by Location::setting
/// alone. `giver` is the pattern that the grid comes from, if any. Such a grid was made for other files, so then it is
/// an error. Throws as cutAreas() does.
std::optional<Diagnostic> artLeftOut(const Artwork& whole, const AssetSettings& settings, Framing framing,
                                     const QString& giver);

} // namespace wolf
