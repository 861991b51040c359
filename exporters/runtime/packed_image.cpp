#include "exporters/runtime/packed_image.h"

#include "core/base/failure.h"

#include <algorithm>
#include <bit>

namespace wolf {
namespace {

using PackedBytes = std::vector<std::uint8_t>;

PackedBytes packedAsBits(std::span<const std::uint8_t> slotMap, int depth) {
    PackedBytes bytes;
    unsigned window = 0;
    int unwritten = 0;
    for (const std::uint8_t slot : slotMap) {
        window = window << depth | slot;
        unwritten += depth;
        if (unwritten >= 8) {
            unwritten -= 8;
            bytes.push_back(static_cast<std::uint8_t>(window >> unwritten));
        }
    }
    if (unwritten > 0)
        bytes.push_back(static_cast<std::uint8_t>(window << (8 - unwritten)));
    return bytes;
}

/// Calls `visit` with each run's byte, and with whether it starts a strip that the table lists.
template <class Visit>
void visitRuns(std::span<const std::uint8_t> slotMap, Size size, int depth, const Visit& visit) {
    const int longestRun = 256 >> depth;
    for (int y = 0; y < size.height; ++y) {
        const std::uint8_t* row = &slotMap[size.offsetOf({0, y})];
        for (int x = 0; x < size.width;) {
            int length = 1;
            while (length < longestRun && x + length < size.width && row[x + length] == row[x])
                ++length;
            visit(static_cast<std::uint8_t>((length - 1) << depth | row[x]), x == 0 && y > 0 && y % WA_STRIP_ROWS == 0);
            x += length;
        }
    }
}

/// The table of strips, then the runs.
PackedBytes packedAsRuns(std::span<const std::uint8_t> slotMap, Size size, int depth) {
    PackedBytes table;
    PackedBytes runs;
    visitRuns(slotMap, size, depth, [&](std::uint8_t run, bool startsStrip) {
        for (int shift = 0; startsStrip && shift < 24; shift += 8)
            table.push_back(static_cast<std::uint8_t>(runs.size() >> shift));
        runs.push_back(run);
    });
    table.insert(table.end(), runs.begin(), runs.end());
    return table;
}

int depthFor(std::uint8_t lastSlot) {
    return std::max(1, static_cast<int>(std::bit_width(lastSlot)));
}

} // namespace

wa_image PackedImage::view(const std::uint16_t* palette) const {
    const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
    return {bytes.data(), palette, narrow(size.width), narrow(size.height), narrow(anchor.x), narrow(anchor.y)};
}

PackedImage packImage(std::span<const std::uint8_t> slotMap, Size size, Point anchor) {
    if (size.width > WA_MAX_SIDE || size.height > WA_MAX_SIDE) {
        throw Failure(error(Code::TooLarge, {},
                            QString("the image is %1x%2, but a side may be at most %3 pixels; shrink it, or cut it up")
                                .arg(size.width)
                                .arg(size.height)
                                .arg(int{WA_MAX_SIDE})));
    }
    Q_ASSERT(!slotMap.empty() && slotMap.size() == size.area());
    const std::uint8_t lastSlot = std::ranges::max(slotMap);
    Q_ASSERT(lastSlot < WA_SLOTS);
    const int depth = depthFor(lastSlot);

    const PackedBytes bits = packedAsBits(slotMap, depth);
    const PackedBytes runs = packedAsRuns(slotMap, size, depth);
    const bool asRuns = runs.size() <= bits.size(); // Runs are quicker to draw, so they win a tie.
    PackedBytes bytes = asRuns ? runs : bits;
    bytes.insert(bytes.begin(), static_cast<std::uint8_t>(asRuns ? lastSlot | WA_RUNS : lastSlot));
    return {size, anchor, std::move(bytes), lastSlot + 1};
}

std::size_t packedLength(std::span<const std::uint8_t> slotMap, Size size) {
    const int depth = depthFor(std::ranges::max(slotMap));
    std::size_t asRuns = 0;
    visitRuns(slotMap, size, depth, [&](std::uint8_t, bool startsStrip) { asRuns += startsStrip ? 4 : 1; });
    return 1 + std::min(asRuns, (slotMap.size() * depth + 7) / 8);
}

} // namespace wolf
