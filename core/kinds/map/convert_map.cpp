#include "core/kinds/map/convert_map.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/kinds/map/flatten.h"
#include "core/kinds/map/map_flags.h"

#include <algorithm>

namespace wolf {
namespace {

Diagnostics namesNotInMap(const QStringList& named, const QStringList& known, const QString& setting,
                          const QString& what) {
    Diagnostics problems;
    for (const QString& name : named) {
        if (known.contains(name, Qt::CaseInsensitive))
            continue;
        const QString nearest = nearestName(name, {known.begin(), known.end()});
        problems.push_back(
            warning(Code::InvalidValue, {.setting = setting},
                    "the map has no " + what + " \"" + name + '"' +
                        (nearest.isEmpty() ? "; remove it from \"" + setting + '"' : didYouMean(nearest))));
    }
    return problems;
}

QStringList namesOfLayer(const MapLayer& layer) {
    return layer.groups + QStringList{layer.name};
}

bool layerRepeats(const MapLayer& layer) {
    return layer.repeatsX || layer.repeatsY;
}

std::vector<LayerStack> stacksOf(const MapLevel& level, const MapOptions& options) {
    std::vector<LayerStack> stacks;
    for (const MapLayer& layer : level.layers) {
        const bool isEmpty = layer.cells.empty() && layer.looseTiles.empty() && layer.image.path.isEmpty();
        if (!layer.visible || isEmpty)
            continue;
        const MapLayer* below = stacks.empty() ? nullptr : stacks.back().layers.back();
        if (!below || below->parallax != layer.parallax || layerRepeats(*below) || layerRepeats(layer) ||
            isFrontLayer(*below, options) != isFrontLayer(layer, options)) {
            stacks.push_back({.blends = below || isFrontLayer(layer, options),
                              .within = layerRepeats(layer) ? std::nullopt : options.within});
        }
        stacks.back().layers.push_back(&layer);
    }
    return stacks;
}

/// The export numbers a level's tiles with 16 bits, and its inks and steps with 22.
void requireFewTiles(const std::vector<FlatTile>& tiles, const Location& place) {
    std::size_t entries = 0;
    std::size_t inksAndSteps = 0;
    for (const FlatTile& tile : tiles) {
        entries += tile.entries();
        for (const TileLoop& loop : tile.loops) {
            for (const TileFrame& frame : loop)
                inksAndSteps += 2 + frame.parts.size() * maxColours;
        }
    }
    if (entries > limits::mapTiles || inksAndSteps >> 22 != 0) {
        throw Failure(error(Code::TooLarge, place,
                            QString("a level may have at most %1 different tiles, and fewer if they are animated or "
                                    "have many colours; split it")
                                .arg(limits::mapTiles)));
    }
}

void addFlatLayers(const MapLevel& level, const MapOptions& options, Stamps& stamps, MapInks& inks,
                   ConvertedLevel& converted) {
    for (const LayerStack& stack : stacksOf(level, options)) {
        Flattened flat = flattenStack(level, stack, stamps, inks);
        if (flat.tiles.empty())
            continue;
        const MapLayer& first = *stack.layers.front();
        for (std::uint16_t& value : flat.cells.values)
            value = static_cast<std::uint16_t>(value == 0 ? 0 : value + converted.tiles.size());
        std::ranges::move(flat.tiles, std::back_inserter(converted.tiles));
        requireFewTiles(converted.tiles, first.place);
        FlatLayer layer{std::move(flat.cells), first.parallax, {}, isFrontLayer(first, options)};
        if (layerRepeats(first)) {
            stamps.visit(level, first, {}, [&](const Stamp& stamp, Point) {
                layer.repeat = {first.repeatsX ? stamp.size().width : 0, first.repeatsY ? stamp.size().height : 0};
            });
        }
        converted.layers.push_back(std::move(layer));
    }
}

} // namespace

bool isFrontLayer(const MapLayer& layer, const MapOptions& options) {
    return isTrueProperty(layer.properties, frontProperty) ||
           std::ranges::any_of(namesOfLayer(layer),
                               [&](const QString& name) { return options.front.contains(name, Qt::CaseInsensitive); });
}

ConvertedMap convertMap(const TileMap& map, const MapPictures& pictures, MapInks inks, const MapOptions& options) {
    ConvertedMap converted{.vocabulary = map.vocabulary};
    converted.vocabulary.flags = declaredFlags(map);
    // A flag that is left out must not compile, or the game would ask for it in vain.
    converted.vocabulary.flags.removeIf([&](const QString& name) {
        return !options.flags.isEmpty() && !options.flags.contains(name, Qt::CaseInsensitive);
    });

    Stamps stamps(map, pictures);
    for (const MapLevel& level : map.levels) {
        ConvertedLevel& result = converted.levels.emplace_back();
        result.suffix = level.name.isEmpty() ? QString() : symbolFromName('_' + level.name);
        result.bounds = level.bounds;
        result.grid = level.grid;
        if (level.background)
            result.background = pack(*level.background);
        // Tiled's origin of parallax is a place of the screen's centre.
        if (const std::optional<Point> origin = level.parallaxOrigin)
            result.restingCamera = {origin->x - options.screen.width / 2, origin->y - options.screen.height / 2};
        addFlatLayers(level, options, stamps, inks, result);
        if (options.within)
            continue;
        addFlags(map, level, options.flags, converted.flags, result);
        result.properties = level.properties;
        for (const MapLayer& layer : level.layers)
            result.objects.insert(result.objects.end(), layer.objects.begin(), layer.objects.end());
        if (result.objects.size() > limits::mapObjects) {
            throw Failure(error(Code::TooLarge, level.place,
                                QString("a level may have at most %1 objects; split it").arg(limits::mapObjects)));
        }
    }
    converted.colours = inks.colours();
    return converted;
}

Diagnostics unknownMapNames(const TileMap& map, const MapOptions& options) {
    QStringList known;
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers)
            known += namesOfLayer(layer);
    }
    Diagnostics problems = namesNotInMap(options.front, known, "front", "layer");
    append(problems, namesNotInMap(options.flags, declaredFlags(map), "flags", "flag"));
    return problems;
}

} // namespace wolf
