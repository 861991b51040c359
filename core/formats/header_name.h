#pragma once

#include <QString>

namespace wolf {

/// Whether a palette's header may have this name: no folder, and nothing that would break an #include.
bool isPlainHeaderName(const QString& name);

} // namespace wolf
