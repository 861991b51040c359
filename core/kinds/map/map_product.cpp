#include "core/kinds/map/map_product.h"

#include "core/base/text.h"
#include "core/kinds/map/map_picture.h"

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// Compares two builds of a map by what they draw, so that it does not matter how their colours are numbered.
class MapComparison {
public:
    MapComparison(const ConvertedMap& before, const ConvertedMap& after) : m_before(before), m_after(after) {}

    Aspects changes() {
        for (std::size_t at = 0; at < std::min(m_before.levels.size(), m_after.levels.size()); ++at)
            compare(m_before.levels[at], m_after.levels[at]);
        if (!drawAlike(m_before.colours, m_after.colours))
            return m_changes | Aspect::Colours; // Effects start from these colours.
        const auto sameEffect = [&](const MapEffect& one, const MapEffect& other) {
            return one.msPerStep == other.msPerStep && one.cycles == other.cycles &&
                   std::ranges::equal(one.steps, other.steps,
                                      [&](auto& was, auto& now) { return drawAlike(was, now); });
        };
        if (!m_changes.testFlag(Aspect::Pixels) && !std::ranges::equal(m_before.effects, m_after.effects, sameEffect))
            m_changes |= Aspect::Effects;
        return m_changes;
    }

private:
    /// The opacity and the ink of each pixel.
    using Inked = std::vector<std::pair<int, std::uint16_t>>;

    static Inked inkedPixels(const TileFrame& frame, Size size) {
        Inked inked(size.area());
        for (const TilePart& part : frame.parts) {
            for (std::size_t at = 0; at < inked.size(); ++at) {
                if (part.pixels[at] != 0)
                    inked[at] = {part.opacity, part.inks[part.pixels[at] - 1]};
            }
        }
        return inked;
    }

    bool drawAlike(const std::vector<Rgb565>& before, const std::vector<Rgb565>& after) const {
        return std::ranges::all_of(m_inkPairs, [&](auto inks) { return before[inks.first] == after[inks.second]; });
    }

    bool haveOneShape(const FlatTile& before, const FlatTile& after) {
        const auto samePixel = [&](auto was, auto now) {
            if (was.first != 0 && now.first != 0)
                m_inkPairs.emplace(was.second, now.second);
            return was.first == now.first;
        };
        const auto sameFrame = [&](const TileFrame& was, const TileFrame& now) {
            return was.endMs == now.endMs &&
                   std::ranges::equal(inkedPixels(was, before.size), inkedPixels(now, after.size), samePixel);
        };
        return std::ranges::equal(before.loops, after.loops, [&](const TileLoop& was, const TileLoop& now) {
            return std::ranges::equal(was, now, sameFrame);
        });
    }

    /// A path follows its file, and so does not count.
    static MapProperties withoutPaths(MapProperties properties) {
        std::erase_if(properties, [](const MapProperty& property) { return property.type == MapProperty::Type::File; });
        return properties;
    }

    static bool sameObject(const MapObject& was, const MapObject& now) {
        return std::tie(was.id, was.name, was.className, was.area) ==
                   std::tie(now.id, now.name, now.className, now.area) &&
               withoutPaths(was.properties) == withoutPaths(now.properties);
    }

    void compare(const ConvertedLevel& before, const ConvertedLevel& after) {
        QSet<std::uint32_t> compared;
        const auto sameCell = [&](std::uint16_t was, std::uint16_t now) {
            const auto pair = static_cast<std::uint32_t>(was) << 16 | now;
            if (was == 0 || now == 0 || compared.contains(pair))
                return (was == 0) == (now == 0);
            compared << pair;
            return haveOneShape(before.tiles[was - 1], after.tiles[now - 1]);
        };
        const auto sameLayer = [&](const FlatLayer& was, const FlatLayer& now) {
            return was.cells.area() == now.cells.area() && was.cells.cell == now.cells.cell &&
                   std::tie(was.parallax, was.repeat, was.inFront) == std::tie(now.parallax, now.repeat, now.inFront) &&
                   std::ranges::equal(was.cells.values, now.cells.values, sameCell);
        };
        if (before.bounds != after.bounds || !std::ranges::equal(before.layers, after.layers, sameLayer))
            m_changes |= Aspect::Pixels;
        if (before.background != after.background)
            m_changes |= Aspect::Colours;
        if (m_before.flags != m_after.flags || before.flagSets != after.flagSets ||
            before.flagGrids != after.flagGrids || withoutPaths(before.properties) != withoutPaths(after.properties) ||
            !std::ranges::equal(before.objects, after.objects, sameObject))
            m_changes |= Aspect::Boxes;
    }

    const ConvertedMap& m_before;
    const ConvertedMap& m_after;
    std::set<std::pair<std::uint16_t, std::uint16_t>> m_inkPairs; ///< what each ink has become somewhere
    Aspects m_changes;
};

} // namespace

QStringList MapProduct::suffixes() const {
    QStringList all;
    std::ranges::transform(map.levels, std::back_inserter(all), &ConvertedLevel::suffix);
    return all;
}

QStringList MapProduct::effectSuffixes() const {
    QStringList all;
    std::ranges::transform(map.effects, std::back_inserter(all), &MapEffect::suffix);
    return all;
}

Picture MapProduct::picture(qsizetype position, Size most) const {
    const ConvertedLevel& level = map.levels.at(position);
    const Rect area{level.bounds.x, level.bounds.y, std::max(1, level.bounds.width), std::max(1, level.bounds.height)};
    const int step =
        std::max((area.width + most.width - 1) / most.width, (area.height + most.height - 1) / most.height);
    Picture picture = mapPicture(level, map.colours, {.area = area, .step = step});
    for (Rgba& pixel : picture.pixels)
        pixel = pixel.visible() ? opaque(pixel.rgb()) : level.background ? opaque(expand(*level.background)) : Rgba{};
    return picture;
}

std::shared_ptr<const Product> MapProduct::under(const QString& effect) const {
    const auto found = std::ranges::find(map.effects, symbolFromName('_' + effect), &MapEffect::suffix);
    if (found == map.effects.end())
        return nullptr;
    auto changed = std::make_shared<MapProduct>(*this);
    changed->map.colours = found->cycles ? found->steps.front() : found->steps.back();
    return changed;
}

QString MapProduct::facts(qsizetype position) const {
    const ConvertedLevel& level = map.levels.at(position);
    return QString("%1x%2 cells, ")
               .arg(level.bounds.width / level.grid.width)
               .arg(level.bounds.height / level.grid.height) +
           counted(std::ssize(level.tiles), "tile");
}

Aspects MapProduct::changesFrom(const Product& earlier) const {
    return MapComparison(static_cast<const MapProduct&>(earlier).map, map).changes();
}

} // namespace wolf
