#include "core/scenes/stage.h"

#include "core/kinds/font/font_product.h"
#include "core/model/playhead.h"

#include <algorithm>

namespace wolf {
namespace {

Actor actorOf(const SceneItem& item, const Figure& figure, const QString& sceneEffect, const SceneArt& art,
              const Renderer& renderer) {
    Actor actor{item, figure, &renderer};
    if (item.text)
        actor.figure.art.reset(); // Its font may name a sprite by mistake.
    if (!actor.figure.art && !actor.font())
        return actor;
    if (const int variant = figure.symbol.rendition.variant; variant >= 0) {
        const EffectColours& exported = figure.art->variants[variant];
        actor.variant = art.effectOf(exported.name, figure).value_or(exported).steps.front();
    }
    actor.effect = art.effectOf(item.effect.isEmpty() ? sceneEffect : item.effect, figure);
    return actor;
}

Overhang overhangInCell(const Stage& stage, const Actor& actor, Point cell) {
    const Clip* clip = actor.figure.clip();
    return stage.renderer->overhangOf(stage.device.screen, actor.placedSpriteAt(cell),
                                      clip ? clip->timedSteps : std::vector{actor.frameAt(cell, 0)});
}

void submitCommands(Stage& stage, int number) {
    const Actor& actor = stage.actors[number];
    const Size grid = actor.figure.art ? actor.item.grid() : Size{};
    const bool culls = stage.renderer->culls();
    const int most = stage.mostCommands();
    for (int place = 0; place < grid.width * grid.height; ++place) {
        const Point cell{place % grid.width, place / grid.width};
        if (!actor.draws(cell))
            continue;
        if (culls && !meetsScreen(actor.areaAt(cell), stage.device.screen)) {
            if (std::ssize(stage.commands) < Stage::mostDraws) // It can still be picked.
                stage.commands.push_back({number, cell});
        } else if (++stage.commandCount <= most) {
            stage.commands.push_back({number, cell, overhangInCell(stage, actor, cell)});
        } else if (stage.firstDropped < 0) {
            stage.firstDropped = number;
        }
    }
}

} // namespace

Point Actor::step() const {
    const Size size = rotatedSize(figure.art->size, item.rotation);
    return item.step.value_or(Point{size.width, size.height});
}

PlacedSprite Actor::placedSpriteAt(Point cell) const {
    return {*figure.art,
            {item.at.x + cell.x * step().x, item.at.y + cell.y * step().y},
            item.rotation,
            figure.symbol.rendition.mirrored};
}

Rect Actor::areaAt(Point cell) const {
    return renderer->areaOf(placedSpriteAt(cell));
}

Rect Actor::bounds() const {
    if (font()) {
        // Also a text with no letters can be picked.
        const Rect box = font()->boxOf(*item.text);
        return {item.at.x + box.x, item.at.y, std::max(box.width, 1),
                std::max(box.height, font()->layout().lineHeight)};
    }
    const Rect first = areaAt({});
    const Rect last = areaAt({std::max(0, item.grid().width - 1), std::max(0, item.grid().height - 1)});
    return {std::min(first.x, last.x), std::min(first.y, last.y), std::abs(last.x - first.x) + first.width,
            std::abs(last.y - first.y) + first.height};
}

bool Actor::draws(Point cell) const {
    if (!figure.hasTiles())
        return !item.floor;
    return item.tileAt(cell) != Floor::noTile && item.tileAt(cell) < std::ssize(figure.art->imageOfFrame);
}

int Actor::frameAt(Point cell, std::int64_t tick) const {
    if (const Clip* clip = figure.clip())
        return clip->timedSteps[advanced({}, *clip, tick, clip->looping).step];
    return figure.hasTiles() ? item.tileAt(cell) : 0;
}

const DeviceColours& Actor::coloursAt(int frame, std::int64_t tick) const {
    if (effect)
        return effect->atTick(tick);
    return variant ? *variant : figure.art->coloursOf(frame);
}

PlayLength Stage::playLength() const {
    PlayLength length(device);
    if (map)
        map->addTo(length, device);
    for (const Actor& actor : actors) {
        if (const Clip* clip = actor.figure.clip())
            length.add(*clip);
        if (actor.effect)
            length.add(*actor.effect);
    }
    return length;
}

std::optional<DrawCommand> Stage::commandAt(Point pixel, std::int64_t tick) const {
    for (int actor = static_cast<int>(actors.size()) - 1; actor >= 0; --actor) {
        if (actors[actor].font() && actors[actor].bounds().contains(pixel))
            return DrawCommand{actor};
    }
    for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
        const Actor& actor = actors[command->actor];
        if (!actor.areaAt(command->cell).contains(pixel))
            continue;
        PlacedSprite sprite = actor.placedSpriteAt(command->cell);
        sprite.position = {sprite.position.x - pixel.x, sprite.position.y - pixel.y};
        const int frame = actor.frameAt(command->cell, tick);
        const Renderer& clipping = device.target->renderer(true);
        if (clipping.drawnAlone({1, 1}, sprite, frame, actor.coloursAt(frame, tick)).pixels.front().visible())
            return *command;
    }
    return std::nullopt;
}

Stage stageScene(const Scene& scene, const SceneArt& art, bool engineClips) {
    Stage stage{art.project().device, &art.project().target().renderer(engineClips), pack(scene.backdrop)};
    if (!scene.map.isEmpty())
        stage.map = stagedMapOf(art.figureOf(scene.map), scene.camera,
                                scene.mapEffect.isEmpty() ? scene.effect : scene.mapEffect);
    QHash<QString, Figure> figures;
    for (const SceneItem& item : scene.items) {
        if (!figures.contains(item.sprite))
            figures.insert(item.sprite, item.sprite.isEmpty() ? Figure() : art.figureOf(item.sprite));
        stage.actors.push_back(actorOf(item, figures[item.sprite], scene.effect, art, *stage.renderer));
        submitCommands(stage, static_cast<int>(stage.actors.size()) - 1);
    }
    return stage;
}

FrameBuffer renderStage(const Stage& stage, std::int64_t tick) {
    FrameBuffer buffer(stage.device.screen, stage.backdrop);
    if (stage.map)
        stage.map->draw(buffer, stage.device, tick, false);
    for (const DrawCommand& command : stage.commands) {
        const Actor& actor = stage.actors[command.actor];
        const int frame = actor.frameAt(command.cell, tick);
        stage.renderer->draw(buffer, actor.placedSpriteAt(command.cell), frame, actor.coloursAt(frame, tick));
    }
    if (stage.map)
        stage.map->draw(buffer, stage.device, tick, true);
    for (const Actor& actor : stage.actors) {
        if (const FontProduct* font = actor.font()) {
            font->draw(buffer.pixels, buffer.size, actor.item.at, *actor.item.text,
                       actor.effect ? &actor.effect->atTick(tick) : nullptr);
        }
    }
    return buffer;
}

} // namespace wolf
