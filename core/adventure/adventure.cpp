#include "core/adventure/adventure.h"

#include "core/adventure/index_json.h"
#include "core/base/files.h"
#include "core/formats/png/png.h"
#include "core/formats/sheet/anim_file.h"

#include <QDir>
#include <QDirIterator>

#include <set>

namespace wolf {
namespace {

bool holdsWork(const QString& folder) {
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = files.nextFileInfo().fileName();
        if (!name.startsWith('.') && name.compare("README.md", Qt::CaseInsensitive) != 0)
            return true;
    }
    return false;
}

/// Rows of different sizes share their top left corner, as they do when the game draws them.
Artwork cutAnimation(const Picture& sheet, const std::vector<AnimRow>& rows, const Declaration& declared) {
    requireRowsInside(rows, sheet.size);
    Size size;
    for (const AnimRow& row : rows)
        size = {std::max(size.width, row.area.width), std::max(size.height, row.area.height)};
    requireWithinLimits(size, std::ssize(rows));
    Artwork artwork{.kind = AssetKind::Animation, .loops = declared.style != PlayStyle::OneShot};
    const int milliseconds = declared.msPerFrame.value_or(0);
    for (const AnimRow& row : rows) {
        artwork.frames.push_back({blankPicture(size), milliseconds > 0 ? milliseconds : defaultFrameMs});
        overwrite(artwork.frames.back().picture, cropped(sheet, row.area), {});
    }
    return artwork;
}

void locate(const Manifest& manifest, ManifestEntry& entry) {
    entry.id = entryTypeName(entry.type) + '-' + QString(entry.dir).replace('/', '_') + '-' + entry.name;
    entry.inbox = joinPath({manifest.assetsRoot, "_inbox", entry.id});
    if (entry.declared.task && holdsWork(joinPath({manifest.assetsFolder, "_sources", entry.id})))
        entry.state = TaskState::Done;
    else if (entry.declared.task && holdsWork(joinPath({manifest.assetsFolder, "_inbox", entry.id})))
        entry.state = TaskState::Uploaded;

    const QString folder = entry.localized ? joinPath({manifest.referenceLocale, entry.runtimeFolder()}) : entry.dir;
    std::vector<QString> found;
    for (const QString& name : entry.fileNames()) {
        found.push_back(findEntryFile(manifest, entry, name));
        // A finished file replaces the placeholder that the game loads; put elsewhere, it could be hidden by it.
        const bool replaces = !found.back().isEmpty() && !entry.localized;
        entry.targets.push_back(
            replaces
                ? joinPath({manifest.assetsRoot,
                            QDir(manifest.assetsFolder).relativeFilePath(QFileInfo(found.back()).absoluteFilePath())})
                : joinPath({manifest.assetsRoot, folder, name}));
    }
    entry.hasFile = !found.front().isEmpty();
    if (!entry.hasFile || mediumOf(entry.type) == Medium::Sound)
        return;
    entry.loadArtwork = [found, declared = entry.declared] {
        Picture picture = readPng(readFile(found.front()));
        if (found.size() == 1 || found.back().isEmpty())
            return Artwork{{Frame{std::move(picture)}}};
        return cutAnimation(picture, readAnimFile(readFile(found.back())), declared);
    };
}

} // namespace

std::optional<Manifest> loadAdventure(const QString& path, const QByteArray& bytes, const QString& root,
                                      Diagnostics& problems) {
    std::optional<Manifest> manifest = readIndexJson(path, bytes, problems);
    if (!manifest)
        return manifest;
    const bool beside = root.isEmpty() || manifest->assetsRoot.isEmpty();
    manifest->assetsFolder =
        beside ? QFileInfo(path).path() : QDir::cleanPath(QDir(root).filePath(manifest->assetsRoot));
    for (ManifestEntry& entry : manifest->entries) {
        if (entry.valid)
            locate(*manifest, entry);
    }
    return manifest;
}

std::vector<QString> searchFolders(const Manifest& manifest, const ManifestEntry& entry) {
    std::vector<QString> folders;
    for (const QString& layer : {QString("common"), manifest.referenceLocale, QString()}) {
        const QString inside = QDir::cleanPath(joinPath({".", layer, entry.runtimeFolder()}));
        folders.push_back(inside == "." ? manifest.assetsFolder : joinPath({manifest.assetsFolder, inside}));
    }
    return folders;
}

QString findEntryFile(const Manifest& manifest, const ManifestEntry& entry, const QString& fileName) {
    for (const QString& folder : searchFolders(manifest, entry)) {
        if (const QString path = joinPath({folder, fileName}); QFileInfo(path).isFile())
            return path;
    }
    return {};
}

std::vector<QString> adventureInputs(const Manifest& manifest) {
    std::set<QString> inputs{manifest.file};
    for (const ManifestEntry& entry : manifest.entries) {
        if (!entry.valid)
            continue;
        for (const QString& name : entry.fileNames()) {
            const QString found = findEntryFile(manifest, entry, name);
            if (!found.isEmpty()) {
                inputs.insert(found);
                continue;
            }
            for (QString folder : searchFolders(manifest, entry)) {
                while (folder.size() > manifest.assetsFolder.size() && !QFileInfo(folder).isDir())
                    folder.truncate(folder.lastIndexOf('/'));
                inputs.insert(folder);
            }
        }
    }
    return {inputs.begin(), inputs.end()};
}

} // namespace wolf
