#include "exporters/code/maps/map_code.h"

#include "core/kinds/map/map_product.h"
#include "exporters/code/generated_text.h"
#include "exporters/code/maps/map_types.h"
#include "exporters/runtime/packed_maps.h"

#include <algorithm>
#include <cfloat>

namespace wolf {
namespace {

using Texts = std::vector<std::string>;

std::string braced(const Texts& items) {
    std::string text;
    for (const std::string& item : items)
        text.append(text.empty() ? "" : ", ").append(item);
    return '{' + text + '}';
}

template <class... Numbers>
std::string numbersText(Numbers... numbers) {
    std::string text;
    (text.append(text.empty() ? "" : ", ").append(std::to_string(numbers)), ...);
    return text;
}

std::string floatLiteral(double number) {
    const auto narrow = static_cast<float>(std::clamp(number, double{-FLT_MAX}, double{FLT_MAX}));
    const QString digits = QString::number(std::abs(narrow) < FLT_MIN ? 0 : narrow, 'g', FLT_DECIMAL_DIG);
    return digits.toStdString() + (digits.contains('.') || digits.contains('e') ? "f" : ".0f");
}

/// For a field that is text because some other object has text in it.
QString valueAsText(const MapValue& value, MapProperty::Type type) {
    using enum MapProperty::Type;
    if (type == Bool)
        return value.number != 0 ? "true" : "false";
    if (type == Colour)
        return QString::asprintf("#%06x", static_cast<uint>(value.number));
    if (type == Point)
        return QString("%1,%2").arg(value.point.x).arg(value.point.y);
    return type == Int || type == Float || type == Object ? QString::number(value.number, 'g', DBL_DIG) : value.text;
}

/// The data has numbers where the header has names, since an asset's symbol may hide those names.
class MapCodeWriter {
public:
    explicit MapCodeWriter(std::span<const ConvertedMap* const> maps)
        : m_maps(maps), m_names(namesOfMaps(maps)), m_packed(packMaps(maps)) {}

    ProductCode write(std::span<const NamedProduct> all, const CodeNames& names) {
        m_code.types = mapTypes(m_names, names.prefix.isEmpty());
        writeImages();
        auto level = m_packed.levels.begin();
        for (std::size_t at = 0; at < all.size(); ++at) {
            const ConvertedMap& map = *m_maps[at];
            const QString& symbol = all[at].symbol;
            m_code.data += "\n// " + commentText(symbol) + '\n';
            const std::string colours = colourArray(map.colours);
            for (const ConvertedLevel& source : map.levels)
                writeLevel(symbol + source.suffix, map, *level++, colours);
            for (const MapEffect& effect : map.effects)
                writeEffect(symbol + effect.suffix, effect);
        }
        return std::move(m_code);
    }

private:
    /// Defines a constant once for each different value, and returns its name.
    std::string constant(const std::string& type, const char* word, const char* brackets, const std::string& value) {
        const auto [known, isNew] = m_constants.try_emplace(type + value);
        if (isNew) {
            known->second = std::string("wa_map_") + word + '_' + std::to_string(++m_counts[word]);
            m_code.data += "static " + type + " const " + known->second + brackets + " WA_FLASH = " + value + ";\n";
        }
        return known->second;
    }

    /// C has no empty array.
    std::string array(const std::string& type, const char* word, const Texts& items) {
        constexpr std::size_t lineWidth = 116;
        std::string rows;
        std::size_t column = lineWidth;
        for (const std::string& item : items) {
            const bool wraps = column + item.size() >= lineWidth;
            rows.append(wraps ? "\n    " : "").append(item).append(",");
            column = (wraps ? 0 : column) + item.size() + 1;
        }
        return items.empty() ? "NULL" : constant(type, word, "[]", '{' + rows + "\n}");
    }

