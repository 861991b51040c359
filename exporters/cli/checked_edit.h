#pragma once

#include "core/changes/check/intent.h"
#include "core/changes/edit.h"
#include "exporters/cli/command.h"

namespace wolf::cli {

/// Returns the option that forces an edit. Every command that uses checkedEdit() takes it.
Option forceOption();

/// The edit with its references followed. Prints each change that `intent` does not cover, and then throws Failure
/// unless --force is given.
Edit checkedEdit(const Project& project, Edit edit, const Intent& intent, const Arguments& arguments);

} // namespace wolf::cli
