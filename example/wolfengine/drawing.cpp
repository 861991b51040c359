// Wolf Trail on WolfEngine. Each tick gives the controller to the rules in game.cpp, and then shows their state.
#include "drawing.h"
#include "game.h"

#include "GeneratedAssets/palettes/WE_Palette_Forest.hpp"
#include "GeneratedAssets/wa_map_view.hpp"
#include "GeneratedAssets/wa_text_element.hpp"
#include "GeneratedAssets/wa_wolfengine.hpp"

namespace {

using game::hero, game::screen;

unsigned heldButtons() {
    const Controller* pad = Input().getController(0);
    const float x = pad->getAxis(JoyAxis::X), y = pad->getAxis(JoyAxis::Y);
    return (x < -0.5f) * game::ButtonLeft | (x > 0.5f) * game::ButtonRight | (y < -0.5f) * game::ButtonUp |
           (y > 0.5f) * game::ButtonDown | pad->getButton<Button::A>() * game::ButtonA;
}

/// A sprite in the level. The lower it stands, the later it is drawn.
struct Figure : GameObject {
    wa::ClippedRenderer look{this, nullptr};

    void stand(int x, int y, int lift) {
        transform.position = {float(x), float(y - lift)};
        look.setSortKey(int16_t(MainCamera().worldToScreen({float(x), float(y)}).y));
    }

    void show(const game::Thing& thing) {
        look.setSprite(screen == game::Playing ? thing.image : nullptr);
        look.setPaletteOverride(thing.dying ? Assets::Effects::ENEMIES_SLIME_HIT : nullptr);
        stand(thing.x, thing.y, game::liftOf(thing));
    }
};

struct Cub : Figure {
    const WE_Animation* clip = &Assets::Timed::WOLF_CUB_IDLE;
    Animator animator{look.forAnimator(), clip};

    void showHero() {
        const WE_Animation* next = hero.dx < 0   ? &Assets::Timed::WOLF_CUB_WALK_SIDE_MIRRORED
                                   : hero.dx > 0 ? &Assets::Timed::WOLF_CUB_WALK_SIDE
                                   : hero.dy < 0 ? &Assets::Timed::WOLF_CUB_WALK_UP
                                   : hero.dy > 0 ? &Assets::Timed::WOLF_CUB_WALK_DOWN
                                                 : &Assets::Timed::WOLF_CUB_IDLE;
        if (next != clip)
            animator.setAnimation(next);
        clip = next;
        look.setVisible(screen == game::Playing && hero.blinking % 10 < 5);
        stand(hero.x, hero.y, game::heroLift());
    }
};

/// A sprite that keeps its place on the screen, before all figures.
struct Sticker : GameObject {
    wa::ClippedRenderer look{this, nullptr, RenderLayer::FX};

    void show(const Sprite* sprite, int x, int y) {
        const Vec2 origin = MainCamera().worldToScreen({0, 0});
        transform.position = {float(x) - origin.x, float(y) - origin.y};
        look.setSprite(sprite);
    }
};

struct Line : wa::Text {
    Line(int16_t top, unsigned align) : wa::Text(&Assets::FONTS_SMALL, 4, top) {
        style = {PALETTE_FOREST[PL_FO_Cream], game::screenWidth - 8, align, 0, nullptr};
    }
};

struct WolfTrail : GameObject {
    wa::MapView view{art::meadow};
    Line score{5, WA_ALIGN_RIGHT}, result{116, WA_ALIGN_CENTRE}, total{128, WA_ALIGN_CENTRE},
        hint{147, WA_ALIGN_CENTRE};
    wa::ScreenFade fade;
    Figure* figures[game::maxThings];
    Cub* cub = Create<Cub>();
    Sticker* hearts[game::maxHearts];
    Sticker* picture = Create<Sticker>();

    WolfTrail() {
        std::ranges::generate(figures, Create<Figure>);
        std::ranges::generate(hearts, Create<Sticker>);
        view.setBackground(PALETTE_FOREST[PL_FO_DeepShade]);
        view.setEffect(&Assets::Effects::LEVELS_MEADOW_WATER);
        const UIElementRef elements[] = {view, score, result, total, hint, fade};
        UI().setElements(elements);
    }

    void Update() override {
        game::update(uint32_t(WETime::now()), heldButtons());
        if (screen == game::Playing)
            view.lookAt({float(hero.x), float(hero.y)});
        else // Beside the map, only the background shows.
            MainCamera().setPosition({-game::screenWidth, 0});
        showSprites();
        showText();
        fade.set(PALETTE_FOREST[PL_FO_Outline], game::fade());
    }

    void showSprites() {
        cub->showHero();
        for (int i = 0; i < game::maxThings; ++i)
            figures[i]->show(game::things[i]);
        for (int i = 0; i < game::maxHearts; ++i) {
            const bool shown = screen == game::Playing && i < hero.hearts;
            hearts[i]->show(shown ? &Assets::UI_HEART : nullptr, 10 + i * Assets::UI_HEART.width, 9);
        }
        picture->look.setVisible(screen != game::Playing);
        if (screen == game::Title)
            picture->show(&Assets::TITLE, 0, 0);
        else
            picture->show(screen == game::Won ? &Assets::SCENES_MOONRISE : &Assets::ENEMIES_GHOST,
                          game::screenWidth / 2, 60);
    }

    void showText() {
        for (Line* line : {&score, &result, &total, &hint})
            line->setText("");
        if (screen == game::Playing) {
            score.print("%d", game::score);
            hint.print(game::coinsLeft ? "Coins to find: %d" : "Now open the chest!", game::coinsLeft);
        } else if (game::now % 1000 < 700) {
            hint.setText(screen == game::Title ? "Press A to start" : "Press A");
        }
        if (screen == game::Won || screen == game::Lost) {
            result.setText(screen == game::Won ? "You win!" : "Game over");
            total.print("Score: %d", game::score);
        }
    }
};

} // namespace

void startWolfTrail() {
    GameObject::Create<WolfTrail>();
}