    std::string byteArray(const char* word, const std::vector<std::uint8_t>& bytes) {
        Texts items;
        items.reserve(bytes.size());
        for (const int byte : bytes)
            items.push_back(std::to_string(byte));
        return array("uint8_t", word, items);
    }

    std::string colourArray(const std::vector<Rgb565>& colours) {
        Texts items;
        std::ranges::transform(colours, std::back_inserter(items), hexLiteral);
        return array("uint16_t", "colours", items);
    }

    std::string textConstant(const QString& text) {
        return text.isEmpty() ? "wa_no_text" : constant("char", "text", "[]", stringLiteral(text));
    }

    /// Tiles that the same levels show lie in one array, so that a game links only the tiles of its levels.
    void writeImages() {
        std::map<std::vector<int>, std::vector<std::size_t>> imagesOfUsers;
        for (std::size_t image = 0; image < m_packed.images.size(); ++image)
            imagesOfUsers[m_packed.images[image].users].push_back(image);
        m_addressOfImage.resize(m_packed.images.size());
        for (const auto& [users, images] : imagesOfUsers) {
            // The longest array that a compiler for a 16-bit chip takes.
            constexpr std::size_t mostBytes = INT16_MAX;
            for (auto first = images.begin(); first != images.end();) {
                std::vector<std::uint8_t> bytes;
                auto last = first;
                for (; last != images.end() && bytes.size() + m_packed.images[*last].bytes.size() <= mostBytes;
                     ++last) {
                    m_addressOfImage[*last] = '+' + std::to_string(bytes.size());
                    bytes.insert(bytes.end(), m_packed.images[*last].bytes.begin(), m_packed.images[*last].bytes.end());
                }
                for (const std::string name = byteArray("pixels", bytes); first != last; ++first)
                    m_addressOfImage[*first].insert(0, name);
            }
        }
    }

    std::string gridText(const PackedGrid& packed) {
        const CellGrid& grid = *packed.source;
        return braced({byteArray("cells", packed.numbers),
                       numbersText(grid.corner.x, grid.corner.y, grid.count.width, grid.count.height, grid.cell.width,
                                   grid.cell.height, packed.bits)});
    }

    std::string valueText(const MapField& field, const MapValue& value, MapProperty::Type type) {
        using enum MapProperty::Type;
        switch (field.type) {
        case Bool:
            return value.number != 0 ? "true" : "false";
        case Int:
        case Object:
            return std::to_string(static_cast<std::int64_t>(value.number));
        case Float:
            return floatLiteral(value.number);
        case Colour:
            return hexLiteral(pack(rgbFromHex(static_cast<std::uint32_t>(value.number))));
        case Enum:
            return std::to_string(m_names.numberOfMember(field.enumName, value.text));
        case Point:
            return braced({numbersText(value.point.x, value.point.y)});
        case Text:
        case File:
            break;
        }
        return textConstant(valueAsText(value, type));
    }

    std::string fieldsAddress(const std::string& type, const std::vector<MapField>& fields,
                              const MapProperties& properties) {
        Texts members;
        for (const MapField& field : fields) {
            const auto property = std::ranges::find(properties, field.name, &MapProperty::name);
            Texts values;
            for (const MapValue& value : property == properties.end() ? std::span<const MapValue>() : property->values)
                values.push_back(valueText(field, value, property->type));
            if (!field.countMember.empty())
                members.push_back(array(typeOfField(field), "list", values) + ", " + std::to_string(values.size()));
            else
                members.push_back(values.empty() ? valueText(field, {}, field.type) : values.front());
        }
        return fields.empty() ? "NULL" : '&' + constant(type, "fields", "", braced(members));
    }

    std::string objectArray(const std::vector<MapObject>& objects) {
        Texts items;
        items.reserve(objects.size());
        for (const MapObject& object : objects) {
            const QString symbol = classSymbol(object.className);
            const auto [x, y, width, height] = object.area;
            items.push_back(braced({textConstant(object.name),
                                    fieldsAddress(typeOfClass(symbol), m_names.classes.at(symbol), object.properties),
                                    numbersText(object.id, x, y, width, height, m_names.numberOfClass(symbol))}));
        }
        return array("wa_object", "objects", items);
    }

