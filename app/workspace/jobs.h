#pragma once

#include "app/workspace/background_build.h"
#include "core/base/post.h"

#include <QTimer>

namespace wolf {

/// The workspace's background work for one open project. Destroying it waits for the threads and drops their results.
struct Jobs {
    ~Jobs() {
        builder.reset();
        if (exporter.joinable())
            exporter.join();
    }

    /// Runs `work` in the window's thread.
    void post(std::function<void()> work) { postTo(requestTimer, std::move(work)); }

    QTimer requestTimer; ///< gathers the edits of a drag into fewer requests
    std::unique_ptr<BackgroundBuild> builder;
    int requested = 0;
    int finished = 0;
    QStringList visible;
    BuildEntries entries;
    Diagnostics buildProblems;

    std::thread exporter;
    int exportsDue = 0;
    Diagnostics exportProblems;
};

} // namespace wolf
