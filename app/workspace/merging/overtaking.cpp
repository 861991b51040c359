#include "app/workspace/merging/overtaking.h"

#include "core/base/failure.h"

#include <algorithm>

namespace wolf {
namespace {

std::optional<TomlKeys> changedKeysOfFile(const ProjectSnapshot& from, const ProjectSnapshot& to, const QString& path) {
    try {
        if (isTomlPath(path) && to.contains(path))
            return changedKeys(tomlValues(heldBytes(from, path)), tomlValues(heldBytes(to, path)));
    } catch (const Failure&) {
        return std::nullopt;
    }
    return std::nullopt;
}

/// A merge alone would miss it when the others set a key to the very value that the step left.
bool sharesAChange(const ProjectSnapshot& from, const ProjectSnapshot& to, const QString& path,
                   const Overtakings& overtakings) {
    TomlKeys theirs;
    for (const auto& overtaking : overtakings) {
        if (const auto keys = overtaking->keys.find(path); keys != overtaking->keys.end())
            theirs.insert(keys->second.begin(), keys->second.end());
        else if (overtaking->replaced.contains(path))
            return true;
    }
    if (theirs.empty())
        return false;
    const std::optional<TomlKeys> own = changedKeysOfFile(from, to, path);
    return !own || std::ranges::any_of(*own, [&theirs](const TomlPath& key) { return theirs.contains(key); });
}

ProjectSnapshot beforeOvertakings(ProjectSnapshot snapshot, const Overtakings& overtakings) {
    for (auto overtaking = overtakings.rbegin(); overtaking != overtakings.rend(); ++overtaking) {
        for (const auto& [path, file] : (*overtaking)->replaced) {
            if (file)
                snapshot.files[path] = *file;
            else
                snapshot.files.erase(path);
        }
    }
    return snapshot;
}

} // namespace

Overtaking overtakingOf(const ProjectSnapshot& from, const ProjectSnapshot& to, const ProjectSnapshot& seen) {
    Overtaking overtaking;
    for (const QString& path : differingFiles(from, to)) {
        overtaking.replaced[path] = seen.contains(path) ? std::optional(seen.files.at(path)) : std::nullopt;
        if (std::optional<TomlKeys> keys = changedKeysOfFile(from, to, path))
            overtaking.keys[path] = std::move(*keys);
    }
    return overtaking;
}

bool rebaseStep(FileChanges& from, FileChanges& to, const ProjectSnapshot& now, const Overtakings& overtakings) {
    const ProjectSnapshot start = withChanges(beforeOvertakings(now, overtakings), from);
    const ProjectSnapshot end = withChanges(start, to);
    if (std::ranges::any_of(to, [&](const auto& file) { return sharesAChange(start, end, file.first, overtakings); }))
        return false;
    ProjectMerge merge = mergeProjects(start, end, now);
    if (!merge.conflicts.empty())
        return false;
    FileChanges present;
    for (const auto& [path, content] : merge.changes)
        present[path] = holdSame(start, now, path) ? from[path] : heldBytes(now, path);
    if (present == merge.changes)
        return false;
    from = std::move(present);
    to = std::move(merge.changes);
    return true;
}

} // namespace wolf