    std::string flagSetArray(const ConvertedMap& map, const ConvertedLevel& level) {
        Texts sets;
        for (const std::uint64_t set : level.flagSets) {
            std::uint64_t bits = 0;
            for (int bit = 0; bit < map.flags.size(); ++bit)
                bits |= (set >> bit & 1) << *m_names.flags.at(flagSymbol(map.flags[bit]));
            sets.push_back(std::to_string(bits) + "ull");
        }
        return array("wa_flags", "flag_sets", sets);
    }

    void writeLevel(const QString& name, const ConvertedMap& map, const PackedLevel& packed,
                    const std::string& colours) {
        const ConvertedLevel& level = *packed.source;
        Texts tiles;
        Texts steps;
        Texts layers;
        Texts flagGrids;
        for (const PackedTile& tile : packed.tiles) {
            tiles.push_back(braced({tile.image < 0 ? "NULL" : m_addressOfImage[tile.image],
                                    QString::asprintf("0x%08X", tile.details).toStdString()}));
        }
        for (const wa_tile_step& step : packed.steps)
            steps.push_back(braced({numbersText(step.end_ms, step.tile)}));
        for (std::size_t at = 0; at < level.layers.size(); ++at) {
            const FlatLayer& layer = level.layers[at];
            layers.push_back(
                braced({gridText(packed.layers[at]),
                        numbersText(layer.parallax.x, layer.parallax.y, layer.repeat.width, layer.repeat.height),
                        layer.inFront ? "WA_FRONT" : "WA_BACK"}));
        }
        for (const PackedGrid& grid : packed.flagGrids)
            flagGrids.push_back(gridText(grid));

        const auto [x, y, width, height] = level.bounds;
        const std::string value = braced(
            {braced({numbersText(x, y, width, height)}), numbersText(level.grid.width, level.grid.height),
             hexLiteral(level.background.value_or(0)), numbersText(level.objects.size()), objectArray(level.objects),
             fieldsAddress("map_properties", m_names.properties, level.properties), colours,
             byteArray("inks", packed.inks), array("wa_tile", "tiles", tiles), array("wa_tile_step", "steps", steps),
             array("wa_layer", "layers", layers), array("wa_grid", "flag_grids", flagGrids), flagSetArray(map, level),
             braced({numbersText(level.restingCamera.x, level.restingCamera.y)}),
             numbersText(layers.size(), flagGrids.size(), packed.inkBits)});
        m_code.constants.push_back({"wa_map", name, {}, value});
    }

    void writeEffect(const QString& name, const MapEffect& effect) {
        std::vector<Rgb565> colours;
        for (const std::vector<Rgb565>& step : effect.steps)
            colours.insert(colours.end(), step.begin(), step.end());
        const std::string value = braced(
            {colourArray(colours), numbersText(effect.steps.front().size(), effect.msPerStep, effect.steps.size()),
             effect.cycles ? "true" : "false"});
        m_code.constants.push_back({.type = "wa_map_effect", .symbol = name, .value = value, .isEffect = true});
    }

    std::span<const ConvertedMap* const> m_maps;
    MapNames m_names;
    PackedMaps m_packed;
    Texts m_addressOfImage;
    std::map<std::string, std::string> m_constants; ///< names, by type and value
    std::map<std::string, int> m_counts;
    ProductCode m_code;
};

} // namespace

ProductCode mapCode(std::span<const NamedProduct> all, const CodeNames& names) {
    std::vector<const ConvertedMap*> maps;
    maps.reserve(all.size());
    for (const NamedProduct& named : all)
        maps.push_back(&static_cast<const MapProduct*>(named.product)->map);
    return MapCodeWriter(maps).write(all, names);
}

} // namespace wolf
