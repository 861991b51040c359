#include "core/formats/gif/gif_writer.h"

#include "core/base/failure.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <unordered_map>
#include <utility>

namespace wolf {
namespace {

constexpr int gifColours = 256;
constexpr int unchangedIndex = gifColours - 1;
/// In hundredths of a second. Viewers slow a shorter delay down to ten.
constexpr int shortestDelay = 2;

struct IndexedFrame {
    Rect area;
    std::array<GifColorType, gifColours> table{};
    std::vector<GifPixelType> pixels;
};

/// Pixels of the patches that are not visible, and all between the patches, stay as they were.
IndexedFrame indexedFrame(const std::vector<GifPatch>& patches, Rect area) {
    std::unordered_map<std::uint32_t, int> numbers; // first how many pixels have each colour, then its index
    for (const GifPatch& patch : patches) {
        for (const Rgba pixel : patch.picture.pixels) {
            if (pixel.visible())
                ++numbers[hexOf(pixel.rgb())];
        }
    }
    std::vector<std::pair<std::uint32_t, int>> kept(numbers.begin(), numbers.end());
    std::ranges::sort(kept, {}, [](const auto& colour) { return std::pair(-colour.second, colour.first); });
    kept.resize(std::min<std::size_t>(kept.size(), unchangedIndex));

    IndexedFrame frame{area};
    std::ranges::transform(kept, frame.table.begin(), [](const auto& colour) {
        const Rgb rgb = rgbFromHex(colour.first);
        return GifColorType{rgb.r, rgb.g, rgb.b};
    });
    for (auto& [hex, index] : numbers) {
        const auto distance = [wanted = rgbFromHex(hex)](const auto& colour) {
            return squaredDistance(wanted, rgbFromHex(colour.first));
        };
        index = static_cast<int>(std::ranges::min_element(kept, {}, distance) - kept.begin());
    }
    frame.pixels.assign(area.size().area(), unchangedIndex);
    for (const auto& [corner, picture] : patches) {
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                if (const Rgba pixel = picture.at({x, y}); pixel.visible())
                    frame.pixels[area.size().offsetOf({corner.x + x - area.x, corner.y + y - area.y})] =
                        static_cast<GifPixelType>(numbers[hexOf(pixel.rgb())]);
            }
        }
    }
    return frame;
}

/// Brings `shown` up to date, and gives the frame that does the same; none when nothing changes.
std::optional<IndexedFrame> frameOfChanges(Picture& shown, std::vector<GifPatch>&& patches) {
    Point least{shown.size.width, shown.size.height};
    Point most{-1, -1};
    for (auto& [corner, picture] : patches) {
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                const Point at{corner.x + x, corner.y + y};
                Rgba& pixel = picture.at({x, y});
                if (std::exchange(shown.at(at), pixel) == pixel) {
                    pixel = {};
                    continue;
                }
                least = {std::min(least.x, at.x), std::min(least.y, at.y)};
                most = {std::max(most.x, at.x), std::max(most.y, at.y)};
            }
        }
    }
    if (most.x < 0)
        return std::nullopt;
    return indexedFrame(patches, {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1});
}

int appendToBytes(GifFileType* file, const GifByteType* data, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), count);
    return count;
}

void requireWritten(bool written) {
    if (!written)
        throw Failure(error(Code::WriteFailed, {}, "the GIF could not be made; try fewer or smaller frames"));
}

void putFrame(GifFileType* gif, IndexedFrame frame, int delay) {
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, std::clamp(delay, shortestDelay, 0xFFFF), unchangedIndex};
    std::array<GifByteType, 4> controlBytes{};
    EGifGCBToExtension(&control, controlBytes.data());
    const ColorMapObject table{gifColours, 8, false, frame.table.data()};
    const Rect area = frame.area;
    requireWritten(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, controlBytes.data()) &&
                   EGifPutImageDesc(gif, area.x, area.y, area.width, area.height, false, &table) &&
                   EGifPutLine(gif, frame.pixels.data(), static_cast<int>(frame.pixels.size())));
}

} // namespace

QByteArray writeGif(Picture first, int ticks, const Device& device,
                    const std::function<std::vector<GifPatch>(int tick)>& redrawnAt) {
    QByteArray bytes;
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, appendToBytes, nullptr));
    requireWritten(file != nullptr);
    GifFileType* gif = file.get();
    const Size size = first.size;
    EGifSetGifVersion(gif, true);
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    requireWritten(EGifPutScreenDesc(gif, size.width, size.height, 8, 0, nullptr) &&
                   EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
                   EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") && EGifPutExtensionBlock(gif, 3, endless.data()) &&
                   EGifPutExtensionTrailer(gif));
    std::vector<GifPatch> whole(1);
    whole.front().picture = std::move(first);
    IndexedFrame waiting = indexedFrame(whole, {0, 0, size.width, size.height}); // Its delay is not known yet.
    Picture shown = std::move(whole.front().picture);
    const auto hundredthsAt = [&](int tick) { return (device.millisecondsOf(tick) + 5) / 10; };
    const int end = hundredthsAt(ticks);
    int start = 0;
    for (int tick = 1; tick < ticks; ++tick) {
        const int now = hundredthsAt(tick);
        if (now == hundredthsAt(tick + 1) || now < start + shortestDelay || now > end - shortestDelay)
            continue;
        if (std::optional<IndexedFrame> next = frameOfChanges(shown, redrawnAt(tick))) {
            putFrame(gif, std::exchange(waiting, std::move(*next)), now - start);
            start = now;
        }
    }
    putFrame(gif, std::move(waiting), end - start);
    file.reset(); // It writes the trailer.
    return bytes;
}

} // namespace wolf
