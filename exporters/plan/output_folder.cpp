#include "exporters/plan/output_folder.h"

#include "core/base/disk.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/parallel.h"
#include "exporters/code/generated_text.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

const QString temporaryPrefix = QStringLiteral(".wolfasset-tmp-");
constexpr qint64 firstLineBytes = 64;

enum class State : char { Same, Changed, Foreign };

/// At most `length` bytes, or nothing when there is no such file.
std::optional<std::string> startOf(const QString& path, qint64 length) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        if (!file.exists())
            return std::nullopt;
        failToWrite(path, file.errorString());
    }
    std::string content(static_cast<std::size_t>(length), '\0');
    content.resize(static_cast<std::size_t>(std::max<qint64>(0, file.read(content.data(), length))));
    return content;
}

/// Maps each file's name in composed Unicode, as the plan spells it, to its name on disk.
QHash<QString, QString> listOutput(const QString& folder) {
    QHash<QString, QString> files;
    QStringList parts{QString()};
    for (const Target* target : allTargets())
        parts << target->outputFolders();
    parts.removeDuplicates();
    for (const QString& part : std::as_const(parts)) {
        const FolderListing listing = listFolder(folder + '/' + part);
        // Taking it for empty would let the export overwrite files that are not ours.
        if (!listing.fault.isEmpty() && kindAt(folder + '/' + part) == EntryKind::Folder)
            failToWrite(folder + '/' + part, listing.fault);
        for (const FolderEntry& entry : listing.entries) {
            if (const QString path = part + entry.name; entry.kind == EntryKind::File)
                files.insert(path.normalized(QString::NormalizationForm_C), path);
        }
    }
    return files;
}

State stateOf(const PlannedFile& file, const QString& folder, bool listed) {
    const QString path = folder + '/' + file.path;
    const std::string text = listed ? file.text() : std::string();
    if (listed && fileHoldsText(path, QByteArray::fromRawData(text.data(), std::ssize(text))))
        return State::Same;
    // An unlisted name may still open, where letter case is ignored.
    const auto present = startOf(path, firstLineBytes);
    return !present || isGenerated(*present) ? State::Changed : State::Foreign;
}

/// Whether any target could have written this file, since the project may have had another target before.
bool couldBeOurs(const QString& path) {
    return std::ranges::any_of(allTargets(), [&](const Target* target) { return target->mayWrite(path); });
}

void removeFile(const QString& path) {
    if (QFile file(path); !tryWhileInUse([&file] { return file.remove() || !file.exists(); }))
        failToWrite(path, file.errorString());
}

// Not synced to disk: that would cost more than the rest of the export, and these files can be made again.
void writeTemporary(const QString& temporary, const QString& target, const std::string& text) {
    QFile file(temporary);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(text.data(), std::ssize(text)) != std::ssize(text))
        failToWrite(target, file.errorString());
    file.close();
    if (file.error() != QFileDevice::NoError)
        failToWrite(target, file.errorString());
}

} // namespace

Difference compareWithFolder(const ExportPlan& plan, const QString& folder, int jobs) {
    QHash<QString, QString> present = listOutput(folder);
    std::vector<State> states(plan.size(), State::Changed);
    if (!present.isEmpty()) {
        parallelFor(plan.size(), jobs, [&](std::size_t at) {
            states[at] = stateOf(plan[at], folder, std::as_const(present).contains(plan[at].path));
        });
    }
    Difference difference;
    for (std::size_t at = 0; at < plan.size(); ++at) {
        present.remove(plan[at].path);
        if (states[at] == State::Changed)
            difference.changed.push_back(&plan[at]);
        else if (states[at] == State::Foreign)
            difference.foreign.push_back(plan[at].path);
    }
    for (const QString& path : std::as_const(present)) {
        if (path.section('/', -1).startsWith(temporaryPrefix))
            difference.temporaries.push_back(path);
        else if (couldBeOurs(path) && isGenerated(startOf(folder + '/' + path, firstLineBytes).value_or("")))
            difference.stale.push_back(path);
    }
    std::ranges::sort(difference.stale);
    return difference;
}

void applyDifference(const Difference& difference, const QString& folder, int jobs) {
    for (const QString& path : difference.temporaries)
        removeFile(folder + '/' + path);
    const auto& changed = difference.changed;
    const auto targetOf = [&](std::size_t at) { return folder + '/' + changed[at]->path; };
    std::vector<QString> temporaries;
    QSet<QString> parents;
    for (std::size_t at = 0; at < changed.size(); ++at) {
        const QString target = targetOf(at);
        const QString parent = target.left(target.lastIndexOf('/'));
        if (!parents.contains(parent))
            QDir().mkpath(*parents.insert(parent));
        temporaries.push_back(parent + '/' + temporaryPrefix + QString::number(at));
    }
    try {
        parallelFor(changed.size(), jobs,
                    [&](std::size_t at) { writeTemporary(temporaries[at], targetOf(at), changed[at]->text()); });
        // Stale files go first: where letter case is ignored, one may have the name of a new file.
        for (const QString& path : difference.stale)
            removeFile(folder + '/' + path);
        for (std::size_t at = 0; at < changed.size(); ++at)
            replaceFile(temporaries[at], targetOf(at));
    } catch (...) {
        for (const QString& temporary : temporaries)
            QFile::remove(temporary);
        throw;
    }
    // rmdir() removes only a folder that is empty.
    QSet<QString> thinned;
    for (const QString& path : difference.stale) {
        if (path.contains('/'))
            thinned.insert(path.section('/', 0, -2));
    }
    for (const QString& part : std::as_const(thinned))
        QDir(folder).rmdir(part);
}

} // namespace wolf
