#include "app/canvas/inspection.h"

#include "core/base/text.h"
#include "core/convert/fidelity.h"
#include "core/model/hex_text.h"

#include <algorithm>

namespace wolf {
namespace {

constexpr double leastVisibleError = 1.0;
constexpr Rgba becomesOpaque{255, 170, 0, 255};
constexpr Rgba becomesClear{0, 200, 255, 255};

} // namespace

Marks changedPixels(const Picture& source, const Picture& device) {
    std::vector<double> errors(source.pixels.size());
    for (std::size_t i = 0; i < errors.size(); ++i)
        if (device.pixels[i].visible())
            errors[i] = colourError(source.pixels[i].rgb(), device.pixels[i].rgb());
    const double worst = std::ranges::max(errors);
    const double least = std::max(worst / 2, leastVisibleError);

    Picture layer = blankPicture(source.size, veil);
    int count = 0;
    for (std::size_t i = 0; i < errors.size(); ++i)
        if (errors[i] >= least) {
            layer.pixels[i] = {255, 0, 200, static_cast<std::uint8_t>(255 * errors[i] / worst)};
            ++count;
        }
    if (count == 0)
        return {{}, "No pixel changed visibly."};
    return {layer, QString::asprintf("Pink: %s with an error of %.1f to %.1f.", qPrintable(counted(count, "pixel")),
                                     least, worst)};
}

Marks partialAlpha(const Picture& source) {
    Picture layer = blankPicture(source.size, veil);
    int opaque = 0;
    int clear = 0;
    for (std::size_t i = 0; i < source.pixels.size(); ++i) {
        const Rgba pixel = source.pixels[i];
        if (pixel.a == 0 || pixel.a == 255)
            continue;
        layer.pixels[i] = pixel.visible() ? becomesOpaque : becomesClear;
        ++(pixel.visible() ? opaque : clear);
    }
    if (opaque + clear == 0)
        return {{}, "No pixel has partial alpha."};
    return {layer,
            "Orange: " + counted(opaque, "pixel") + " made opaque. Blue: " + counted(clear, "pixel") + " left out."};
}

Picture sourceFrame(const BuiltAsset& built, int frame) {
    const Picture& whole = built.artwork->frames[frame].picture;
    const ConvertedAsset* kept = built.converted.get();
    return kept ? cropped(whole, {kept->origin.x, kept->origin.y, kept->size.width, kept->size.height}) : whole;
}

QString describePixel(const Picture& source, const ConvertedAsset* converted, int frame, Point pixel) {
    const int slot = converted ? converted->frame(frame)[converted->size.offsetOf(pixel)] : 0;
    if (converted)
        pixel = {pixel.x + converted->origin.x, pixel.y + converted->origin.y};
    const Rgba colour = source.at(pixel);
    QString text = QString::asprintf("x %d  y %d", pixel.x, pixel.y);
    if (converted)
        text += QString::asprintf("  ·  slot %d", slot);
    text += colour.a == 0 ? "  ·  transparent" : "  ·  source " + hexText(colour.rgb()).toUpper();
    if (colour.a != 0 && colour.a != 255)
        text += QString::asprintf(", alpha %d", colour.a);
    if (slot != 0)
        text += "  ·  RGB565 " + rgb565Text(converted->coloursOf(frame)[slot]);
    if (slot != 0 && !converted->coloursOf(frame).has(slot))
        text += ", which the engine does not draw";
    return text;
}

} // namespace wolf
