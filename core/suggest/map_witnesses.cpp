#include "core/suggest/map_witnesses.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/formats/atlas/atlas.h"

#include <QDir>

#include <algorithm>

namespace wolf {
namespace {

QString foldedFileName(const QString& path) {
    return foldedPath(path.section('/', -1));
}

/// An atlas whose entries are all cells of one plain grid.
std::vector<TileGrid> gridOfAtlas(const std::optional<Atlas>& atlas) {
    if (!atlas || atlas->image.isEmpty() || atlas->entries.size() < 2)
        return {};
    const Size tile = atlas->entries.front().area.size();
    const auto isCell = [&](const AtlasEntry& entry) {
        return !entry.problem && tile.area() > 0 && entry.area.size() == tile && entry.canvas == tile &&
               entry.area.x % tile.width == 0 && entry.area.y % tile.height == 0;
    };
    if (!std::ranges::all_of(atlas->entries, isCell))
        return {};
    return {{.image = atlas->image, .tile = tile}};
}

} // namespace

MapWitnesses::MapWitnesses(const FileFinder& files) {
    const ProjectSnapshot& snapshot = files.snapshot();
    const ProjectPaths& paths = snapshot.paths;
    for (const QString& folder : snapshot.folders) {
        if (!paths.isUnderImages(folder + '/'))
            continue;
        const QDir onDisk(paths.absolute(folder));
        for (const QFileInfo& file :
             onDisk.entryInfoList({"*.tmx", "*.tsx", "*.tmj", "*.tsj", "*.ldtk"}, QDir::Files, QDir::Name))
            if (file.size() <= limits::textBytes)
                hear(files, folder + '/' + file.fileName());
    }
    for (const auto& [path, file] : snapshot.files)
        if (paths.isUnderImages(path) && (extensionOf(path) == u"json" || extensionOf(path) == u"xml"))
            hear(files, path);
}

void MapWitnesses::hear(const FileFinder& files, const QString& path) {
    const ProjectSnapshot& snapshot = files.snapshot();
    try {
        const QByteArray bytes =
            snapshot.contains(path) ? snapshot.read(path) : readFile(snapshot.paths.absolute(path));
        std::vector<TileGrid> grids = readTileGrids(bytes);
        // An atlas with the name of a picture is that picture's, whatever it says.
        if (grids.empty() && extensionOf(path) == u"xml" && files.findBeside(path, "png").isEmpty())
            grids = gridOfAtlas(readXmlAtlas(bytes));
        for (const TileGrid& grid : grids) {
            const QString picture = pathOfPicture(path, grid.image);
            m_byPictureName.emplace(foldedFileName(picture), Statement{grid, path, files.find(picture)});
        }
    } catch (const Failure&) {
        // A file that cannot be read tells nothing, so the guess goes by the pixels alone.
    }
}

Testimony MapWitnesses::about(const QString& path, Size size) const {
    Testimony testimony;
    const auto [first, end] = m_byPictureName.equal_range(foldedFileName(path));
    for (const auto& [name, statement] : std::ranges::subrange(first, end)) {
        const auto& [grid, file, picture] = statement;
        // Files are often copied without their folders. Then the name and the size must do.
        if (picture.isEmpty() ? grid.imageSize != size : picture != path)
            continue;
        if (grid.margin + grid.tile.width > size.width || grid.margin + grid.tile.height > size.height)
            continue;
        const QString teller = file.section('/', -1);
        if (grid.transparent && !testimony.key)
            testimony.key = KnownKey{*grid.transparent, teller + " makes that colour transparent"};
        const Cutting cutting{grid.tile, grid.margin, grid.spacing};
        if (std::ranges::none_of(testimony.grids,
                                 [&](const KnownGrid& known) { return known.cutting.cutsAs(cutting); }))
            testimony.grids.push_back({cutting, teller + " cuts it"});
    }
    return testimony;
}

} // namespace wolf
