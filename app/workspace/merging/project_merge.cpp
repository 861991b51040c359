#include "app/workspace/merging/project_merge.h"

#include "app/workspace/merging/cut_ties.h"
#include "core/base/failure.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"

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

/// An asset's files and its table, from the old name to the new.
struct AssetMove {
    std::vector<std::pair<QString, QString>> files;
    QString toml;
    QString oldTable;
    QString newTable;
};
using AssetMoves = std::vector<AssetMove>;

/// Returns what a table says, without its name.
std::map<TomlPath, QString> contentOfTable(const TomlValues& values, const QString& table) {
    std::map<TomlPath, QString> content;
    for (const auto& [key, value] : values) {
        if (!key.isEmpty() && key.first() == table)
            content[key.mid(1)] = value.meaning;
    }
    return content;
}

/// Finds the assets that `mover` renamed while `other` changed their tables. A renamed asset is the only new one that
/// has the old one's file, or else the only new one that has its table. Throws Failure.
AssetMoves movesUnderChanges(const ProjectSnapshot& base, const ProjectSnapshot& mover, const ProjectSnapshot& other) {
    const auto isGone = [&](const QString& path) {
        return base.contains(path) && other.contains(path) && !mover.contains(path) && isHeldOrAbsent(base, path) &&
               isHeldOrAbsent(other, path);
    };
    const auto isNew = [&](const QString& path) {
        return mover.contains(path) && !base.contains(path) && !other.contains(path);
    };
    if (std::ranges::none_of(base.files, [&](const auto& file) { return isGone(file.first); }) ||
        std::ranges::none_of(differingFiles(base, other), isTomlPath))
        return {};
    const Project before = resolveProject(other);
    const Project after = resolveProject(mover);
    const QString& toml = before.assetsToml;
    const TomlValues baseValues = tomlValues(heldBytes(base, toml));
    const TomlValues moverValues = tomlValues(heldBytes(mover, toml));
    const TomlValues otherValues = tomlValues(heldBytes(other, toml));
    AssetMoves moves;
    std::set<QString> taken;
    for (const Asset& old : before.assets) {
        const QString& table = old.table.key;
        if (old.origin != Asset::Origin::File || !old.hasFile() || table.isEmpty() || !isGone(old.path))
            continue;
        const std::map<TomlPath, QString> content = contentOfTable(baseValues, table);
        if (content == contentOfTable(otherValues, table))
            continue;
        const std::vector<QString> oldFiles = old.ownFiles();
        std::vector<const Asset*> sameFile;
        std::vector<const Asset*> sameTable;
        for (const Asset& asset : after.assets) {
            if (asset.origin != Asset::Origin::File || asset.format != old.format || !isNew(asset.path) ||
                asset.ownFiles().size() != oldFiles.size())
                continue;
            if (mover.files.at(asset.path) == base.files.at(old.path))
                sameFile.push_back(&asset);
            else if (!content.empty() && content == contentOfTable(moverValues, asset.table.key))
                sameTable.push_back(&asset);
        }
        const std::vector<const Asset*>& found = sameFile.empty() ? sameTable : sameFile;
        if (found.size() != 1)
            continue;
        AssetMove move{{}, toml, table, ownTableOf(*found.front())};
        const bool isFree = !hasKey(baseValues, {move.newTable}) && !hasKey(otherValues, {move.newTable});
        if (move.newTable != table && !isFree)
            continue;
        if (!taken.insert(move.newTable).second)
            return {}; // Two old assets fit one new one.
        const std::vector<QString> newFiles = found.front()->ownFiles();
        for (std::size_t at = 0; at < oldFiles.size(); ++at) {
            if (isGone(oldFiles[at]) && isNew(newFiles[at]))
                move.files.emplace_back(oldFiles[at], newFiles[at]);
        }
        moves.push_back(std::move(move));
    }
    return moves;
}

AssetMoves movesBack(AssetMoves moves) {
    for (AssetMove& move : moves) {
        std::swap(move.oldTable, move.newTable);
        for (auto& [from, to] : move.files)
            std::swap(from, to);
    }
    return moves;
}

/// Throws Failure.
ProjectSnapshot withAssetsMoved(ProjectSnapshot snapshot, const AssetMoves& moves) {
    for (const AssetMove& move : moves) {
        for (const auto& [from, to] : move.files) {
            if (!snapshot.contains(from))
                continue;
            snapshot.files[to] = snapshot.files.at(from);
            snapshot.files.erase(from);
        }
        TomlEditor editor(heldBytes(snapshot, move.toml));
        if (move.oldTable == move.newTable || !editor.contains({move.oldTable}))
            continue;
        editor.rename({move.oldTable}, move.newTable);
        snapshot.files[move.toml] = {editor.finish()};
    }
    return snapshot;
}

/// Makes each side's renames in the two other versions before merging, so that a change to a table follows the table.
/// Returns nothing when no change has to follow, or when assets.toml is not TOML just now.
std::optional<ProjectMerge> mergeAcrossRenames(const Versions& versions, Version winner) {
    try {
        const AssetMoves myMoves = movesUnderChanges(versions.base, versions.mine, versions.theirs);
        const AssetMoves theirMoves = movesUnderChanges(versions.base, versions.theirs, versions.mine);
        if (myMoves.empty() && theirMoves.empty())
            return std::nullopt;
        const ProjectSnapshot base = withAssetsMoved(withAssetsMoved(versions.base, myMoves), theirMoves);
        const ProjectSnapshot mine = withAssetsMoved(versions.mine, theirMoves);
        const ProjectSnapshot theirs = withAssetsMoved(versions.theirs, myMoves);
        const Versions moved{base, mine, theirs};
        ProjectMerge merge = Merger(moved, winner, {}).finish();
        // The result counts from their files as they really are, which lack my renames.
        for (const QString& path : differingFiles(versions.theirs, theirs))
            merge.changes.try_emplace(path, theirs.contains(path) ? theirs.files.at(path).bytes : std::nullopt);
        merge.nextBase =
            merge.conflicts.empty() ? versions.theirs : withAssetsMoved(merge.nextBase, movesBack(myMoves));
        return merge;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace

ProjectMerge mergeProjects(const ProjectSnapshot& base, const ProjectSnapshot& mine, const ProjectSnapshot& theirs,
                           Version winner) {
    if (base.files == mine.files)
        return {.nextBase = theirs};
    const Versions versions{base, mine, theirs};
    if (std::optional<ProjectMerge> merge = mergeAcrossRenames(versions, winner))
        return std::move(*merge);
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
