#include "core/commit/commit_plan.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/commit/file_moves.h"
#include "core/project/project.h"

#include <QDir>

#include <algorithm>

namespace wolf {
namespace {

bool liesUnder(const QString& path, const QString& folder) {
    return path.startsWith(folder + '/');
}

/// The file or link itself, with no link on the way to it.
QString entryAt(const QString& absolute) {
    const QFileInfo info(absolute);
    return QDir(realPathOf(info.path())).filePath(info.fileName());
}

QString targetOfLink(const QString& entry, const QString& link) {
    return QDir::cleanPath(QFileInfo(entry).dir().filePath(link));
}

/// Returns the text of a link at `entry` that leads to `target`, written in the same style as `old`.
QString linkTo(const QString& target, const QString& entry, const QString& old) {
    if (targetOfLink(entry, old) == target)
        return old;
    return QDir::isAbsolutePath(old) ? target : QFileInfo(entry).dir().relativeFilePath(target);
}

class CommitPlanner {
public:
    CommitPlanner(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history)
        : m_read(read), m_changes(changes), m_history(history), m_moves(movesIn(read, changes, history)) {}

    CommitPlan plan() {
        for (const auto& [from, to] : m_moves)
            m_origins[to] = from;
        for (const auto& [path, bytes] : m_changes) {
            if (m_read.contains(path) && entryExists(entryOf(path)) &&
                (!bytes || m_moves.contains(path) || m_origins.contains(path) || replacesLink(path)))
                m_leaving.insert(path);
        }
        planLinkedFolders();
        restoreLinks();
        for (const QString& path : m_leaving)
            planLeaving(path);
        planMoves();
        for (const auto& [path, bytes] : m_changes) {
            if (bytes)
                planWrite(path, *bytes);
        }
        return std::move(m_plan);
    }

private:
    QString entryOf(const QString& path) const { return entryAt(m_read.paths.absolute(path)); }

    bool isCreated(const QString& path) const { return m_history.created.contains(entryOf(path)); }

    /// The folders between Images/ and a file, the outermost first.
    std::vector<QString> foldersAbove(const QString& path) const {
        std::vector<QString> folders;
        for (qsizetype end = m_read.paths.images.size();
             m_read.paths.isUnderImages(path) && (end = path.indexOf('/', end + 1)) > 0;)
            folders.push_back(path.left(end));
        return folders;
    }

    /// Where a path will lead once the linked folders have moved.
    QString placeOf(const QString& path) const {
        QString place = entryOf(path);
        for (const QString& folder : foldersAbove(path)) {
            if (const auto linked = m_newLinks.find(folder); linked != m_newLinks.end())
                place = entryAt(linked->second + path.mid(folder.size()));
            else if (m_oldLinks.contains(folder))
                place = entryOf(folder) + path.mid(folder.size());
        }
        return place;
    }

    /// A new file under a deleted link's name must not be written into what the link points to.
    bool replacesLink(const QString& path) const {
        const auto first = m_history.recreated.find(path);
        return first != m_history.recreated.end() && !m_read.files.at(path).holds(first->second) &&
               !linkAt(entryOf(path)).isEmpty();
    }

    bool keepsAnAsset(const QString& folder) {
        if (!m_staying) {
            m_staying = resolveProject(withChanges(m_read, m_changes)).assets;
        }
        return std::ranges::any_of(*m_staying, [&](const Asset& asset) {
            return std::ranges::any_of(asset.inputs, [&](const QString& input) { return liesUnder(input, folder); });
        });
    }

    /// The new folder that all of `files` move into from `folder`; empty when there is none.
    QString newNameOf(const QString& folder, std::vector<QString> files) const {
        std::erase_if(files, [&](const QString& path) { return !m_moves.contains(path) && isCreated(path); });
        QString name;
        for (const QString& path : files) {
            if (!m_moves.contains(path))
                return {};
            if (const QString rest = path.mid(folder.size()); m_moves.at(path).endsWith(rest))
                name = m_moves.at(path).chopped(rest.size());
        }
        const bool together =
            std::ranges::all_of(files, [&](const QString& path) { return liesUnder(m_moves.at(path), name); });
        return !name.isEmpty() && together && (!entryExists(placeOf(name)) || foldedPath(name) == foldedPath(folder))
                   ? name
                   : QString();
    }

