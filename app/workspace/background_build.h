#pragma once

#include "app/workspace/build_entry.h"
#include "app/workspace/latest_worker.h"

#include <QStringList>

namespace wolf {

struct BuildRequest {
    int generation = 0;
    Project project; ///< its problems may be out of date: the build resolves its snapshot again
    QString current;
    QStringList visible;
};

struct FinishedBuild {
    int generation = 0;
    Project project;
    BuildEntries entries;
    Diagnostics problems;
    std::int64_t flashBytes = 0;
};

/// Keeps a project built on a thread of its own, converting only what has changed. It calls back on that thread.
class BackgroundBuild {
public:
    using Progress = std::function<void(std::vector<BuildEntryPtr>)>;
    using Finished = std::function<void(std::shared_ptr<const FinishedBuild>)>;

    BackgroundBuild(Progress progress, Finished finished);

    /// The build under way gives up as soon as its visible assets are done.
    void request(BuildRequest request);

private:
    void build(const BuildRequest& request);
    void update(const Project& project, const std::vector<const Asset*>& assets, const QString& current);

    Progress m_progress;
    Finished m_finished;
    BuildEntries m_entries;
    LatestWorker m_worker; ///< last, so that its thread ends before the others go
};

} // namespace wolf
