#include "core/review/shades.h"

#include "core/convert/matcher.h"
#include "core/model/oklab.h"

#include <algorithm>
#include <limits>

namespace wolf {
namespace {

/// What it costs to take a slot that another colour has, beside the squared distance in Oklab.
constexpr std::int64_t costOfSharing = std::int64_t{Oklab::one / 6} * (Oklab::one / 6);
constexpr std::int64_t costOfMerging = std::int64_t{1} << 50;

struct Shade {
    WeightedColour art;
    int slot = 0;
    bool fixed = false; ///< by the artist's own entry
};

struct Rung {
    int slot = 0;
    Oklab look;
    bool taken = false;
};

/// The slots that are drawn, from dark to light, and each device colour once.
std::vector<Rung> ladderOf(const Palette& palette, const std::vector<Shade>& shades, int own) {
    const DeviceColours colours = deviceColours(palette);
    std::vector<Rung> ladder;
    for (int slot = 1; slot < slotCount; ++slot) {
        const auto looksAlike = [&](int other) { return colours[other] == colours[slot]; };
        if (slot != own &&
            (!colours.has(slot) || looksAlike(own) || std::ranges::any_of(ladder, looksAlike, &Rung::slot)))
            continue;
        ladder.push_back({slot, toOklab(palette.entries[slot].value_or(Slot()).key()),
                          slot != own && std::ranges::any_of(shades, looksAlike, &Shade::slot)});
    }
    std::ranges::stable_sort(ladder, {}, [](const Rung& rung) { return rung.look.l; });
    return ladder;
}

/// Gives shades, which come from dark to light, the cheapest rising rungs. Two share one only when there are too few.
void climb(const std::vector<Shade*>& merged, const std::vector<Rung>& ladder) {
    struct Way {
        std::int64_t cost = 0;
        std::size_t before = 0;
    };
    std::vector<std::vector<Way>> ways(merged.size(), std::vector<Way>(ladder.size()));
    for (std::size_t step = 0; step < merged.size(); ++step) {
        const Shade& shade = *merged[step];
        for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
            Way best{step == 0 ? 0 : std::numeric_limits<std::int64_t>::max()};
            for (std::size_t below = 0; step > 0 && below <= rung; ++below) {
                if (const std::int64_t cost = ways[step - 1][below].cost + (below == rung ? costOfMerging : 0);
                    cost < best.cost)
                    best = {cost, below};
            }
            const std::int64_t distance = squaredDistance(toOklab(shade.art.colour), ladder[rung].look);
            best.cost += (distance + (ladder[rung].taken ? costOfSharing : 0)) / 256 * shade.art.weight;
            if (shade.fixed && ladder[rung].slot != shade.slot)
                best.cost += 32 * costOfMerging;
            ways[step][rung] = best;
        }
    }
    auto rung = static_cast<std::size_t>(std::ranges::min_element(ways.back(), {}, &Way::cost) - ways.back().begin());
    for (std::size_t step = merged.size(); step-- > 0; rung = ways[step][rung].before)
        merged[step]->slot = ladder[rung].slot;
}

} // namespace

std::map<Rgb, int> mapKeepingShadesApart(const LoadedSprite& sprite, const Palette& palette) {
    const AssetSettings& settings = sprite.asset.settings();
    std::map<Rgb, int> map = settings.map;
    std::vector<WeightedColour> colours = coloursOf(sprite);
    std::ranges::stable_sort(colours, std::greater(), &WeightedColour::weight);
    colours.resize(std::min<std::size_t>(colours.size(), maxColours));
    std::ranges::stable_sort(colours, {}, [](const WeightedColour& entry) { return toOklab(entry.colour).l; });

    const Matcher matcher(palette, settings.distance, settings.map);
    std::vector<Shade> shades(colours.size());
    std::ranges::transform(colours, shades.begin(), [&](const WeightedColour& entry) {
        return Shade{entry, matcher.slotFor(entry.colour), map.contains(entry.colour)};
    });
    for (int slot = 1; slot < slotCount; ++slot) {
        std::vector<Shade*> merged;
        for (Shade& shade : shades) {
            // Colours that are equal in RGB565 would merge with any palette.
            const auto alike = [&](const Shade* other) { return pack(other->art.colour) == pack(shade.art.colour); };
            if (matcher.slotFor(shade.art.colour) == slot && std::ranges::none_of(merged, alike))
                merged.push_back(&shade);
        }
        if (merged.size() < 2)
            continue;
        climb(merged, ladderOf(palette, shades, slot));
        for (const WeightedColour& entry : colours) {
            const auto shade =
                std::ranges::find(merged, pack(entry.colour), [](const Shade* one) { return pack(one->art.colour); });
            // Those that stay are listed too, or dithering would mix them with their neighbours again.
            if (shade != merged.end() && matcher.slotFor(entry.colour) == slot)
                map.emplace(entry.colour, (*shade)->slot);
        }
    }
    return map;
}

} // namespace wolf
