// Wolf Trail in a window. The game itself is in game.cpp and drawing.cpp.
#include "../drawing.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>

namespace {

constexpr int zoom = 4;

unsigned buttonOf(SDL_Keycode key) {
    switch (key) {
    case SDLK_LEFT:
        return game::ButtonLeft;
    case SDLK_RIGHT:
        return game::ButtonRight;
    case SDLK_UP:
        return game::ButtonUp;
    case SDLK_DOWN:
        return game::ButtonDown;
    case SDLK_a:
    case SDLK_SPACE:
    case SDLK_RETURN:
        return game::ButtonA;
    default:
        return 0;
    }
}

void play(SDL_Renderer* renderer, SDL_Texture* texture) {
    static uint16_t pixels[game::screenWidth * game::screenHeight];
    const wa_canvas canvas = {pixels, 0, 0, game::screenWidth, game::screenHeight, false};
    for (unsigned held = 0;; SDL_Delay(4)) {
        unsigned tapped = 0; // A key may go down and up again within one frame.
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
                return;
            if (event.type == SDL_KEYDOWN)
                held |= buttonOf(event.key.keysym.sym);
            if (event.type == SDL_KEYUP)
                held &= ~buttonOf(event.key.keysym.sym);
            tapped |= held;
        }
        game::update(SDL_GetTicks(), held | tapped);
        drawGame(&canvas);
        SDL_UpdateTexture(texture, nullptr, pixels, game::screenWidth * sizeof(uint16_t));
        SDL_RenderClear(renderer);
        SDL_RenderCopy(renderer, texture, nullptr, nullptr);
        SDL_RenderPresent(renderer);
    }
}

} // namespace

int main() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(game::screenWidth * zoom, game::screenHeight * zoom, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer) != 0) {
        std::fprintf(stderr, "The game cannot open its window: %s\n", SDL_GetError());
        return 1;
    }
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) { // SDL would play on unseen.
        std::fprintf(stderr, "The game cannot open its window: there is no display.\n");
        return 1;
    }
    SDL_SetWindowTitle(window, "Wolf Trail: arrows walk, A jumps, Esc quits");
    SDL_RenderSetLogicalSize(renderer, game::screenWidth, game::screenHeight);
    SDL_RenderSetIntegerScale(renderer, SDL_TRUE);
    play(renderer, SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB565, SDL_TEXTUREACCESS_STREAMING, game::screenWidth,
                                     game::screenHeight));
    SDL_Quit();
    return 0;
}
