#pragma once

#include "core/pipeline/build.h"

#include <QHash>

#include <atomic>

namespace wolf {

/// Remembers what buildAsset gave for each asset of a project, in one file. A record is found by its inputKey(),
/// and only by a program built from the same source, so the file can be lost, old or damaged and change nothing but
/// the time.
class BuildCache {
public:
    static constexpr qint64 mostBytes = 32 << 20; ///< in one project's file
    static constexpr int mostProjects = 8;

    /// Reads what `folder` holds for the project, which must outlive the cache.
    BuildCache(const Project& project, const QString& folder);

    /// What buildAsset gives for the asset at this position, perhaps without artwork. Threads may share the cache.
    BuiltAsset build(std::size_t position);

    /// Replaces the file if there is something new. A failure is silent, since the next run can do without.
    void save() const;

    int hits() const { return m_hits; }

private:
    struct Record {
        QByteArray key;
        QByteArray value;
    };

    const Project& m_project;
    QString m_path;
    QHash<QByteArray, QByteArray> m_known;
    std::vector<Record> m_records; ///< of this run, by position
    std::atomic<int> m_hits = 0;
};

/// The folder for caches of the user who runs the program; empty when there is none.
QString userCacheFolder();

/// A digest of the source of core/, written by the build.
const char* coreSourceDigest();

} // namespace wolf
