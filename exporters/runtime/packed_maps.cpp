#include "exporters/runtime/packed_maps.h"

#include "exporters/runtime/packed_image.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace wolf {
namespace {

using TilePixels = std::vector<std::uint8_t>;

int bitsForNumbers(std::span<const std::uint16_t> numbers) {
    const int largest = numbers.empty() ? 0 : std::ranges::max(numbers);
    int bits = 1;
    while (largest >> bits != 0)
        bits *= 2;
    return bits;
}

std::vector<std::uint8_t> packedNumbers(std::span<const std::uint16_t> numbers, int bits) {
    std::vector<std::uint8_t> bytes((numbers.size() * bits + 7) / 8);
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t bit = index * bits;
        bytes[bit / 8] |= static_cast<std::uint8_t>(numbers[index] << bit % 8);
        if (bits == 16)
            bytes[bit / 8 + 1] = static_cast<std::uint8_t>(numbers[index] >> 8);
    }
    return bytes;
}

PackedGrid packedGrid(const CellGrid& grid, std::span<const std::uint16_t> numbers) {
    const int bits = bitsForNumbers(numbers);
    return {&grid, bits, packedNumbers(numbers, bits)};
}

/// The image that shows these pixels when it is drawn with the flags.
TilePixels imageBehind(const TilePixels& shown, Size size, unsigned flags) {
    const bool turned = (flags & WA_TURN) != 0;
    const bool leftwards = ((flags & WA_FLIP_X) != 0) != turned;
    TilePixels image(shown.size());
    for (int y = 0; y < size.height; ++y) {
        const int down = flags & WA_FLIP_Y ? size.height - 1 - y : y;
        for (int x = 0; x < size.width; ++x) {
            const int across = leftwards ? size.width - 1 - x : x;
            image[turned ? across * size.height + down : down * size.width + across] = shown[size.offsetOf({x, y})];
        }
    }
    return image;
}

/// FNV-1a.
std::uint64_t digestOfTile(int width, const TilePixels& pixels) {
    std::uint64_t digest = 0xCBF2'9CE4'8422'2325 + static_cast<std::uint64_t>(width) * WA_SLOTS;
    for (const std::uint8_t slot : pixels)
        digest = (digest ^ slot) * 0x100'0000'01B3;
    return digest;
}

class MapPacker {
public:
    PackedMaps take() { return std::move(m_packed); }

    void add(const ConvertedLevel& level) {
        m_level = {&level};
        m_inks.clear();
        m_placeOfInks.clear();
        m_waiting.clear();

        // A cell holds the place of its tile's first entry. Tiles of one entry go first, to keep those places small.
        std::vector<std::size_t> order(level.tiles.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t tile) { return level.tiles[tile].entries(); });
        std::vector<std::uint16_t> numberOfTile(level.tiles.size() + 1);
        for (const std::size_t tile : order) {
            numberOfTile[tile + 1] = static_cast<std::uint16_t>(m_level.tiles.size() + 1);
            addTile(level.tiles[tile]);
        }
        addFrames();

        for (const FlatLayer& layer : level.layers) {
            std::vector<std::uint16_t> numbers = layer.cells.values;
            for (std::uint16_t& number : numbers)
                number = numberOfTile[number];
            m_level.layers.push_back(packedGrid(layer.cells, numbers));
        }
        for (const CellGrid& grid : level.flagGrids)
            m_level.flagGrids.push_back(packedGrid(grid, grid.values));
        m_level.inkBits = std::max(8, bitsForNumbers(m_inks)); // Whole bytes are quicker to read.
        m_level.inks = packedNumbers(m_inks, m_level.inkBits);
        m_packed.levels.push_back(std::move(m_level));
    }

