#pragma once

#include "core/sources/snapshot.h"

#include <QStringList>

#include <memory>
#include <set>

class QLockFile;

namespace wolf {

/// Unsaved work of an earlier run, ready to be merged.
struct RestoredWork {
    ProjectSnapshot base; ///< what it was made from, as far as that is known
    ProjectSnapshot work;
    /// Where the base is not known: the settings that the user should look at, each with what was done about it.
    QStringList doubts;
};

/// A copy of one window's unsaved changes, kept outside the project in case the program dies.
class Journal {
public:
    /// Also claims the newest journal of this project or file that no running window holds.
    Journal(const QString& folder, const QString& document);
    ~Journal();

    /// `base` is what the changes were made from. With no changes it removes the journal. Throws Failure.
    void write(const ProjectSnapshot& base, const FileChanges& unsaved) const;

    /// The unsaved changes that the claimed journal holds.
    const FileChanges& leftBehind() const { return m_leftBehind; }
    /// `now` is the disk with the window's own unsaved changes.
    RestoredWork restored(const ProjectSnapshot& disk, const ProjectSnapshot& now) const;
    void discardLeftBehind();

private:
    /// The file that a change was made from.
    struct Origin {
        QByteArray digest;               ///< empty: there was none
        std::optional<QByteArray> bytes; ///< of a TOML file; 1.0 and 1.1 did not keep them
    };

    bool claim(const QString& file);
    std::set<QString> picturesChangedSince(const ProjectSnapshot& disk, const ProjectSnapshot& now) const;

    QString m_file;
    std::unique_ptr<QLockFile> m_lock;
    QString m_claimedFile;
    std::unique_ptr<QLockFile> m_claimedLock;
    FileChanges m_leftBehind;
    std::map<QString, Origin> m_origins;
};

} // namespace wolf
