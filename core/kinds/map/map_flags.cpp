#include "core/kinds/map/map_flags.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/model/bounds.h"

#include <algorithm>
#include <unordered_map>

namespace wolf {
namespace {

/// Old versions of Tiled had no types, and people still type "true" as text.
std::optional<bool> truthOf(const MapProperty& property) {
    if (property.isList)
        return std::nullopt;
    const MapValue& value = property.values.front();
    if (property.type == MapProperty::Type::Text && (value.text == u"true" || value.text == u"false"))
        return value.text == u"true";
    return property.type == MapProperty::Type::Bool ? std::optional(value.number != 0) : std::nullopt;
}

QStringList flagsAmong(const QString& className, const MapProperties& properties, bool falseOnesToo) {
    QStringList names;
    if (!className.isEmpty())
        names << className;
    for (const MapProperty& property : properties) {
        if (const std::optional<bool> truth = truthOf(property); truth && (*truth || falseOnesToo))
            names << property.name;
    }
    return names;
}

QStringList flagsOfLayer(const MapLayer& layer, bool falseOnesToo) {
    QStringList names = flagsAmong(layer.className, layer.properties, falseOnesToo);
    names.removeIf([](const QString& name) { return name.compare(frontProperty, Qt::CaseInsensitive) == 0; });
    return names;
}

class FlagGatherer {
public:
    using Visitor = std::function<void(Point cell, std::uint64_t bits)>;

    FlagGatherer(const TileMap& map, const QStringList& wanted, QStringList& names)
        : m_map(map), m_wanted(wanted), m_names(names) {}

    /// Each cell that has a flag, counted from the layer's cell 0,0.
    void visit(const MapLayer& layer, const Visitor& visitor) {
        std::unordered_map<std::int64_t, std::uint64_t> known;
        const auto put = [&](Point cell, std::int64_t key, const auto& names) {
            const auto [bits, isNew] = known.try_emplace(key);
            if (isNew)
                bits->second = bitsOf(names() + flagsOfLayer(layer, false), layer);
            if (bits->second != 0)
                visitor(cell, bits->second);
        };
        const auto putTile = [&](Point cell, Gid gid) {
            if ((gid & gidNumber) != 0)
                put(cell, gid & gidNumber, [&] { return flagsOfTile(gid & gidNumber); });
        };
        const auto cellAt = [&](std::size_t index) {
            return Point{layer.area.x + static_cast<int>(index % layer.area.width),
                         layer.area.y + static_cast<int>(index / layer.area.width)};
        };
        for (std::size_t index = 0; index < layer.cells.size(); ++index)
            putTile(cellAt(index), layer.cells[index]);
        for (const LooseTile& tile : layer.looseTiles) {
            const auto nearest = [](int at, int side) {
                return static_cast<int>(flooredQuotient(at + side / 2, side));
            };
            putTile({nearest(tile.corner.x, layer.grid.width), nearest(tile.corner.y, layer.grid.height)}, tile.gid);
        }
        for (std::size_t index = 0; index < layer.values.size(); ++index) {
            if (const auto name = layer.valueNames.find(layer.values[index]);
                name != layer.valueNames.end() && name->first > 0)
                put(cellAt(index), -std::int64_t{name->first}, [&] { return QStringList{name->second}; });
        }
    }

private:
    QStringList flagsOfTile(Gid gid) const {
        const MapTileset* tileset = tilesetOf(m_map.tilesets, gid);
        const TileDetails* tile = tileset ? tileset->detailsOf(static_cast<int>(gid - tileset->firstGid)) : nullptr;
        return tile ? flagsAmong(tile->className, tile->properties, false) : QStringList();
    }

    std::uint64_t bitsOf(const QStringList& flags, const MapLayer& layer) {
        std::uint64_t bits = 0;
        for (const QString& flag : flags) {
            if (!m_wanted.isEmpty() && !m_wanted.contains(flag, Qt::CaseInsensitive))
                continue;
            if (!m_names.contains(flag))
                m_names << flag;
            if (m_names.size() > mostMapFlags) {
                throw Failure(error(Code::TooLarge, layer.place,
                                    QString("the tiles have more than %1 different flags; list those that the game "
                                            "needs in the map's table, as flags = [\"solid\"]")
                                        .arg(mostMapFlags)));
            }
            bits |= std::uint64_t{1} << m_names.indexOf(flag);
        }
        return bits;
    }

    const TileMap& m_map;
    const QStringList& m_wanted;
    QStringList& m_names;
};

} // namespace

bool isTrueProperty(const MapProperties& properties, const QString& name) {
    return std::ranges::any_of(properties, [&](const MapProperty& property) {
        return property.name.compare(name, Qt::CaseInsensitive) == 0 && truthOf(property).value_or(false);
    });
}

QStringList declaredFlags(const TileMap& map) {
    QStringList names = map.vocabulary.flags;
    for (const MapTileset& tileset : map.tilesets) {
        for (const auto& [number, tile] : tileset.tiles)
            names += flagsAmong(tile.className, tile.properties, true);
    }
    for (const MapLevel& level : map.levels) {
        for (const MapLayer& layer : level.layers)
            names += layer.kind == MapLayer::Kind::Tiles ? flagsOfLayer(layer, true) : QStringList();
    }
    names.removeDuplicates();
    return names;
}

void addFlags(const TileMap& map, const MapLevel& level, const QStringList& wanted, QStringList& names,
              ConvertedLevel& converted) {
    // Layers whose cells coincide share a grid.
    std::map<std::array<int, 4>, std::vector<const MapLayer*>> alike;
    for (const MapLayer& layer : level.layers)
        alike[{layer.grid.width, layer.grid.height, layer.offset.x, layer.offset.y}].push_back(&layer);

    FlagGatherer gatherer(map, wanted, names);
    std::unordered_map<std::uint64_t, std::size_t> valueOfSet{{0, 0}};
    for (const auto& [key, layers] : alike) {
        const MapLayer& first = *layers.front();
        Rect area;
        for (const MapLayer* layer : layers)
            gatherer.visit(*layer, [&](Point cell, std::uint64_t) { area = grownToHold(area, cell); });
        if (area.width == 0)
            continue;
        const auto refuse = [&](const QString& message) { throw Failure(error(Code::TooLarge, first.place, message)); };
        if (area.size().area() > limits::mapCells)
            refuse(QString("these layers spread over more than %1 cells; move them closer").arg(limits::mapCells));
        std::vector<std::uint64_t> sets(area.size().area());
        for (const MapLayer* layer : layers) {
            gatherer.visit(*layer, [&](Point cell, std::uint64_t bits) {
                sets[area.size().offsetOf({cell.x - area.x, cell.y - area.y})] |= bits;
            });
        }
        CellGrid grid{{first.offset.x + area.x * first.grid.width, first.offset.y + area.y * first.grid.height},
                      first.grid,
                      area.size()};
        grid.values.reserve(sets.size());
        for (const std::uint64_t set : sets) {
            const auto [value, isNew] = valueOfSet.try_emplace(set, valueOfSet.size());
            if (value->second > limits::mapTiles)
                refuse(QString("a level may mix its flags in at most %1 ways; use fewer").arg(limits::mapTiles));
            if (isNew)
                converted.flagSets.push_back(set);
            grid.values.push_back(static_cast<std::uint16_t>(value->second));
        }
        converted.flagGrids.push_back(std::move(grid));
    }
}

} // namespace wolf