private:
    struct WaitingFrame {
        std::size_t step = 0;
        const std::vector<TilePart>* parts = nullptr;
        Size size;
    };

    void addTile(const FlatTile& tile) {
        for (const TileLoop& loop : tile.loops) {
            if (loop.size() == 1) {
                addParts(loop.front().parts, tile.size);
                continue;
            }
            m_level.tiles.push_back({-1, static_cast<std::uint32_t>(m_level.steps.size() | WA_TILE_MORE)});
            m_level.steps.push_back({loop.back().endMs, 0});
            for (const TileFrame& frame : loop) {
                if (!frame.parts.empty())
                    m_waiting.push_back({m_level.steps.size(), &frame.parts, tile.size});
                m_level.steps.push_back({frame.endMs, 0});
            }
        }
        endTile();
    }

    /// The frames of animations follow all tiles that cells name.
    void addFrames() {
        std::map<std::pair<int, std::vector<TilePart>>, std::uint32_t> known;
        for (const auto& [step, parts, size] : m_waiting) {
            const auto [found, isNew] =
                known.try_emplace({size.width, *parts}, static_cast<std::uint32_t>(m_level.tiles.size() + 1));
            if (isNew) {
                addParts(*parts, size);
                endTile();
            }
            m_level.steps[step].tile = found->second;
        }
    }

    void endTile() { m_level.tiles.back().details &= ~static_cast<std::uint32_t>(WA_TILE_MORE); }

    void addParts(const std::vector<TilePart>& parts, Size size) {
        std::size_t hidden = 0;
        for (const TilePart& part : parts) {
            if (part.opacity == wholeOpacity)
                hidden += size.area() - std::ranges::count(part.pixels, 0);
            const auto [image, flags] = imageOf(part.pixels, size);
            const auto [inks, isNew] = m_placeOfInks.try_emplace(part.inks, m_inks.size());
            if (isNew)
                m_inks.insert(m_inks.end(), part.inks.begin(), part.inks.end());
            const auto clear = static_cast<std::uint32_t>(wholeOpacity - part.opacity);
            m_level.tiles.push_back(
                {image,
                 static_cast<std::uint32_t>(inks->second | WA_TILE_MORE | (hidden == size.area() ? WA_TILE_OPAQUE : 0) |
                                            flags << WA_TILE_FLIPS_SHIFT | clear << WA_TILE_CLEAR_SHIFT)});
        }
    }

    /// An image that is there already, with the flags that make it these pixels; or else a new one.
    std::pair<int, unsigned> imageOf(const TilePixels& pixels, Size size) {
        const int user = static_cast<int>(m_packed.levels.size());
        std::uint64_t digest = UINT64_MAX;
        for (unsigned flags = 0; flags <= (WA_FLIP_X | WA_FLIP_Y | WA_TURN); ++flags) {
            const std::pair behind{flags & WA_TURN ? size.height : size.width, imageBehind(pixels, size, flags)};
            digest = std::min(digest, digestOfTile(behind.first, behind.second));
            const auto found = m_imageOfPixels.find(behind);
            if (found == m_imageOfPixels.end())
                continue;
            if (std::vector<int>& users = m_packed.images[found->second].users; users.back() != user)
                users.push_back(user);
            return {found->second, flags};
        }
        const int image = static_cast<int>(m_packed.images.size());
        m_imageOfPixels[{size.width, pixels}] = image;
        m_packed.images.push_back({packImage(pixels, size, {}).bytes, {user}, digest});
        return {image, 0};
    }

    PackedMaps m_packed;
    std::map<std::pair<int, TilePixels>, int> m_imageOfPixels; ///< by width and pixels
    PackedLevel m_level;
    std::vector<std::uint16_t> m_inks;
    std::map<std::vector<std::uint16_t>, std::size_t> m_placeOfInks;
    std::vector<WaitingFrame> m_waiting;
};

/// Counts names and fields as the generated code has them, where equal ones are there once. A class is taken to have
/// only the fields that each object has itself.
class FieldBytes {
public:
    std::int64_t ofText(const QString& text) {
        return !text.isEmpty() && m_texts.insert(text).second ? text.toUtf8().size() + 1 : 0;
    }

    std::int64_t ofFields(const QString& className, MapProperties properties) {
        std::ranges::sort(properties, {}, &MapProperty::name);
        QString whole = className;
        std::int64_t inStruct = 0;
        std::int64_t outside = 0;
        int widest = 1;
        const auto align = [&](int to) { inStruct = (inStruct + to - 1) / to * to; };
        for (const MapProperty& property : properties) {
            const int size = property.isList ? 8 : sizeOf(property.type);
            widest = std::max(widest, std::min(size, 4));
            align(std::min(size, 4));
            inStruct += size;
            for (const auto& [number, text, point] : property.values) {
                whole += QString::asprintf("|%a,%d,%d,", number, point.x, point.y) + text;
                outside += (property.isList ? sizeOf(property.type) : 0) +
                           (property.type == MapProperty::Type::Enum ? 0 : ofText(text));
            }
        }
        align(widest);
        return m_structs.insert(whole).second ? inStruct + outside : 0;
    }

private:
    static int sizeOf(MapProperty::Type type) {
        using enum MapProperty::Type;
        return type == Bool ? 1 : type == Colour || type == Enum ? 2 : type == Point ? 8 : 4;
    }

    std::set<QString> m_texts;
    std::set<QString> m_structs;
};

} // namespace

PackedMaps packMaps(std::span<const ConvertedMap* const> maps) {
    MapPacker packer;
    for (const ConvertedMap* map : maps) {
        for (const ConvertedLevel& level : map->levels)
            packer.add(level);
    }
    return packer.take();
}

MapCost costOfMap(const ConvertedMap& map) {
    // The sizes of wa_map.h's types on a 32-bit device.
    constexpr int mapBytes = 76;
    constexpr int layerBytes = 40;
    constexpr int gridBytes = 28;
    constexpr int objectBytes = 32;
    constexpr int effectBytes = 16;
    constexpr int entryBytes = 8; // a tile, a step or a set of flags

    const PackedMaps packed = packMaps(std::array{&map});
    MapCost cost;
    FieldBytes fields;
    std::int64_t& bytes = cost.bytes;
    for (const PackedTileImage& image : packed.images) {
        bytes += std::ssize(image.bytes);
        cost.sharedBytes[image.digest] = static_cast<int>(image.bytes.size());
    }
    for (const PackedLevel& level : packed.levels) {
        bytes += mapBytes + std::ssize(level.inks) + fields.ofFields({}, level.source->properties) +
                 entryBytes * (std::ssize(level.tiles) + std::ssize(level.steps) + std::ssize(level.source->flagSets));
        for (const PackedGrid& layer : level.layers)
            bytes += layerBytes + std::ssize(layer.numbers);
        for (const PackedGrid& grid : level.flagGrids)
            bytes += gridBytes + std::ssize(grid.numbers);
        for (const MapObject& object : level.source->objects)
            bytes += objectBytes + fields.ofText(object.name) + fields.ofFields(object.className, object.properties);
    }
    const std::int64_t colourBytes = std::ssize(map.colours) * 2;
    bytes += colourBytes;
    for (const MapEffect& effect : map.effects)
        bytes += effectBytes + colourBytes * std::ssize(effect.steps);
    return cost;
}

} // namespace wolf
