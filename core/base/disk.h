#pragma once

#include <QString>

#include <functional>
#include <vector>

// The file system calls that differ between systems: see disk_unix.cpp and disk_windows.cpp. Qt passes over a failure
// to list in silence, and MinGW's std::filesystem sees no links and no path of over 260 characters.

namespace wolf {

/// What a path leads to, through any links.
enum class EntryKind {
    File,
    Folder,
    Special, ///< a pipe or a device
    Missing,
    Unknown, ///< the system would not say, so something may be there
};

EntryKind kindAt(const QString& path);

struct FolderEntry {
    QString name;
    EntryKind kind = EntryKind::Unknown;
    bool isLink = false;
};

struct FolderListing {
    std::vector<FolderEntry> entries; ///< in no order, hidden ones too
    QString fault;                    ///< the system's reason, when some may be left out
};

FolderListing listFolder(const QString& folder);

/// Changes with the time or the size of a file or a folder.
std::size_t timeAndSizeHash(const QString& path);

/// Runs a step that replaces or removes a file, and returns whether it succeeded. Windows refuses that while any
/// program reads the file, such as a watcher or a virus scanner, so there a failed step is repeated for a second.
bool tryWhileInUse(const std::function<bool()>& step);

} // namespace wolf
