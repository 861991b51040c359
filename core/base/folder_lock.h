#pragma once

#include <QString>

#include <memory>

namespace wolf {

/// Keeps other threads and processes out of a folder while it lives. It leaves no file in the folder and ends with
/// its process. A thread may lock a folder again. Where the system cannot lock, work goes on without.
class FolderLock {
public:
    explicit FolderLock(const QString& folder);
    ~FolderLock();

private:
    struct Held;
    std::unique_ptr<Held> m_held;
};

} // namespace wolf
