#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// The edit, with the further changes that keep every reference pointing at what it meant. `project` is as it was
/// before the edit. This is the only place where references are followed. Throws Failure.
Edit followed(const Project& project, Edit edit);

} // namespace wolf