    /// A linked folder that all its assets leave is moved or removed as a link.
    void planLinkedFolders() {
        std::map<QString, std::vector<QString>> leavers;
        for (const QString& path : m_leaving) {
            for (const QString& folder : foldersAbove(path))
                leavers[folder].push_back(path);
        }
        for (const auto& [folder, files] : leavers) {
            const auto isSettled = [&](const QString& above) { return m_oldLinks.contains(above); };
            if (linkAt(entryOf(folder)).isEmpty() || std::ranges::any_of(foldersAbove(folder), isSettled) ||
                keepsAnAsset(folder))
                continue;
            if (const QString name = newNameOf(folder, files); !name.isEmpty()) {
                m_relocated[entryOf(folder)] = {folder, placeOf(name)};
                m_newLinks[name] = realPathOf(entryOf(folder));
                m_plan.moved.push_back(folder);
            } else if (std::ranges::all_of(files, [&](const QString& path) { return isCreated(path); })) {
                continue;
            } else {
                remove(folder);
                for (const QString& path : files) {
                    m_leaving.erase(path);
                    if (m_moves.contains(path))
                        m_origins.erase(m_moves.at(path));
                }
            }
            m_oldLinks.insert(folder);
        }
    }

    /// The path that a file had when it was last on disk.
    QString formerPathOf(QString path) const {
        for (const auto* names : {&m_history.origins, &m_history.formerPaths}) {
            if (const auto found = names->find(path); found != names->end())
                path = found->second;
        }
        return path;
    }

    /// Links that an earlier save removed come back when they still lead to the wanted bytes.
    void restoreLinks() {
        const auto willHold = [&](const QString& file, const QByteArray& bytes) {
            const auto change = m_changes.find(QDir(realPathOf(m_read.paths.root)).relativeFilePath(file));
            return change == m_changes.end() ? fileHolds(file, bytes) : change->second == bytes;
        };
        for (const auto& [old, gone] : m_history.gone) {
            if (gone.link.isEmpty())
                continue;
            const QString target = targetOfLink(entryOf(old), gone.link);
            for (const auto& [file, bytes] : m_changes) {
                const QString former = formerPathOf(file);
                const QString rest = former.mid(old.size());
                if (!bytes || m_origins.contains(file) || (former != old && !liesUnder(former, old)) ||
                    !file.endsWith(rest))
                    continue;
                const QString path = file.chopped(rest.size());
                if (m_restored.contains(path) || m_newLinks.contains(path) || entryExists(placeOf(path)) ||
                    !willHold(target + rest, *bytes))
                    continue;
                const QString place = placeOf(path);
                m_plan.steps.push_back({.name = path, .to = place, .link = linkTo(target, place, gone.link)});
                if (rest.isEmpty())
                    m_restored.insert(path);
                else
                    m_newLinks[path] = realPathOf(target);
            }
        }
    }

    void remove(const QString& path) {
        m_plan.steps.push_back({path, entryOf(path)});
        m_plan.deleted.push_back(path);
        m_removed[entryOf(path)] = path;
    }

    bool isOurs(const QString& path) const {
        const QString entry = entryOf(path);
        return isCreated(path) || liesUnder(entry, realPathOf(m_read.paths.root)) ||
               liesUnder(entry, realPathOf(m_read.paths.absolute(m_read.paths.images)));
    }

    void requireOurs(const QString& path, const QString& destination) const {
        for (const QString& folder : isOurs(path) ? std::vector<QString>() : foldersAbove(path)) {
            const QString real = realPathOf(entryOf(folder));
            if (!linkAt(entryOf(folder)).isEmpty() && !liesUnder(destination, real)) {
                throw Failure(error(Code::InvalidValue, {path},
                                    folder + " is a link to " + real +
                                        ", outside the project, and no file is taken out of there; move or delete "
                                        "the whole folder, or do this in a file manager"));
            }
        }
    }

    void planLeaving(const QString& path) {
        const QString entry = entryOf(path);
        const QString destination = m_moves.contains(path) ? placeOf(m_moves.at(path)) : QString();
        if (destination == entry)
            return;
        requireOurs(path, destination);
        if (destination.isEmpty()) {
            remove(path);
        } else if (linkAt(entry).isEmpty() && factsOf(entry).disk != factsOf(existingFolderAbove(destination)).disk) {
            m_plan.steps.push_back({path, entry});
            m_origins.erase(m_moves.at(path));
            m_copiedModes[m_moves.at(path)] = QFile::permissions(entry);
            m_relocated[entry] = {path, destination, true};
        } else {
            m_relocated[entry] = {path, destination};
            m_plan.moved.push_back(path);
            if (isOurs(path))
                m_plan.added.push_back(destination);
        }
    }

