#include "app/workspace/saving.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/commit/commit.h"
#include "core/sources/source_format.h"

#include <QDateTime>
#include <QFile>

#include <algorithm>

namespace wolf {
namespace {

// The trash gets the file itself, so that it knows where to restore it to. A copy takes its place until the commit,
// which therefore still makes all of the changes or none.
QString keepInTrash(const QString& file, const QString& spare) {
    const QByteArray bytes = readFile(file);
    QString inTrash;
    if (!QFile::moveToTrash(file, &inTrash)) {
        writeFile(spare, bytes);
        return {};
    }
    try {
        writeFile(file, bytes);
        QFile::setPermissions(file, QFile::permissions(inTrash));
    } catch (const Failure&) {
        QFile::rename(inTrash, file);
        throw;
    }
    return inTrash;
}

} // namespace

void Saver::follow(const Edit& edit) {
    std::map<QString, QString> arrived;
    for (const auto& [from, to] : edit.renames.files) {
        const auto earlier = m_history.origins.extract(from);
        arrived[to] = earlier ? earlier.mapped() : from;
    }
    for (const auto& [path, bytes] : edit.files) {
        if (!bytes && !edit.renames.files.contains(path)) {
            const auto origin = m_history.origins.extract(path);
            m_history.formerPaths[path] = origin ? origin.mapped() : path;
        }
        if (!bytes) {
            m_deleted.insert(path);
            continue;
        }
        if (m_deleted.erase(path) > 0 && !arrived.contains(path)) {
            // A deleted file that comes back with its last bytes is an undo of the deletion.
            if (m_latest.contains(path) && m_latest.at(path) == *bytes && m_history.formerPaths.contains(path))
                m_history.origins[path] = m_history.formerPaths.at(path);
            else
                m_history.recreated[path] = *bytes;
        }
        m_latest[path] = *bytes;
    }
    // Restored work comes as one edit that says nothing of its moves.
    const auto isRemoval = [](const auto& file) { return !file.second; };
    const auto isNewArt = [](const auto& file) { return file.second && mayBeInput(file.first); };
    if (arrived.empty() && std::ranges::any_of(edit.files, isRemoval) && std::ranges::any_of(edit.files, isNewArt))
        m_history.knowsAllMoves = false;
    for (const auto& [to, origin] : arrived) {
        m_history.origins[to] = origin;
        m_history.recreated.erase(to);
    }
}

void Saver::save(const ProjectSnapshot& disk, const FileChanges& changes) {
    const QString spare = m_spareTrash + QDateTime::currentDateTime().toString("/yyyy-MM-dd HH.mm.ss.zzz/");
    FileHistory next{.knowsAllMoves = true,
                     .gone = m_history.gone,
                     .formerPaths = m_history.formerPaths,
                     .created = m_history.created};
    commitChanges(disk, changes, m_history, [&](const CommitPlan& plan) {
        next.created.insert(plan.added.begin(), plan.added.end());
        for (const QString& path : plan.deleted) {
            const QString file = disk.paths.absolute(path);
            next.gone[path] = {linkAt(file), QFile::permissions(file)};
            if (next.gone[path].link.isEmpty())
                next.gone[path].inTrash = inFile(path, [&] { return keepInTrash(file, spare + path); });
        }
    });
    m_history = std::move(next);
    m_deleted.clear();
    m_latest.clear();
}

} // namespace wolf
