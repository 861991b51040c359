#pragma once

#include "core/sources/snapshot.h"

#include <functional>
#include <memory>

namespace wolf {

/// Reports a project's files: once at the start, then after every change of content; within a second, unless a large
/// project lies where the system gives no notice. It scans on a thread of its own, and calls back through the event
/// loop of the thread that made it.
class ProjectWatcher {
public:
    ProjectWatcher(ProjectPaths paths, std::function<void(ProjectSnapshot)> changed);
    ~ProjectWatcher();

    /// Drops any scan that is under way and reports a new one, changed or not. Call it after saving.
    void rescan();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace wolf
