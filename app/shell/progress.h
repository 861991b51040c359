#pragma once

#include "app/workspace/document.h"
#include "core/base/progress.h"

/// Slow work that the user waits for.
namespace wolf {

class Shell;

/// Runs `work` in a Job. The window repaints, and after a moment shows `title` or what the work says, the progress and
/// Cancel. False after Cancel, and after an exception, which is reported.
bool waitFor(Shell& shell, const QString& title, const std::function<void(const Progress&, const Say&)>& work);

/// Runs the work on a copy of the project. If a file changes meanwhile, the work runs again, so that its result holds
/// for the current project.
bool runWithProgress(Shell& shell, const QString& title,
                     const std::function<void(const Project&, const Progress&)>& work);

/// Document::edit() for a change that converts art.
bool editWithProgress(Shell& shell, const QString& label, const Intent& intent,
                      const std::function<Edit(const Project&, const Progress&)>& change);

} // namespace wolf
