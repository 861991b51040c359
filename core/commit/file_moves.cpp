#include "core/commit/file_moves.h"

#include "core/base/files.h"

#include <QSet>

namespace wolf {

std::map<QString, QString> movesIn(const ProjectSnapshot& read, const FileChanges& changes,
                                   const FileHistory& history) {
    std::map<QString, QString> moves;
    QSet<QString> arrived;
    for (const auto& [to, from] : history.origins) {
        if (from != to && read.contains(from) && changes.contains(from) && changes.contains(to) && changes.at(to)) {
            moves[from] = to;
            arrived << to;
        }
    }
    if (history.knowsAllMoves)
        return moves;
    std::vector<QString> left;
    for (const auto& [path, bytes] : changes) {
        if (!bytes && read.contains(path) && !moves.contains(path))
            left.push_back(path);
    }
    // Among equal files, one that keeps its name is the likelier.
    for (const bool sameName : {true, false}) {
        const auto keyOf = [sameName](const QString& path, const QByteArray& digest) {
            return digest + (sameName ? path.section('/', -1) : path.section('.', -1).toLower()).toUtf8();
        };
        std::multimap<QByteArray, QString> written;
        for (const auto& [path, bytes] : changes) {
            if (bytes && !left.empty() && !arrived.contains(path))
                written.emplace(keyOf(path, contentDigest(*bytes)), path);
        }
        for (std::size_t next = 0; next < left.size() && !written.empty(); ++next) {
            const QString from = left[next];
            const QByteArray key = keyOf(from, read.files.at(from).digest());
            const auto found = written.lower_bound(key);
            if (moves.contains(from) || found == written.end() || found->first != key || found->second == from)
                continue;
            const QString to = written.extract(found).mapped();
            moves[from] = to;
            arrived << to;
            // The file that had this name before may itself have been moved.
            if (read.contains(to))
                left.push_back(to);
        }
    }
    return moves;
}

} // namespace wolf
