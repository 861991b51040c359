#include "app/workspace/draft.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

std::map<QString, QString> inverted(const std::map<QString, QString>& names) {
    std::map<QString, QString> back;
    for (const auto& [from, to] : names)
        back[to] = from;
    return back;
}

/// Throws Failure for a file that cannot be read.
FileChanges changesBetween(const ProjectSnapshot& from, const ProjectSnapshot& to) {
    FileChanges changes;
    for (const QString& path : differingFiles(from, to))
        changes[path] = to.contains(path) ? std::optional(to.read(path)) : std::nullopt;
    return changes;
}

} // namespace

std::optional<QByteArray> Draft::onDisk(const QString& path) const {
    return m_disk.contains(path) ? std::optional(m_disk.read(path)) : std::nullopt;
}

bool Draft::diskHolds(const QString& path, const std::optional<QByteArray>& content) const {
    const auto file = m_disk.files.find(path);
    return file == m_disk.files.end() ? !content : content && file->second.holds(*content);
}

const FileChanges& Draft::put(const FileChanges& contents) {
    for (const auto& [path, content] : contents) {
        if (diskHolds(path, content))
            m_unsaved.erase(path);
        else
            m_unsaved[path] = content;
    }
    const auto isUnsaved = [this](const auto& conflict) { return m_unsaved.contains(conflict.first); };
    if (!m_beforeRestore && std::ranges::none_of(m_conflicts, isUnsaved))
        keepConflicts();
    return contents;
}

Edit Draft::apply(const QString& label, const Edit& edit) {
    Step step{label, {}, {}, edit.renames};
    for (const auto& [path, content] : edit.files) {
        const auto edited = m_unsaved.find(path);
        auto before = edited == m_unsaved.end() ? onDisk(path) : edited->second;
        if (before == content)
            continue;
        step.before[path] = std::move(before);
        step.after[path] = content;
    }
    if (step.after.empty())
        return {};

    m_undone.clear();
    if (m_gesture == Gesture::HasStep) {
        m_done.back().before.merge(step.before);
        for (const auto& [path, content] : step.after)
            m_done.back().after[path] = content;
    } else {
        m_done.push_back(step);
        if (m_gesture == Gesture::Begun)
            m_gesture = Gesture::HasStep;
        forgetOldestSteps();
    }
    return {put(step.after), step.renames};
}

Edit Draft::undo() {
    endGesture();
    if (m_done.empty())
        return {};
    m_undone.push_back(std::move(m_done.back()));
    m_done.pop_back();
    const Renames& renames = m_undone.back().renames;
    Edit undone{put(m_undone.back().before),
                {inverted(renames.assets), inverted(renames.palettes), inverted(renames.files)}};
    rebaseNextSteps();
    return undone;
}

Edit Draft::redo() {
    endGesture();
    if (m_undone.empty())
        return {};
    m_done.push_back(std::move(m_undone.back()));
    m_undone.pop_back();
    Edit redone{put(m_done.back().after), m_done.back().renames};
    rebaseNextSteps();
    return redone;
}

void Draft::beginGesture() {
    endGesture();
    m_gesture = Gesture::Begun;
}

void Draft::endGesture() {
    if (m_gesture == Gesture::HasStep && m_done.back().before == m_done.back().after)
        m_done.pop_back();
    m_gesture = Gesture::None;
    rebaseNextSteps();
}

Edit Draft::cancelGesture() {
    if (std::exchange(m_gesture, Gesture::None) != Gesture::HasStep)
        return {};
    Edit restored = undo();
    m_undone.pop_back();
    return restored;
}

bool Draft::takeDisk(ProjectSnapshot disk) {
    if (disk == m_disk)
        return false;
    if (!m_beforeRestore || !mergeProjects(m_disk, snapshot(), disk).conflicts.empty()) {
        mergeWithDisk(std::move(disk), ProjectSnapshot(base()));
        return true;
    }
    // The restored work is still in conflict with the window's own, and both take the change.
    ProjectSnapshot other = withChanges(disk, mergeProjects(m_disk, *m_beforeRestore, disk).changes);
    Conflicts conflicts = m_conflicts;
    ProjectSnapshot conflictBase = m_conflictBase;
    mergeWithDisk(std::move(disk), ProjectSnapshot(m_disk));
    setConflicts(std::move(conflicts), std::move(conflictBase), std::move(other));
    return true;
}

