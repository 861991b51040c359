// The test has the compiler include this before the example's own code. In place of a person, it taps Space on the
// title, prints the colour of the top left pixel then and a second later, and presses Esc. Each frame moves the
// clock by 50 ms, so the machine's speed does not matter.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>

#include <cstdio>
#include <initializer_list>

static Uint32 framesShown = 0;

static inline void tap(SDL_Keycode key) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event = {};
        event.type = type;
        event.key.keysym.sym = key;
        SDL_PushEvent(&event);
    }
}

static inline void playAndPresent(SDL_Renderer* renderer) {
    if (++framesShown % 20 == 0) {
        const SDL_Rect corner = {0, 0, 1, 1};
        Uint16 colour = 0;
        SDL_RenderReadPixels(renderer, &corner, SDL_PIXELFORMAT_RGB565, &colour, sizeof colour);
        std::printf("<%d>", colour);
        tap(framesShown == 20 ? SDLK_SPACE : SDLK_ESCAPE);
    }
    SDL_RenderPresent(renderer);
}

#define SDL_GetTicks() (framesShown * 50)
#define SDL_RenderPresent playAndPresent
