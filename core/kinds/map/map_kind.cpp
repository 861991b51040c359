#include "core/kinds/map/map_kind.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/text.h"
#include "core/formats/maps/map_paths.h"
#include "core/formats/maps/read_map.h"
#include "core/kinds/map/map_effects.h"
#include "core/kinds/map/map_product.h"
#include "core/pipeline/build.h"
#include "core/settings/setting_spellings.h"
#include "core/sources/decode.h"
#include "core/sources/references.h"

#include <algorithm>

namespace wolf {
namespace {

const QString tiledProjectExtension = QStringLiteral("tiled-project");

/// Sheets and atlases are JSON and XML too.
bool isFileOfMaps(const QString& path, const QByteArray& bytes) {
    const QString extension = extensionOf(path);
    if (extension != u"json" && extension != u"xml")
        return extension != tiledProjectExtension;
    const QString text = decodeLossily(bytes);
    return text.contains(u"tilewidth") || text.contains(u"\"jsonVersion\"") || text.contains(u"\"template\"");
}

/// The paths in a level of LDtk count from its project, which names the same files.
bool isLdtkLevel(const QString& path) {
    return extensionOf(path) == u"ldtkl";
}

QStringList filesNamedByMap(const QString& path, const QByteArray& bytes) {
    QStringList names;
    for (const MapPath& named :
         isFileOfMaps(path, bytes) && !isLdtkLevel(path) ? pathsInMapFile(bytes) : std::vector<MapPath>()) {
        if (named.role != MapPath::Role::Property)
            names << named.name;
    }
    names.removeDuplicates();
    return names;
}

QByteArray withFilesNamedByMap(const QString& path, const QByteArray& bytes,
                               const std::function<QString(const QString&)>& renamed) {
    if (!isFileOfMaps(path, bytes) || pathsInMapFile(bytes).empty())
        return bytes;
    return withMapPaths(bytes, [&](const MapPath& named) {
        if (!isLdtkLevel(path))
            return renamed(named.name);
        // LDtk keeps its levels in a folder beside the project.
        const QString name = renamed("../" + named.name);
        return name.startsWith(u"../") ? name.mid(3) : named.name;
    });
}

/// A pattern such as "levels/*" also matches JSON that is no map. The nearest Tiled project declares the classes.
bool recogniseMap(Asset& asset, const FileFinder& files, Diagnostics&) {
    const ProjectSnapshot& snapshot = files.snapshot();
    try {
        if (extensionOf(asset.path) == u"json" && !looksLikeMap(snapshot.read(asset.path)))
            return false;
    } catch (const Failure&) {
        return true; // The build reports it.
    }
    QString nearest;
    for (const auto& [path, file] : snapshot.files) {
        if (path.endsWith('.' + tiledProjectExtension) && asset.path.startsWith(path.left(path.lastIndexOf('/') + 1)) &&
            (nearest.isEmpty() || path.count('/') > nearest.count('/')))
            nearest = path;
    }
    if (!nearest.isEmpty())
        asset.addInput(nearest);
    return true;
}

QString tiledProjectOf(const Asset& asset) {
    if (const QString named = asset.settings().own.get<MapSettings>().tiledProject; !named.isEmpty())
        return named;
    const auto found = std::ranges::find(asset.inputs, tiledProjectExtension, extensionOf);
    return found == asset.inputs.end() ? QString() : *found;
}

std::vector<Setting> settingsOfMaps() {
    using namespace spelling;
    constexpr auto notCopied = Setting::Copies::No;
    Setting project = row({"tiled_project", "Tiled project",
                           "The .tiled-project file that declares the classes, from the project's root. One in the "
                           "map's folder or above it, within Images, is found without this.",
                           notCopied, Aspect::Boxes},
                          WOLF_OWN_MEMBER(MapSettings, tiledProject), freeText());
    project.filesNamed = [](const AssetSettings& settings) {
        const QString path = settings.own.get<MapSettings>().tiledProject;
        return path.isEmpty() ? QStringList() : QStringList{path};
    };
    return {row({"front", "Front layers", "The layers and groups that are drawn in front of the sprites.", notCopied,
                 Aspect::Pixels},
                WOLF_OWN_MEMBER(MapSettings, front), names("layers", R"(["Trees"])")),
            row({"flags", "Flags", "The only flags that the game gets. Without any, it gets all.", notCopied,
                 Aspect::Boxes},
                WOLF_OWN_MEMBER(MapSettings, flags), names("flags", R"(["solid", "water"])")),
            project};
}

std::shared_ptr<Product> buildMap(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* given,
                                  Diagnostics& problems) {
    const Palette* palette = given && colourCount(*given) > 0 ? given : nullptr;
    const FileFinder files(snapshot);
    const TileMap source = readMapOf(files, asset);
    const MapOptions options = optionsOfMap(asset);
    append(problems, source.problems);
    append(problems, unknownMapNames(source, options));
    auto product = std::make_shared<MapProduct>();
    ConvertedMap& map = product->map;
    map = convertMap(source, picturesOfMaps(files), inksOfMap(asset, palette), options);
    map.effects =
        effectsOfMap(map.colours, asset.settings().effects, {asset.symbol, {}, palette}, asset.device, problems);
    product->cost = costOfMap(map);
    return product;
}

/// All maps number their flags alike, so the limit is the project's. A map that would pass it is left out.
void limitFlagsOfMaps(const Project& project, ProjectBuild& build) {
    QSet<QString> flags;
    for (std::size_t at = 0; at < build.assets.size(); ++at) {
        const auto* product = build.assets[at].productAs<MapProduct>();
        if (!product)
            continue;
        QSet<QString> more = flags;
        for (const QString& flag : product->map.flags)
            more << flagSymbol(flag);
        if (more.size() <= mostMapFlags) {
            flags = more;
            continue;
        }
        build.problems.push_back(error(Code::TooLarge, {project.assets[at].path},
                                       QString("with this one, the maps have more than %1 different flags; list those "
                                               "that the game needs in their tables, as flags = [\"solid\"]")
                                           .arg(mostMapFlags)));
        build.problems.back().symbol = project.assets[at].symbol;
        build.assets[at].withhold();
    }
}

/// `path` counts from the project's root, or is absolute.
QString findFileOfMap(const FileFinder& files, const QString& path) {
    return findReference(files, {}, path);
}

} // namespace

const SourceFormat mapFormat{.name = "a map of Tiled or LDtk",
                             .extensions = {"tmx", "tmj", "json", "ldtk"},
                             .companionExtensions = {"tsx", "tsj", "tx", "tj", "xml", "ldtkl", "tiled-project"},
                             .recognise = recogniseMap,
                             .filesNamed = filesNamedByMap,
                             .withFilesNamed = withFilesNamedByMap};

extern const Kind mapKind{.id = AssetKind::Map,
                          .name = "map",
                          .label = "Map",
                          .gives = Kind::Gives::Product,
                          .borrowedSettings = {"palette", "distance", "map", "effects"},
                          .ownSettings = settingsOfMaps,
                          .formats = {&mapFormat},
                          .build = buildMap,
                          .checkTogether = limitFlagsOfMaps,
                          .encode = encodeMapProduct,
                          .decode = decodeMapProduct};

TileMap readMapOf(const FileFinder& files, const Asset& asset) {
    const auto read = [&](const QString& path) -> std::optional<QByteArray> {
        const QString found = findFileOfMap(files, path);
        return found.isEmpty() ? std::nullopt : std::optional(files.snapshot().read(found));
    };
    return readMap(asset.path, read, tiledProjectOf(asset));
}

MapPictures picturesOfMaps(const FileFinder& files) {
    return [&files](const MapImage& image) {
        const QString path = findFileOfMap(files, image.path);
        const SourceFormat* format = sourceFormatOf(image.path);
        if (!format || format->picturesNamed) {
            throw Failure(error(Code::Unreadable, image.place,
                                '"' + image.path + "\" is no PNG, BMP, JPEG, GIF or Aseprite file; save it as one"));
        }
        if (path.isEmpty()) {
            throw Failure(
                error(Code::MissingFile, image.place,
                      "the picture \"" + image.path + "\" is missing; put it there, or mend the path in its editor"));
        }
        const std::shared_ptr<const Artwork> artwork = decodeShared(files.snapshot(), {format, path});
        return std::shared_ptr<const Picture>(artwork, &artwork->firstPicture());
    };
}

MapInks inksOfMap(const Asset& asset, const Palette* palette) {
    if (!palette || colourCount(*palette) == 0)
        return {{}, {}, asset.device.noColours().pack({})};
    const DeviceColours colours = deviceColours(*palette);
    return {Matcher(*palette, asset.settings().distance, asset.settings().map), {colours.begin(), colours.end()}, 0};
}

MapOptions optionsOfMap(const Asset& asset) {
    MapSettings settings = asset.settings().own.get<MapSettings>();
    return {std::move(settings.front), std::move(settings.flags), asset.device.screen};
}

} // namespace wolf
