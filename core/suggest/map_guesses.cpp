#include "core/suggest/map_guesses.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/maps/read_map.h"
#include "core/kinds/map/map_kind.h"
#include "core/sources/references.h"
#include "core/suggest/preparation.h"
#include "core/suggest/product_guesses.h"

#include <algorithm>

namespace wolf {
namespace {

constexpr int mapConfidence = 99;

/// The maps that no asset reads, by their symbols. Tiled exports JSON beside a TMX, so that comes last.
std::map<QString, std::vector<QString>> unreadMaps(const Project& project) {
    const ProjectSnapshot& snapshot = project.snapshot;
    QSet<QString> read;
    for (const Asset& asset : project.assets) {
        if (asset.givesProduct())
            read.unite({asset.inputs.begin(), asset.inputs.end()});
    }
    std::map<QString, std::vector<QString>> maps;
    QSet<QString> settled;
    for (const auto& [path, file] : snapshot.files) {
        if (!snapshot.paths.isUnderImages(path) || !mapFormat.extensions.contains(extensionOf(path)))
            continue;
        if (read.contains(path))
            settled << withoutExtension(path);
        try {
            if (read.contains(path) || !looksLikeMap(snapshot.read(path)))
                continue;
        } catch (const Failure&) {
            continue;
        }
        std::vector<QString>& alike = maps[symbolFromPath(snapshot.paths.underImages(path))];
        alike.insert(extensionOf(path) == u"tmx" ? alike.begin() : alike.end(), path);
    }
    std::erase_if(maps, [&](const auto& map) { return settled.contains(withoutExtension(map.second.front())); });
    return maps;
}

Guess guessAboutMap(const FileFinder& files, const QString& path) {
    Guess guess{"a map", "it is a map of Tiled or LDtk", mapConfidence, {.kind = AssetKind::Map}};
    try {
        const TileMap map = readMapOf(files, {.path = path});
        const MapLevel& level = map.levels.front();
        const bool isLdtk = map.format == TileMap::Format::Ldtk;
        guess.reason = isLdtk ? "it is a project of LDtk" : "it is a map of Tiled";
        guess.words = isLdtk ? "a map of " + counted(std::ssize(map.levels), "level")
                             : QString("a map of %1x%2 cells")
                                   .arg(level.bounds.width / level.grid.width)
                                   .arg(level.bounds.height / level.grid.height);
    } catch (const Failure& failure) {
        doubt(guess, "it would not export: " + failure.diagnostic().message);
    }
    return guess;
}

} // namespace

void addMapSuggestions(const Project& project, const std::vector<QString>& paths,
                       std::vector<Suggestion>& suggestions) {
    const auto maps = unreadMaps(project);
    if (maps.empty())
        return;
    const FileFinder files(project.snapshot);
    QSet<QString> onlyForMaps;
    for (const auto& [symbol, alike] : maps) {
        const QString& path = alike.front();
        if (!isAskedAbout(paths, path))
            continue;
        Guess guess = guessAboutMap(files, path);
        for (const QString& referred :
             guess.isSure() ? referredFiles(files, mapFormat, path) : std::vector<QString>()) {
            if (const Asset* asset = project.find(referred); !asset || asset->table.key.isEmpty())
                onlyForMaps << referred;
        }
        const QString key = symbolForProduct(project, symbol, "_MAP", onlyForMaps);
        if (key != symbol || alike.size() > 1)
            guess.settings.source = project.snapshot.paths.underImages(path);
        suggestions.push_back({{path}, key.toLower(), {std::move(guess)}});
    }
    dropAbsorbed(suggestions, onlyForMaps);
}

} // namespace wolf
