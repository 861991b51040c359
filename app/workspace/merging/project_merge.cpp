#include "app/workspace/merging/project_merge.h"

#include "app/workspace/merging/cut_ties.h"
#include "core/base/failure.h"

#include <algorithm>

namespace wolf {
namespace {

bool isSettingsRecord(const TomlMerge& merge, const TomlPath& table) {
    if (table.size() == 1)
        return hasKey(merge.values(Version::Base), table + TomlPath{"source"});
    return QStringList{"clips", "effects", "scenes"}.contains(table[table.size() - 2]);
}

bool isHeldOrAbsent(const ProjectSnapshot& snapshot, const QString& path) {
    return !snapshot.contains(path) || snapshot.files.at(path).bytes;
}

class Merger {
public:
    Merger(const Versions& versions, Version winner, std::set<QString> unmergeable)
        : m_versions(versions), m_winner(winner), m_unmergeable(std::move(unmergeable)) {
        m_result.nextBase = versions.theirs;
        for (const QString& path : differingFiles(versions.mine, versions.theirs))
            compare(path);
        tieCutsToPictures(versions, m_tomls, winner, m_dispute);
    }

    ProjectMerge finish() {
        for (const QString& path : differingFiles(m_versions.mine, m_versions.theirs)) {
            if (m_dispute.files.contains(path))
                settleFile(path);
            else if (m_tomls.contains(path))
                mergeKeys(path);
            else if (!holdSame(m_versions.base, m_versions.mine, path))
                takeMine(path);
        }
        return m_unmergeable.size() == m_knownUnmergeable ? std::move(m_result)
                                                          : Merger(m_versions, m_winner, m_unmergeable).finish();
    }

private:
    void compare(const QString& path) {
        const auto& [base, mine, theirs] = m_versions;
        const bool bothChanged = !holdSame(base, mine, path) && !holdSame(base, theirs, path);
        const bool allHeld = isHeldOrAbsent(base, path) && isHeldOrAbsent(mine, path) && isHeldOrAbsent(theirs, path);
        const bool removed = base.contains(path) && !(mine.contains(path) && theirs.contains(path));
        if (isTomlPath(path) && allHeld && !removed && !m_unmergeable.contains(path)) {
            try {
                const TomlMerge merge(heldBytes(base, path), heldBytes(mine, path), heldBytes(theirs, path));
                m_dispute.keys[path] =
                    merge.clashes([&merge](const TomlPath& table) { return isSettingsRecord(merge, table); });
                m_tomls.emplace(path, merge);
                return;
            } catch (const Failure&) {
                m_dispute.keys.erase(path); // What is not TOML has no keys, and counts whole.
            }
        }
        if (bothChanged)
            m_dispute.files.insert(path);
    }

    void takeMine(const QString& path) {
        const ProjectSnapshot& mine = m_versions.mine;
        if (isHeldOrAbsent(mine, path))
            m_result.changes[path] = mine.contains(path) ? mine.files.at(path).bytes : std::nullopt;
    }

    void settleFile(const QString& path) {
        m_result.conflicts[path];
        copySnapshotFile(m_result.nextBase, m_versions.base, path);
        if (m_winner == Version::Mine)
            takeMine(path);
    }

    void mergeKeys(const QString& path) {
        const TomlMerge& merge = m_tomls.at(path);
        const TomlKeys& disputed = m_dispute.keys[path];
        QStringList names;
        for (const TomlPath& key : changedKeys(merge.values(Version::Mine), merge.values(Version::Theirs))) {
            if (isAmong(key, disputed))
                names << keyText(key);
        }
        if (names.isEmpty() && holdSame(m_versions.base, m_versions.mine, path))
            return;
        if (names.isEmpty() && holdSame(m_versions.base, m_versions.theirs, path))
            return takeMine(path);
        try {
            m_result.changes[path] = merge.merged(disputed, m_winner);
            if (names.isEmpty())
                return;
            m_result.conflicts[path] = names;
            m_result.nextBase.files[path] = {merge.nextBase(disputed)};
        } catch (const Failure&) {
            m_unmergeable.insert(path);
        }
    }

    const Versions& m_versions;
    Version m_winner;
    std::set<QString> m_unmergeable; ///< TOML files whose merge cannot be written, so that they count whole
    std::size_t m_knownUnmergeable = m_unmergeable.size();
    std::map<QString, TomlMerge> m_tomls;
    Dispute m_dispute;
    ProjectMerge m_result;
};

} // namespace

ProjectMerge mergeProjects(const ProjectSnapshot& base, const ProjectSnapshot& mine, const ProjectSnapshot& theirs,
                           Version winner) {
    if (base.files == mine.files)
        return {.nextBase = theirs};
    const Versions versions{base, mine, theirs};
    return Merger(versions, winner, {}).finish();
}

bool isTomlPath(const QString& path) {
    return path.endsWith(u".toml", Qt::CaseInsensitive);
}

bool holdSame(const ProjectSnapshot& one, const ProjectSnapshot& other, const QString& path) {
    return one.contains(path) ? other.contains(path) && one.files.at(path) == other.files.at(path)
                              : !other.contains(path);
}

std::set<QString> differingFiles(const ProjectSnapshot& one, const ProjectSnapshot& other) {
    std::set<QString> paths;
    for (const auto& file : one.files) {
        if (!holdSame(one, other, file.first))
            paths.insert(file.first);
    }
    for (const auto& file : other.files) {
        if (!one.contains(file.first))
            paths.insert(file.first);
    }
    return paths;
}

void copySnapshotFile(ProjectSnapshot& snapshot, const ProjectSnapshot& source, const QString& path) {
    if (source.contains(path))
        snapshot.files[path] = source.files.at(path);
    else
        snapshot.files.erase(path);
}

QByteArray heldBytes(const ProjectSnapshot& snapshot, const QString& path) {
    return snapshot.contains(path) ? snapshot.files.at(path).bytes.value_or(QByteArray()) : QByteArray();
}

} // namespace wolf
