#include "app/features/adventure/manifest_reading.h"

#include "core/adventure/adventure.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/manifest/estimate.h"
#include "exporters/adventure/header.h"

#include <QDateTime>
#include <QDirIterator>
#include <QSet>

namespace wolf {
namespace {

/// A missing file is watched through its folder, which changes when the file arrives.
std::vector<QString> pathsToWatch(const Manifest& manifest) {
    std::vector<QString> paths = adventureInputs(manifest);
    std::erase(paths, manifest.file);
    QSet<QString> folders{manifest.assetsFolder};
    for (const ManifestEntry& entry : manifest.entries) {
        for (const QString& folder : entry.valid ? searchFolders(manifest, entry) : std::vector<QString>())
            folders << folder;
    }
    for (const char* box : {"/_inbox", "/_sources"}) {
        folders << manifest.assetsFolder + box;
        for (QDirIterator inside(manifest.assetsFolder + box, QDir::Dirs | QDir::NoDotAndDotDot); inside.hasNext();)
            folders << inside.next();
    }
    paths.insert(paths.end(), folders.begin(), folders.end());
    return paths;
}

} // namespace

std::size_t stampOf(const std::vector<QString>& paths) {
    std::size_t stamp = 0;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.exists())
            stamp = qHashMulti(stamp, path, info.lastModified().toMSecsSinceEpoch(), info.size());
    }
    return stamp;
}

ManifestReading readManifest(const QString& file, const QByteArray& bytes, const Progress& progress) {
    constexpr std::size_t stages = 4;
    ManifestReading reading;
    try {
        reading.text = decodeText(bytes).text;
        reading.manifest = loadAdventure(file, bytes, {}, reading.problems);
    } catch (const Failure& failure) {
        reading.problems.push_back(failure.diagnostic(file));
    }
    if (reading.manifest) {
        progress(1, stages);
        reading.tree = parseJson(reading.text);
        reading.watched = pathsToWatch(*reading.manifest);
        reading.estimate = estimateText(*reading.manifest);
        progress(2, stages);
        reading.stamp = stampOf(reading.watched);
        progress(3, stages);
        append(reading.problems, c99::checkAdventure(*reading.manifest, true));
    }
    sortByLocation(reading.problems);
    return reading;
}

} // namespace wolf
