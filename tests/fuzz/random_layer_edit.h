#pragma once

#include "core/formats/aseprite/aseprite_render.h"
#include "core/layers/canvas_ops.h"
#include "core/layers/cel_ops.h"
#include "core/layers/frame_ops.h"
#include "core/layers/layer_ops.h"
#include "core/layers/locks.h"

#include <algorithm>
#include <functional>
#include <random>

/// Random edits of a layered sprite, for the writer's fuzzer and for the seeded test.
namespace wolf::fuzz {

/// What an edit promises.
struct LayerEditMade {
    QString name;
    /// From the frames as they were drawn to how they must be drawn now. Empty: any way.
    std::function<Strip(const Strip&)> looks;
    std::optional<int> paintedLayer; ///< only this layer's chunks and the palette may differ
};

inline LayerEditMade paintAtRandom(aseprite::Sprite& sprite, aseprite::CelPlace place,
                                   const std::function<int(int)>& below) {
    using namespace aseprite;
    refuseFor(whyNotPaintable(sprite, place.layer));
    Picture picture = celPicture(sprite, place.layer, place.frame);
    const auto shade = static_cast<std::uint8_t>(40 * below(6));
    const Ink ink{below(3) == 0 ? Rgba{} : Rgba{shade, shade, shade, 255}};
    const auto anywhere = [&] { return Point{below(sprite.size.width), below(sprite.size.height)}; };
    const Point first = anywhere();
    picture = painted(picture, rectanglePoints(rectBetween(first, anywhere()), true), ink);
    paintCel(sprite, place.layer, place.frame, picture);
    return {"paint", {}, place.layer};
}

inline LayerEditMade rearrangeAtRandom(aseprite::Sprite& sprite, int frame, const std::function<int(int)>& below) {
    Strip strip{std::vector(sprite.frames.size(), blankPicture({1, 1}))};
    const int kind = below(4);
    strip = kind == 0   ? duplicateFrame(strip, frame)
            : kind == 1 ? deleteFrame(strip, frame)
            : kind == 2 ? addEmptyFrame(strip, frame)
                        : moveFrame(strip, frame, below(strip.count()));
    if (!strip.origins.empty())
        rearrangeFrames(sprite, strip.origins);
    if (kind == 2 || strip.origins.empty())
        return {"frames"};
    return {"frames", [origins = strip.origins](const Strip& before) {
                Strip after{std::vector<Picture>(origins.size())};
                std::ranges::transform(origins, after.frames.begin(),
                                       [&](FrameOrigin from) { return before.frames[from.frame]; });
                return after;
            }};
}

/// Throws Failure for an edit that is refused.
inline LayerEditMade editAtRandom(aseprite::Sprite& sprite, std::mt19937& random) {
    using namespace aseprite;
    const std::function<int(int)> below = [&](int count) {
        return static_cast<int>(random() % static_cast<unsigned>(count));
    };
    const auto same = [](const Strip& before) { return before; };
    if (sprite.layers.empty()) {
        addLayer(sprite, 0, "First");
        return {"first layer", same};
    }
    const CelPlace one{below(sprite.layerCount()), below(sprite.frameCount())};
    const CelPlace other{below(2) == 0 ? one.layer : below(sprite.layerCount()), below(sprite.frameCount())};
    // A z-index counts layers, so a new layer may change what it does.
    const bool hasZ = std::ranges::any_of(sprite.layers, [](const Layer& layer) {
        return std::ranges::any_of(layer.cels, [](const auto& entry) { return entry.second.zIndex != 0; });
    });
    const auto sameWithoutZ = hasZ ? std::function<Strip(const Strip&)>() : same;
    const QString name = freeLayerName(sprite, "Läger");
    constexpr int kinds = 26;
    switch (below(kinds)) {
    case 0:
        addLayer(sprite, one.layer, name);
        return {"add layer", sameWithoutZ};
    case 1:
        addReferenceLayer(sprite, one.layer, name, blankPicture({1 + below(90), 1 + below(90)}, {9, 200, 9, 255}));
        return {"reference", sameWithoutZ};
    case 2:
        groupLayer(sprite, one.layer, name);
        return {"group"};
    case 3:
        duplicateLayer(sprite, one.layer);
        return {"duplicate layer"};
    case 4:
        deleteLayer(sprite, one.layer);
        return {"delete layer"};
    case 5:
        renameLayer(sprite, one.layer, name);
        return {"rename", same, one.layer};
    case 6:
        setBlending(sprite, one.layer, static_cast<BlendMode>(below(19)), below(256));
        return {"blend"};
    case 7:
        moveLayer(sprite, one.layer, static_cast<Beside>(below(3)), below(sprite.layerCount()));
        return {"move layer"};
    case 8:
        mergeDown(sprite, one.layer);
        return {"merge"};
    case 9:
        sprite.layers[one.layer].flags ^= below(2) == 0 ? Layer::Visible : Layer::Editable;
        return {"flag", {}, one.layer};
    case 10:
        clearCel(sprite, one);
        return {"clear cel", {}, one.layer};
    case 11:
        moveCel(sprite, one, other);
        return {"move cel"};
    case 12:
        copyCel(sprite, one, other);
        return {"copy cel", {}, other.layer};
    case 13:
        linkCel(sprite, one, other);
        return {"link", {}, one.layer};
    case 14:
        unlinkCel(sprite, one);
        return {"unlink", same, one.layer};
    case 15: {
        const auto [from, to] = std::minmax(one.frame, other.frame);
        const int tag = below(static_cast<int>(sprite.tags.size()) + 1);
        putTag(sprite, {name, from, to, static_cast<Direction>(below(4)), below(3)},
               tag < std::ssize(sprite.tags) ? std::optional(tag) : std::nullopt);
        return {"tag", same};
    }
    case 16:
        if (!sprite.tags.empty())
            sprite.tags.erase(sprite.tags.begin() + below(static_cast<int>(sprite.tags.size())));
        sprite.frames[one.frame].milliseconds = 1 + below(500);
        return {"timing", same};
    case 17: {
        if (sprite.slices.empty() || below(3) == 0)
            sprite.slices.push_back({name});
        std::vector bounds(sprite.frames.size(), Rect{below(9) - 4, below(9), 1 + below(9), 2});
        bounds[one.frame].width = below(3);
        placeSlice(sprite, below(static_cast<int>(sprite.slices.size())), bounds);
        return {"slice", same};
    }
    case 18: {
        const Rect area{below(5) - 2, below(5) - 2, std::max(1, sprite.size.width + below(5) - 2), sprite.size.height};
        const bool crops = area.fitsIn(sprite.size);
        setCanvas(sprite, area);
        if (!crops)
            return {"canvas"};
        return {"crop", [area](const Strip& before) { return resizeCanvas(before, area); }};
    }
    case 19: {
        const auto turn = static_cast<Turn>(below(2));
        turnCanvas(sprite, turn);
        return {"turn", [turn](const Strip& before) { return rotateCanvas(before, turn); }};
    }
    case 20:
    case 21:
        return rearrangeAtRandom(sprite, one.frame, below);
    default:
        return paintAtRandom(sprite, one, below);
    }
}

inline Strip stripOf(const aseprite::Sprite& sprite) {
    Strip strip;
    for (Frame& frame : render(sprite, drawnLayers(sprite))) {
        std::ranges::replace_if(
            frame.picture.pixels, [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
        strip.frames.push_back({frame.picture.size, std::move(frame.picture.pixels)});
    }
    return strip;
}

/// Whether two sprites have the same layers, cels, links, durations and tags.
inline bool holdTheSame(const aseprite::Sprite& one, const aseprite::Sprite& other) {
    using namespace aseprite;
    const auto linksOf = [](const Layer& layer) {
        std::map<const CelImage*, int> firstFrames;
        std::vector<int> links;
        links.reserve(layer.cels.size());
        for (const auto& [frame, cel] : layer.cels)
            links.push_back(firstFrames.try_emplace(cel.image.get(), frame).first->second);
        return links;
    };
    const auto sameCel = [](const auto& left, const auto& right) {
        const auto facts = [](const auto& entry) {
            const Cel& cel = entry.second;
            return std::tie(entry.first, cel.position, cel.opacity, cel.zIndex, cel.image->content, cel.image->masks);
        };
        return facts(left) == facts(right);
    };
    const auto sameLayer = [&](const Layer& left, const Layer& right) {
        const auto facts = [](const Layer& layer) {
            return std::tie(layer.name, layer.kind, layer.level, layer.flags, layer.mode, layer.opacity, layer.tileset);
        };
        return facts(left) == facts(right) && std::ranges::equal(left.cels, right.cels, sameCel) &&
               linksOf(left) == linksOf(right);
    };
    const auto sameTime = [](const SpriteFrame& left, const SpriteFrame& right) {
        return left.milliseconds == right.milliseconds || left.milliseconds == 0;
    };
    return one.size == other.size && std::ranges::equal(one.layers, other.layers, sameLayer) &&
           std::ranges::equal(one.frames, other.frames, sameTime) && tagsOf(one) == tagsOf(other);
}

} // namespace wolf::fuzz
