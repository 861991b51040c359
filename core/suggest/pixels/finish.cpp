#include "core/suggest/pixels/finish.h"

#include "core/model/settings.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <set>

namespace wolf {
namespace {

bool isSmooth(const Picture& picture) {
    using namespace weights::finish;
    std::set<std::uint32_t> colours;
    std::bitset<256> alphas;
    double steps = 0;
    double soft = 0;
    Rgba last;
    for (const Rgba pixel : picture.pixels) {
        if (pixel == last || (pixel.a | last.a) == 0)
            continue;
        if (std::ssize(colours) <= mostPixelArtColours)
            colours.insert(hexOf(pixel.rgb()) << 8 | pixel.a);
        const int tint = std::abs(pixel.r - last.r) + std::abs(pixel.g - last.g) + std::abs(pixel.b - last.b);
        alphas.set(pixel.a);
        ++steps;
        soft += tint * std::min(pixel.a, last.a) / 255 + std::abs(pixel.a - last.a) <= softStep;
        last = pixel;
    }
    return (std::ssize(colours) > mostPixelArtColours && soft >= steps * leastSoftShare) ||
           static_cast<int>(alphas.count()) >= leastAlphaLevels;
}

} // namespace

std::optional<double> strokeOf(const Picture& picture, std::optional<Rgb> transparent) {
    const auto [width, height] = picture.size;
    std::vector<char> above(width);
    std::size_t drawn = 0;
    std::size_t runsAcross = 0;
    std::size_t runsDown = 0;
    const Rgba* pixel = picture.pixels.data();
    for (int y = 0; y < height; ++y) {
        bool left = false;
        for (int x = 0; x < width; ++x, ++pixel) {
            const bool here = pixel->a >= defaultAlpha && (!transparent || pixel->rgb() != *transparent);
            drawn += here;
            runsAcross += here && !left;
            runsDown += here && above[x] == 0;
            left = here;
            above[x] = static_cast<char>(here);
        }
    }
    if (drawn == 0 || drawn == picture.size.area())
        return std::nullopt;
    return static_cast<double>(drawn) / static_cast<double>(std::max(runsAcross, runsDown));
}

Finish finishOf(const Picture& picture, std::optional<Rgb> transparent) {
    return {!isSmooth(picture), strokeOf(picture, transparent)};
}

} // namespace wolf
