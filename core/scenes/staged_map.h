#pragma once

#include "core/model/converted_map.h"
#include "core/model/play_length.h"
#include "core/model/renderer.h"

#include <memory>

namespace wolf {

struct Figure;
struct MapProduct;

/// One level of a map, as a camera sees it.
struct StagedMap {
    std::shared_ptr<const MapProduct> product;
    std::size_t position = 0; ///< among its levels
    Point camera;
    const MapEffect* effect = nullptr; ///< one of the product's

    const ConvertedLevel& level() const;
    /// Null when the map has no effect of this name.
    const MapEffect* effectNamed(const QString& name) const;
    /// Adds the loops of its tiles and its effect.
    void addTo(PlayLength& length, const Device& device) const;
    /// Draws the layers that lie in front of the sprites, or the others.
    void draw(FrameBuffer& buffer, const Device& device, std::int64_t tick, bool inFront) const;
};

/// Nothing when the figure is no map.
std::optional<StagedMap> stagedMapOf(const Figure& figure, Point camera, const QString& effect);

} // namespace wolf
