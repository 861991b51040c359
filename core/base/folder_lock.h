#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace wolf {

/// Keeps other threads and processes out of a folder while it lives. It leaves no file in the folder and ends with
/// its process. A thread may lock a folder again. Where the system cannot lock, work goes on without.
class FolderLock {
public:
    /// Called ten times a second once a wait has lasted half a second; `turn` counts from 0. It may throw, to give up.
    using Waiting = std::function<void(const QString& folder, int turn)>;

    explicit FolderLock(const QString& folder, const Waiting& waiting = {});
    ~FolderLock();

    /// Sets the callback for locks that are given none. Set it before other threads start.
    static void setDefaultWaiting(Waiting waiting);

private:
    struct Held;
    std::unique_ptr<Held> m_held;
};

} // namespace wolf
