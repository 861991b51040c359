#include "core/scenes/staged_map.h"

#include "core/base/symbols.h"
#include "core/kinds/map/map_picture.h"
#include "core/kinds/map/map_product.h"
#include "core/scenes/scene_art.h"

#include <algorithm>

namespace wolf {

const ConvertedLevel& StagedMap::level() const {
    return product->map.levels[position];
}

const MapEffect* StagedMap::effectNamed(const QString& name) const {
    const std::vector<MapEffect>& effects = product->map.effects;
    const auto found = std::ranges::find(effects, symbolFromName('_' + name), &MapEffect::suffix);
    return name.isEmpty() || found == effects.end() ? nullptr : &*found;
}

void StagedMap::addTo(PlayLength& length, const Device& device) const {
    const auto ticksOf = [&](std::int64_t ms) {
        return std::max<std::int64_t>(2, (ms * 1000 + device.tickMicroseconds / 2) / device.tickMicroseconds);
    };
    for (const FlatTile& tile : level().tiles) {
        for (const TileLoop& loop : tile.loops) {
            if (loop.size() > 1)
                length.add(ticksOf(loop.back().endMs), true);
        }
    }
    if (effect && effect->msPerStep > 0)
        length.add(ticksOf(std::ssize(effect->steps) * effect->msPerStep), effect->cycles);
}

void StagedMap::draw(FrameBuffer& buffer, const Device& device, std::int64_t tick, bool inFront) const {
    const auto ms = static_cast<std::uint32_t>((tick * device.tickMicroseconds + 500) / 1000);
    const std::vector<Rgb565>* colours = &product->map.colours;
    if (effect) {
        const std::size_t step = effect->msPerStep > 0 ? ms / static_cast<std::uint32_t>(effect->msPerStep) : 0;
        colours =
            &effect->steps[effect->cycles ? step % effect->steps.size() : std::min(step, effect->steps.size() - 1)];
    }
    Picture screen = screenPicture(buffer);
    const Rect area{camera.x, camera.y, buffer.size.width, buffer.size.height};
    drawMapOn(screen, level(), *colours,
              {.area = area, .camera = camera, .ms = ms, .showsBack = !inFront, .showsFront = inFront});
    std::ranges::transform(screen.pixels, buffer.pixels.begin(), [](Rgba pixel) { return pack(pixel.rgb()); });
}

std::optional<StagedMap> stagedMapOf(const Figure& figure, Point camera, const QString& effect) {
    const auto product = std::dynamic_pointer_cast<const MapProduct>(figure.product);
    if (!product)
        return std::nullopt;
    // The level whose name ends the symbol; the longest, since "CAVE" also ends "ICE_CAVE".
    const auto fit = [&](const ConvertedLevel& level) {
        return figure.symbol.name.endsWith(level.suffix) ? level.suffix.size() : -1;
    };
    const std::vector<ConvertedLevel>& levels = product->map.levels;
    StagedMap map{product, static_cast<std::size_t>(std::ranges::max_element(levels, {}, fit) - levels.begin()),
                  camera};
    map.effect = map.effectNamed(effect);
    return map;
}

} // namespace wolf
