#include "core/convert/quantize.h"

#include "core/convert/matcher.h"

#include <algorithm>

namespace wolf {

Quantized quantize(std::span<const WeightedColour> colours, int count, std::span<const Rgb565> locked) {
    Quantized result{{locked.begin(), locked.end()}, std::vector<std::uint8_t>(colours.size())};
    std::vector<std::int64_t> errors(colours.size(), 1 << 20);
    // Adds the colour that is served worst until the palette is full.
    for (std::size_t next = 0; !colours.empty(); ++next) {
        if (next == result.palette.size()) {
            std::size_t worst = 0;
            for (std::size_t at = 0; at < colours.size(); ++at) {
                if (errors[at] * colours[at].weight > errors[worst] * colours[worst].weight)
                    worst = at;
            }
            if (errors[worst] == 0 || static_cast<int>(next) >= count)
                break;
            result.palette.push_back(packVisible(colours[worst].colour));
        }
        for (std::size_t at = 0; at < colours.size(); ++at) {
            const int error = squaredDistance(expand(packVisible(colours[at].colour)), expand(result.palette[next]));
            if (error < errors[at]) {
                errors[at] = error;
                result.nearest[at] = static_cast<std::uint8_t>(next);
            }
        }
    }
    return result;
}

} // namespace wolf
