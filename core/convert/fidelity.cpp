#include "core/convert/fidelity.h"

#include "core/convert/cut/transparency.h"
#include "core/convert/histogram.h"
#include "core/model/oklab.h"
#include "core/model/settings.h"

#include <cmath>
#include <set>

namespace wolf {
bool showsExactly(Rgb source, Rgb565 shown) {
    constexpr Rgb565 darkestBlue = 0x0001; // what the quantizer takes for black
    return shown == pack(source) || (pack(source) == 0 && (shown == visibleBlack || shown == darkestBlue));
}

int sourceColourCount(const Artwork& source) {
    const std::optional<Artwork> exported = exportedArtwork(source, defaultAlpha);
    return static_cast<int>(histogramOf((exported ? *exported : source).frames).colours.size());
}

int deviceColourCount(const ConvertedAsset& converted) {
    std::set<Rgb565> drawn;
    for (const int frame : exportedFrames(converted)) {
        std::array<bool, slotCount> used{};
        for (const std::uint8_t slot : converted.frame(frame))
            used[slot] = true;
        for (int slot = 1; slot < slotCount; ++slot) {
            if (used[slot] && converted.coloursOf(frame).has(slot))
                drawn.insert(converted.coloursOf(frame)[slot]);
        }
    }
    return static_cast<int>(drawn.size());
}

double colourError(Rgb source, Rgb shown) {
    if (showsExactly(source, pack(shown)))
        return 0;
    return std::sqrt(squaredDistance(toOklab(source), toOklab(shown))) * 100 / Oklab::one;
}

} // namespace wolf
