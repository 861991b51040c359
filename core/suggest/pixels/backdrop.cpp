#include "core/suggest/pixels/backdrop.h"

#include "core/suggest/pixels/finish.h"
#include "core/suggest/weights.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace wolf {
namespace {

bool isMagenta(Rgb colour) {
    return colour.r >= 240 && colour.g <= 16 && colour.b >= 240;
}

bool isGarish(Rgb colour) {
    return isMagenta(colour) || colour == Rgb{0, 255, 0} || colour == Rgb{0, 255, 255};
}

/// Each colour's share of the border. Empty for a picture that cannot have a key.
std::map<Rgb, double> borderOf(const Picture& picture) {
    const auto [width, height] = picture.size;
    std::map<Rgb, double> border;
    if (std::min(width, height) < 3 || !std::ranges::all_of(picture.pixels, &Rgba::visible))
        return border;
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; x += y == 0 || y == height - 1 ? 1 : width - 1)
            ++border[picture.at({x, y}).rgb()];
    for (auto& [colour, share] : border)
        share /= 2 * (width + height - 2);
    return border;
}

std::array<Rgb, 4> cornersOf(const Picture& picture) {
    const int right = picture.size.width - 1;
    const int bottom = picture.size.height - 1;
    return {picture.at({0, 0}).rgb(), picture.at({right, 0}).rgb(), picture.at({0, bottom}).rgb(),
            picture.at({right, bottom}).rgb()};
}

} // namespace

std::optional<Backdrop> findBackdrop(const Picture& picture) {
    std::map<Rgb, double> border = borderOf(picture);
    if (border.empty())
        return std::nullopt;
    Rgb colour = std::ranges::max_element(border, {}, [](const auto& entry) { return entry.second; })->first;
    const auto shareOf = [&](Rgb wanted) {
        return static_cast<double>(std::ranges::count(picture.pixels, wanted, &Rgba::rgb)) /
               static_cast<double>(picture.size.area());
    };
    // In a packed sheet, magenta need not reach the border.
    if (const auto magenta = std::ranges::find_if(picture.pixels, isMagenta, &Rgba::rgb);
        magenta != picture.pixels.end() && shareOf(magenta->rgb()) >= weights::backdrop::leastMagenta)
        colour = magenta->rgb();
    Backdrop backdrop{colour, isGarish(colour), border[colour],
                      static_cast<int>(std::ranges::count(cornersOf(picture), colour)), shareOf(colour)};
    if (backdrop.coverage >= 1 || (!isMagenta(colour) && backdrop.border < weights::backdrop::leastBorder))
        return std::nullopt;
    backdrop.stroke = strokeOf(picture, colour).value_or(0);
    return backdrop;
}

std::vector<Rgb> possibleKeys(const Picture& picture) {
    const std::map<Rgb, double> border = borderOf(picture);
    if (border.empty() || std::ranges::adjacent_find(picture.pixels, std::not_equal_to()) == picture.pixels.end())
        return {};
    const std::array<Rgb, 4> corners = cornersOf(picture);
    std::set<Rgb> keys(corners.begin(), corners.end());
    for (const auto& [colour, share] : border)
        if (share >= weights::backdrop::sharedBorder)
            keys.insert(colour);
    for (const Rgba pixel : picture.pixels)
        if (isGarish(pixel.rgb()))
            keys.insert(pixel.rgb());
    return {keys.begin(), keys.end()};
}

} // namespace wolf
