// Scrolls a map behind one sprite for 64 frames, for callgrind to count. Its argument is the map's place in LEVELS.
#include "GeneratedAssets/WE_Assets.hpp"
#include "GeneratedAssets/wa_map_view.hpp"
#include "GeneratedAssets/wa_wolfengine.hpp"

#include <array>
#include <cstdlib>

#ifndef LEVELS
#define LEVELS &Assets::LEVELS_MEADOW // the sample's
#endif

namespace {

const wa_map* const levels[] = {LEVELS};
wa::MapView view;

struct Display : DisplayDriver {
    void initialize() override {
        screenWidth = 128;
        screenHeight = 160;
    }

    void flush(const uint16_t*, int, int, int, int) override {}
} display;

struct Walker : GameObject {
    std::array<uint8_t, 256> pixels;
    Sprite sprite{pixels.data(), PALETTE_GRAYSCALE, 16, 16, 8, 8};
    wa::ClippedRenderer renderer{this, &sprite};
    int frame = 0;

    Walker() { pixels.fill(5); }

    /// From one corner of the map to the other.
    void Update() override {
        const wa_rect bounds = wa_map_bounds(view.map());
        const int x = bounds.x + (bounds.w - 1) * frame / 63;
        const int y = bounds.y + (bounds.h - 1) * frame / 63;
        transform.position = {static_cast<float>(x), static_cast<float>(y)};
        view.lookAt(transform.position);
        if (++frame == 64)
            Engine().RequestQuit();
    }
};

} // namespace

DisplayDriver* GetDriver() {
    return &display;
}

int main(int, char** arguments) {
    Engine().StartEngine();
    view.setMap(levels[std::atoi(arguments[1])]);
    GameObject::Create<Walker>();
    const UIElementRef elements[] = {view};
    UI().setElements(elements);
    Engine().StartGame();
}
