#pragma once

#include "core/model/target.h"
#include <QString>

namespace wolf {

/// Why no asset can have this name, and the cure; empty when one can. `name` lies under Images/ and has no extension:
/// "enemies/bat". Projects travel between systems, so it must suit all of them.
QString assetNameFault(const QString& name, const Target& target);

} // namespace wolf
