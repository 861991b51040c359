#include "core/adventure/adventure_referee.h"

#include "core/adventure/adventure.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "core/formats/sheet/anim_file.h"
#include "core/pipeline/referee.h"

#include <QDir>
#include <QDirIterator>

#include <set>

namespace wolf {
namespace {

DeclaredAt declaredAt(const ManifestEntry& entry) {
    return {entry.location, entry.framesLocation, entry.location};
}

Diagnostic missingFile(const Manifest& manifest, const ManifestEntry& entry, const QString& name, bool allowUndrawn) {
    const Delivery nothing{joinPath({entry.runtimeFolder(), name}), false};
    Diagnostic problem = referee(entry.declared, declaredAt(entry), nothing).front();
    problem.message +=
        QString(" from %1, and from common/ and %2/ in it").arg(manifest.assetsFolder, manifest.referenceLocale);
    if (entry.declared.task && allowUndrawn) {
        problem.severity = Severity::Warning;
        problem.message += "; the game must not load it until it is made";
    } else if (entry.declared.task) {
        problem.message += "; add a placeholder, or pass --allow-undrawn if the game does not load it yet";
    } else {
        problem.message += "; add the file, or set \"runtime\": false";
    }
    return problem;
}

/// A fault inside one of the entry's files, reported at the entry.
Diagnostic faultIn(const QString& file, const Failure& failure, const ManifestEntry& entry) {
    Diagnostic problem = failure.diagnostic(file);
    const int line = problem.location.line;
    problem.message = file + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + problem.message;
    problem.location = entry.location;
    return problem;
}

Diagnostics checkEntry(const Manifest& manifest, const ManifestEntry& entry, bool allowUndrawn) {
    Diagnostics problems;
    const bool needed = entry.loadedByGame() && !(entry.type == EntryType::Speech && entry.declared.task);
    std::optional<Size> picture;
    for (const QString& name : entry.fileNames()) {
        const QString path = findEntryFile(manifest, entry, name);
        try {
            if (path.isEmpty()) {
                if (needed)
                    problems.push_back(missingFile(manifest, entry, name, allowUndrawn));
            } else if (name.endsWith(".anim")) {
                // `size` is what the artist is asked for, and a placeholder may differ: only the count is judged.
                const std::vector<AnimRow> rows = readAnimFile(readFile(path));
                append(problems,
                       referee(entry.declared, declaredAt(entry), {path, true, static_cast<int>(rows.size())}));
                if (picture)
                    requireRowsInside(rows, *picture);
            } else if (entry.type == EntryType::Animation) {
                picture = pngSize(readFile(path));
            }
        } catch (const Failure& failure) {
            problems.push_back(faultIn(path, failure, entry));
        }
    }
    for (Diagnostic& problem : problems)
        problem.symbol = entry.id;
    return problems;
}

Diagnostics unlistedFiles(const Manifest& manifest) {
    std::set<QString> folders;
    std::set<QString> named;
    for (const ManifestEntry& entry : manifest.entries) {
        // An invalid entry is skipped, or each of its files would be reported as well.
        if (!entry.valid)
            return {};
        for (const QString& folder : searchFolders(manifest, entry)) {
            folders.insert(folder);
            for (const QString& name : entry.fileNames())
                named.insert(joinPath({folder, name}));
        }
    }
    std::set<QString> strays;
    for (const QString& folder : folders) {
        // Under the assets folder itself lie the other locales, _inbox and _sources.
        const auto depth =
            folder == manifest.assetsFolder ? QDirIterator::NoIteratorFlags : QDirIterator::Subdirectories;
        for (QDirIterator files(folder, {"*.png", "*.anim", "*.wav"}, QDir::Files, depth); files.hasNext();) {
            if (const QString path = files.next(); !named.contains(path) && !files.fileName().startsWith('.'))
                strays.insert(path);
        }
    }
    Diagnostics problems;
    for (const QString& path : strays) {
        problems.push_back(warning(Code::UnlistedFile, {path},
                                   "no entry of " + manifest.file + " names this file; add one, or remove the file"));
    }
    return problems;
}

} // namespace

Diagnostics refereeAdventure(const Manifest& manifest, bool allowUndrawn) {
    Diagnostics problems;
    for (const ManifestEntry& entry : manifest.entries) {
        if (entry.valid)
            append(problems, checkEntry(manifest, entry, allowUndrawn));
    }
    append(problems, unlistedFiles(manifest));
    return problems;
}

} // namespace wolf