    /// Returns the text that a link needs to reach the same file after it moves from `entry` to `destination`.
    QString linkFor(const QString& name, const QString& entry, const QString& destination) const {
        const QString link = linkAt(entry);
        QString target = targetOfLink(entry, link);
        if (const auto lost = m_removed.find(entryAt(target)); lost != m_removed.end())
            throw Failure(error(Code::InvalidValue, {lost->second}, name + " is a link to this file; delete that too"));
        const auto passes = [&](const QString& folder) { return liesUnder(target, entryOf(folder)); };
        if (const auto moved = m_relocated.find(entryAt(target)); moved != m_relocated.end())
            target = moved->second.destination;
        else if (std::ranges::any_of(m_oldLinks, passes))
            target = entryAt(target);
        return linkTo(target, destination, link);
    }

    void planMoves() {
        if (m_relocated.empty() && m_removed.empty())
            return;
        auto affected = m_relocated;
        for (const auto& [path, file] : m_read.files) {
            const auto isRemoved = [&](const QString& folder) { return m_removed.contains(entryOf(folder)); };
            if (QFileInfo(m_read.paths.absolute(path)).isSymbolicLink() && !m_removed.contains(entryOf(path)) &&
                std::ranges::none_of(foldersAbove(path), isRemoved))
                affected.try_emplace(entryOf(path), Relocation{path, entryOf(path)});
        }
        for (const auto& [entry, move] : affected) {
            const QString old = linkAt(entry);
            const QString link = old.isEmpty() ? old : linkFor(move.name, entry, move.destination);
            if (link != old) {
                m_plan.steps.push_back({move.name, entry});
                m_plan.steps.push_back({.name = move.name, .to = move.destination, .link = link});
            } else if (entry != move.destination && !move.copied) {
                m_plan.steps.push_back({move.name, entry, move.destination});
            }
        }
    }

    void planWrite(const QString& path, const QByteArray& bytes) {
        if (m_restored.contains(path))
            return;
        FileStep step{.name = path, .to = placeOf(path), .bytes = bytes};
        const auto origin = m_origins.find(path);
        const QString old = origin != m_origins.end() ? entryOf(origin->second) : step.to;
        const bool vacated = origin == m_origins.end() && (m_relocated.contains(old) || m_removed.contains(old));
        if (!vacated && QFileInfo(old).isFile() && realPathOf(QFileInfo(old).path()) == QFileInfo(old).path()) {
            // Saving writes through a link.
            step.replaced = realPathOf(old);
            const auto moved = m_relocated.find(step.replaced);
            step.to = moved == m_relocated.end() ? step.replaced : moved->second.destination;
            if (fileHolds(step.replaced, bytes))
                return;
        } else if (m_copiedModes.contains(path)) {
            step.permissions = m_copiedModes.at(path);
        } else if (const auto gone = m_history.gone.find(formerPathOf(path)); gone != m_history.gone.end()) {
            // The file itself still has its owner and its other names.
            if (const QString& kept = gone->second.inTrash;
                fileHolds(kept, bytes) && factsOf(kept).disk == factsOf(existingFolderAbove(step.to)).disk &&
                m_restored.insert(kept).second)
                step.from = realPathOf(kept);
            step.permissions = gone->second.permissions;
        }
        if (step.replaced.isEmpty())
            m_plan.added.push_back(step.to);
        const auto [first, isFirst] =
            m_written.try_emplace(step.replaced.isEmpty() ? step.to : fileIdentity(step.replaced), path);
        if (isFirst) {
            m_plan.steps.push_back(std::move(step));
        } else if (m_changes.at(first->second) != bytes) {
            throw Failure(error(Code::WriteFailed, {path},
                                first->second + " is the same file, and was changed differently; undo one of the two"));
        }
    }

    struct Relocation {
        QString name;
        QString destination;
        bool copied = false; ///< to another disk, where no rename leads
    };

    const ProjectSnapshot& m_read;
    const FileChanges& m_changes;
    const FileHistory& m_history;
    CommitPlan m_plan;
    std::optional<std::vector<Asset>> m_staying;

    // By paths in the project
    std::map<QString, QString> m_moves;
    std::map<QString, QString> m_origins;
    std::set<QString> m_leaving;
    std::set<QString> m_restored;
    std::set<QString> m_oldLinks;          ///< linked folders that are moved or removed
    std::map<QString, QString> m_newLinks; ///< to their real folders
    std::map<QString, QFileDevice::Permissions> m_copiedModes;

    // By entries on disk
    std::map<QString, Relocation> m_relocated;
    std::map<QString, QString> m_removed;
    std::map<QString, QString> m_written;
};

} // namespace

CommitPlan planCommit(const ProjectSnapshot& read, const FileChanges& changes, const FileHistory& history) {
    return CommitPlanner(read, changes, history).plan();
}

} // namespace wolf