void Draft::mergeWithDisk(ProjectSnapshot disk, const ProjectSnapshot& base) {
    const ProjectSnapshot seen = snapshot();
    ProjectMerge merge = mergeProjects(base, seen, disk);
    m_disk = std::move(disk);
    m_unsaved.clear();
    put(merge.changes);
    const auto overtaking = std::make_shared<const Overtaking>(overtakingOf(base, merge.nextBase, seen));
    setConflicts(std::move(merge.conflicts), std::move(merge.nextBase));
    if (overtaking->replaced.empty())
        return;
    for (auto* steps : {&m_done, &m_undone}) {
        for (Step& step : *steps)
            step.overtakings.push_back(overtaking);
    }
    rebaseNextSteps();
}

// A step holds whole files, so undoing it as it is would take back what others have changed since. Only the next step
// each way is brought up to date, which keeps a change on disk quick however long the history is.
void Draft::rebaseNextSteps() {
    while (!m_done.empty() && !m_done.back().overtakings.empty()) {
        Step& step = m_done.back();
        const Overtakings overtakings = std::exchange(step.overtakings, {});
        if (rebaseStep(step.after, step.before, snapshot(), overtakings))
            break;
        // A step that cannot be undone stays in effect, so undoing earlier steps must not revert it either.
        const ProjectSnapshot before = withChanges({}, step.before);
        const auto stays =
            std::make_shared<const Overtaking>(overtakingOf(before, withChanges({}, step.after), before));
        m_done.pop_back();
        for (Step& earlier : m_done)
            earlier.overtakings.insert(earlier.overtakings.end() - std::ssize(overtakings), stays);
        if (m_gesture == Gesture::HasStep)
            m_gesture = Gesture::Begun;
    }
    if (m_undone.empty() || m_undone.back().overtakings.empty())
        return;
    Step& step = m_undone.back();
    if (!rebaseStep(step.before, step.after, snapshot(), std::exchange(step.overtakings, {})))
        m_undone.clear();
}

void Draft::forgetOldestSteps() {
    // Neighbouring steps share the bytes of a file, so each buffer is counted once.
    QSet<const char*> seen;
    qsizetype bytes = 0;
    for (auto step = m_done.rbegin(); step != m_done.rend(); ++step) {
        for (const FileChanges* files : {&step->before, &step->after}) {
            for (const auto& [path, content] : *files) {
                if (content && !seen.contains(content->constData())) {
                    seen << content->constData();
                    bytes += content->size();
                }
            }
        }
        if (bytes > historyBytes && step != m_done.rbegin()) {
            m_done.erase(m_done.begin(), step.base());
            return;
        }
    }
}

Edit Draft::repack(const FileChanges& packed) {
    FileChanges changed;
    for (const auto& [path, content] : packed) {
        const auto loose = m_unsaved.find(path);
        if (loose == m_unsaved.end() || loose->second == content)
            continue;
        changed[path] = content;
        for (auto* steps : {&m_done, &m_undone}) {
            for (Step& step : *steps) {
                for (FileChanges* files : {&step.before, &step.after}) {
                    if (const auto file = files->find(path); file != files->end() && *file == *loose)
                        file->second = content;
                }
            }
        }
    }
    return put(changed);
}

void Draft::markSaved(const FileChanges& saved) {
    const FileChanges edited = m_unsaved;
    m_disk = withChanges(std::move(m_disk), saved);
    put(edited);
}

Edit Draft::restore(const QString& label, const ProjectSnapshot& base, const ProjectSnapshot& work) {
    endGesture();
    ProjectSnapshot before = snapshot();
    ProjectMerge merge = mergeProjects(base, work, before);
    Edit restored = apply(label, merge.changes);
    if (!merge.conflicts.empty())
        setConflicts(std::move(merge.conflicts), base, std::move(before));
    return restored;
}

void Draft::setConflicts(Conflicts conflicts, ProjectSnapshot base, std::optional<ProjectSnapshot> beforeRestore) {
    m_conflicts = std::move(conflicts);
    m_conflictBase = m_conflicts.empty() ? ProjectSnapshot() : std::move(base);
    m_beforeRestore = m_conflicts.empty() ? std::nullopt : std::move(beforeRestore);
}

bool Draft::reconsiderConflicts() {
    if (m_conflicts.empty())
        return false;
    const FileChanges before = m_unsaved;
    if (m_beforeRestore)
        setConflicts(mergeProjects(base(), snapshot(), *m_beforeRestore).conflicts, base(), m_beforeRestore);
    else
        mergeWithDisk(m_disk, ProjectSnapshot(base()));
    return m_unsaved != before;
}

Edit Draft::reloadConflicts() {
    endGesture();
    const ProjectSnapshot seen = snapshot();
    const ProjectSnapshot other = m_beforeRestore.value_or(m_disk);
    const ProjectSnapshot settled = withChanges(other, mergeProjects(base(), seen, other, Version::Theirs).changes);
    Edit reloaded = apply(QStringLiteral("Reload"), changesBetween(seen, settled));
    keepConflicts();
    return reloaded;
}

} // namespace wolf
