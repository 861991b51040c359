#include "core/convert/fidelity.h"

#include "core/convert/histogram.h"
#include "core/model/oklab.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace wolf {
namespace {

double errorBetween(Oklab one, Oklab other) {
    return std::sqrt(squaredDistance(one, other)) * 100 / Oklab::one;
}

/// The device has no black. Oklab puts its darkest green and blue far from it, though the eye hardly tells them apart.
bool standsInForBlack(Rgb source, Rgb565 shown) {
    constexpr Rgb565 darkestBlue = 0x0001; // what the quantizer takes for black
    return pack(source) == 0 && (shown == visibleBlack || shown == darkestBlue);
}

} // namespace

Fidelity measureFidelity(const Artwork& source, const ConvertedAsset& converted) {
    Fidelity fidelity;
    if (source.frames.empty() || source.frames.size() != converted.imageOfFrame.size() ||
        source.size() != converted.size)
        return fidelity;

    const Histogram histogram = histogramOf(source.frames);
    std::vector<Oklab> wanted(histogram.colours.size());
    std::ranges::transform(histogram.colours, wanted.begin(), toOklab, &WeightedColour::colour);
    std::array<Oklab, slotCount> shown;
    std::ranges::transform(converted.colours, shown.begin(), toOklab, expand);

    int visible = 0;
    auto position = histogram.positions.begin();
    for (const int image : converted.imageOfFrame) {
        for (const std::uint8_t slot : converted.images[image]) {
            ++fidelity.pixelsBySlot[slot];
            if (const std::uint32_t place = *position++; place != Histogram::invisible) {
                const bool black = standsInForBlack(histogram.colours[place].colour, converted.colours[slot]);
                const double error = black ? 0 : errorBetween(wanted[place], shown[slot]);
                fidelity.meanError += error;
                fidelity.worstError = std::max(fidelity.worstError, error);
                ++visible;
            }
        }
    }
    fidelity.meanError /= std::max(visible, 1);

    std::set<Rgb565> drawn;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (fidelity.pixelsBySlot[slot] > 0 && converted.colours[slot] != 0)
            drawn.insert(converted.colours[slot]);
    }
    fidelity.sourceColours = static_cast<int>(histogram.colours.size());
    fidelity.deviceColours = static_cast<int>(drawn.size());
    return fidelity;
}

double colourError(Rgb source, Rgb shown) {
    return standsInForBlack(source, pack(shown)) ? 0 : errorBetween(toOklab(source), toOklab(shown));
}

} // namespace wolf
