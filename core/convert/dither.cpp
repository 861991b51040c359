#include "core/convert/dither.h"

#include "core/model/ordered_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

/// The error that earlier pixels have passed on to each channel, in sixteenths.
struct Debt {
    int r = 0;
    int g = 0;
    int b = 0;

    void add(Rgb wanted, Rgb given, int sixteenths) {
        r += (wanted.r - given.r) * sixteenths;
        g += (wanted.g - given.g) * sixteenths;
        b += (wanted.b - given.b) * sixteenths;
    }

    Rgb addedTo(Rgb colour) const {
        const auto sum = [](int channel, int owed) { return std::clamp(channel + ((owed + 8) >> 4), 0, 255); };
        return rgbOf(sum(colour.r, r), sum(colour.g, g), sum(colour.b, b));
    }
};

std::vector<std::uint8_t> nearestSlots(const Histogram& histogram, const Matcher& matcher) {
    std::vector<std::uint8_t> nearest(histogram.colours.size());
    std::ranges::transform(histogram.colours, nearest.begin(),
                           [&](const WeightedColour& entry) { return matcher.slotFor(entry.colour); });
    return nearest;
}

using Mixture = std::array<std::uint8_t, 16>;

/// Slots whose average is near the colour, darkest first. Unlike a fixed threshold, this suits any palette's spacing.
Mixture mixtureFor(Rgb colour, const Matcher& matcher) {
    Mixture mixture{};
    if (matcher.isMapped(colour)) {
        mixture.fill(matcher.slotFor(colour));
        return mixture;
    }
    Debt debt;
    for (std::uint8_t& slot : mixture) {
        slot = matcher.nearest(debt.addedTo(colour));
        debt.add(colour, matcher.key(slot), 16);
    }
    std::ranges::sort(mixture, {}, [&](std::uint8_t slot) {
        const Rgb key = matcher.key(slot);
        return (3 * key.r + 6 * key.g + key.b) * slotCount + slot;
    });
    return mixture;
}

std::vector<std::uint8_t> ditherOrdered(const Histogram& histogram, Size frame, const Matcher& matcher) {
    std::vector<Mixture> mixtures(histogram.colours.size());
    std::ranges::transform(histogram.colours, mixtures.begin(),
                           [&](const WeightedColour& entry) { return mixtureFor(entry.colour, matcher); });
    std::vector<std::uint8_t> pixels(histogram.positions.size());
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const std::size_t x = at % frame.width;
        const std::size_t y = at % frame.area() / frame.width;
        if (const std::uint32_t place = histogram.positions[at]; place != Histogram::invisible)
            pixels[at] = mixtures[place][orderedPattern[y % 4][x % 4]];
    }
    return pixels;
}

/// For each visible pixel, the first one of any frame that has its colour and place; often itself.
std::vector<std::uint32_t> firstPlacedSprites(const Histogram& histogram, std::size_t area) {
    std::vector<std::uint32_t> first(histogram.positions.size());
    std::vector<std::uint32_t> placedSprite(histogram.colours.size(), Histogram::invisible);
    for (std::size_t offset = 0; offset < area; ++offset) {
        for (std::size_t at = offset; at < first.size(); at += area) {
            if (histogram.positions[at] == Histogram::invisible)
                continue;
            std::uint32_t& seen = placedSprite[histogram.positions[at]];
            if (seen == Histogram::invisible || seen % area != offset)
                seen = static_cast<std::uint32_t>(at);
            first[at] = seen;
        }
    }
    return first;
}

/// Floyd-Steinberg, with rows in alternate directions. A pixel whose slot is settled takes no error and passes none on.
std::vector<std::uint8_t> ditherByDiffusion(const Histogram& histogram, Size frame, const Matcher& matcher) {
    const std::vector<std::uint8_t> nearest = nearestSlots(histogram, matcher);
    const std::vector<std::uint32_t> first = firstPlacedSprites(histogram, frame.area());
    std::vector<std::uint8_t> pixels(histogram.positions.size());
    std::vector<Debt> here;
    std::vector<Debt> below;
    for (std::size_t row = 0; row < pixels.size() / frame.width; ++row) {
        const std::size_t y = row % frame.height;
        here = y == 0 ? std::vector<Debt>(frame.width + 2) : below;
        below.assign(frame.width + 2, {});
        const int ahead = y % 2 == 0 ? 1 : -1;
        for (int column = ahead > 0 ? 1 : frame.width; column >= 1 && column <= frame.width; column += ahead) {
            const std::size_t at = row * frame.width + column - 1;
            const std::uint32_t place = histogram.positions[at];
            if (place == Histogram::invisible)
                continue;
            const Rgb colour = histogram.colours[place].colour;
            if (first[at] != at) {
                pixels[at] = pixels[first[at]];
            } else if (matcher.key(nearest[place]) == colour || matcher.isMapped(colour)) {
                pixels[at] = nearest[place];
            } else {
                const Rgb wanted = here[column].addedTo(colour);
                pixels[at] = matcher.nearest(wanted);
                const Rgb given = matcher.key(pixels[at]);
                here[column + ahead].add(wanted, given, 7);
                below[column - ahead].add(wanted, given, 3);
                below[column].add(wanted, given, 5);
                below[column + ahead].add(wanted, given, 1);
            }
        }
    }
    return pixels;
}

} // namespace

std::vector<std::uint8_t> matchPixels(const Histogram& histogram, Size frame, const Matcher& matcher, Dither dither) {
    if (dither == Dither::Ordered)
        return ditherOrdered(histogram, frame, matcher);
    if (dither == Dither::FloydSteinberg)
        return ditherByDiffusion(histogram, frame, matcher);
    return lookUpPixels(histogram, nearestSlots(histogram, matcher));
}

std::vector<std::uint8_t> lookUpPixels(const Histogram& histogram, std::span<const std::uint8_t> slotOfColour) {
    // With 1 added, `invisible` wraps round to 0. A test for it would be mispredicted at every edge of the sprite.
    std::vector<std::uint8_t> shifted(slotOfColour.size() + 1);
    std::ranges::copy(slotOfColour, shifted.begin() + 1);
    std::vector<std::uint8_t> pixels(histogram.positions.size());
    std::ranges::transform(histogram.positions, pixels.begin(),
                           [table = shifted.data()](std::uint32_t place) { return table[place + 1]; });
    return pixels;
}

} // namespace wolf
