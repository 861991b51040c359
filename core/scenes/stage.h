#pragma once

#include "core/model/play_length.h"
#include "core/model/renderer.h"
#include "core/model/scene.h"
#include "core/scenes/scene_art.h"
#include "core/scenes/staged_map.h"

/// A scene with its art: what the window and `preview --scene` draw.
namespace wolf {

struct Actor {
    SceneItem item;
    Figure figure;
    const Renderer* renderer = nullptr;
    std::optional<DeviceColours> variant;
    std::optional<EffectColours> effect; ///< the engine's override; on a variant, the variant's own array

    /// The font of a text; none for any other item, and for a text whose font is missing.
    const FontProduct* font() const { return item.text ? figure.font() : nullptr; }

    bool hasBounds() const { return figure.art || font(); }

    // These need art, but a text has bounds too:
    Point step() const;
    PlacedSprite placedSpriteAt(Point cell) const;
    Rect areaAt(Point cell) const;
    /// Around all copies or cells.
    Rect bounds() const;
    /// Whether the cell has something to draw.
    bool draws(Point cell) const;
    int frameAt(Point cell, std::int64_t tick) const;
    const DeviceColours& coloursAt(int frame, std::int64_t tick) const;
};

struct DrawCommand {
    int actor = 0;
    Point cell;
    Overhang overhang = Overhang::None; ///< over its whole clip; none when the engine clips
};

struct Stage {
    static constexpr int mostDraws = 1 << 16; ///< for a renderer that has no limit

    Device device = defaultDevice();
    const Renderer* renderer = &device.target->renderer(false);
    Rgb565 backdrop = 0;
    std::vector<Actor> actors;         ///< one for each item
    std::vector<DrawCommand> commands; ///< those that the renderer takes or culls, in order
    int commandCount = 0;              ///< those that it takes or drops
    int firstDropped = -1;             ///< the actor of the first of those
    std::optional<StagedMap> map;

    int mostCommands() const { return renderer->maxDrawCommands().value_or(mostDraws); }
    PlayLength playLength() const;
    /// The command whose sprite shows at this pixel, on the screen or off it. A text is hit anywhere in its bounds.
    std::optional<DrawCommand> commandAt(Point pixel, std::int64_t tick) const;
};

Stage stageScene(const Scene& scene, const SceneArt& art, bool engineClips);

/// The engine's frame buffer when each clip and effect has played for this many ticks. Texts lie over all sprites.
FrameBuffer renderStage(const Stage& stage, std::int64_t tick);

} // namespace wolf
