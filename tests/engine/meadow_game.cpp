// The sample project's cub walks through its meadow, and is stopped by bushes and water. The game holds no data of its
// own. It compares each frame that reaches the display with the map drawn plainly, under the cub. With any argument,
// the display takes swapped bytes.
#include "GeneratedAssets/WE_Assets.hpp"
#include "GeneratedAssets/wa_map_view.hpp"
#include "GeneratedAssets/wa_wolfengine.hpp"

#include <cstdio>
#include <deque>
#include <mutex>
#include <vector>

namespace {

constexpr int screenWidth = 128;
constexpr int screenHeight = 160;

struct Leg {
    int x, y, ticks;
};

/// Each leg but the third and the fifth lasts long enough to end at a wall.
constexpr Leg route[] = {{-1, 0, 60}, {0, -1, 90}, {0, 1, 56}, {1, 0, 130}, {0, 1, 45}, {1, 0, 260}};

static_assert(Renderer::SCREEN_WIDTH == screenWidth && Renderer::SCREEN_HEIGHT == screenHeight);

using Frame = std::vector<uint16_t>;

wa::MapView view(&Assets::LEVELS_MEADOW);

class Display : public DisplayDriver {
public:
    int frames = 0;
    int wrongFrames = 0;

    void initialize() override {
        screenWidth = ::screenWidth;
        screenHeight = ::screenHeight;
    }

    void expect(Frame frame) {
        const std::lock_guard lock(m_mutex);
        m_expected.push_back(std::move(frame));
    }

    /// With two cores, the engine calls this on another thread.
    void flush(const uint16_t* frame, int, int, int, int) override {
        const std::lock_guard lock(m_mutex);
        ++frames;
        wrongFrames += std::equal(m_expected.front().begin(), m_expected.front().end(), frame) ? 0 : 1;
        m_expected.pop_front();
    }

private:
    std::mutex m_mutex;
    std::deque<Frame> m_expected;
};

Display display;

struct Cub : GameObject {
    wa::ClippedRenderer renderer{this, Assets::WOLF_CUB_IDLE.sprites[0]};
    size_t leg = 0;
    int ticks = 0;

    void Update() override {
        if (leg == std::size(route))
            return Engine().RequestQuit();
        const int x = static_cast<int>(transform.position.x) + route[leg].x;
        const int y = static_cast<int>(transform.position.y) + route[leg].y;
        if (!wa_map_touches(view.map(), x - 4, y - 3, 8, 4, MAP_FLAG_SOLID | MAP_FLAG_WATER))
            transform.position = {static_cast<float>(x), static_cast<float>(y)};
        view.lookAt(transform.position);
        if (++ticks < route[leg].ticks)
            return;
        std::printf("%.0f,%.0f ", transform.position.x, transform.position.y);
        ticks = 0;
        ++leg;
    }
};

/// Its turn comes before the map's, when the frame holds only the sprites.
struct Referee : BaseUIElement {
    int64_t nightFell = 0;
    int mostCommands = 0;
    int gaps = 0; ///< pixels that the map left empty

    void draw(UIManager&, int16_t, int16_t) override {
        Frame frame(screenWidth * screenHeight);
        const wa_canvas canvas = {frame.data(), 0, 0, screenWidth, screenHeight, display.requiresByteSwap};
        const Vec2 origin = MainCamera().worldToScreen({0, 0});
        const auto ms = static_cast<uint32_t>(WETime::now() - nightFell);
        wa_draw_map_layers(&canvas, view.map(), -static_cast<int>(origin.x), -static_cast<int>(origin.y), 0, WA_BACK,
                           wa_map_colours(&Assets::Effects::LEVELS_MEADOW_NIGHT, ms));
        gaps += static_cast<int>(std::count(frame.begin(), frame.end(), 0));
        for (size_t at = 0; at < frame.size(); ++at)
            frame[at] = RenderSys().getCanvas()[at] != 0 ? RenderSys().getCanvas()[at] : frame[at];
        display.expect(std::move(frame));
        mostCommands = std::max<int>(mostCommands, RenderSys().getDiagnostics().commandsExecuted);
    }
};

} // namespace

DisplayDriver* GetDriver() {
    return &display;
}

int main(int count, char**) {
    display.requiresByteSwap = count > 1;
    Engine().StartEngine();
    wa_object object;
    if (!wa_map_find(view.map(), MAP_CLASS_SPAWN, &object))
        return 1;
    GameObject::Create<Cub>()->transform.position = {static_cast<float>(object.x), static_cast<float>(object.y)};
    for (unsigned index = 0; wa_map_object(view.map(), index, &object); ++index) {
        if (object.type == MAP_CLASS_ENEMY)
            std::printf("%s:%d ", object.name, static_cast<int>(map_as_enemy(&object).speed));
    }
    Referee referee;
    referee.nightFell = WETime::now();
    view.setEffect(&Assets::Effects::LEVELS_MEADOW_NIGHT);
    const UIElementRef elements[] = {referee, view};
    UI().setElements(elements);
    Engine().StartGame();
    std::printf("| %s frames, %d wrong, %d gaps; %d draw command\n", display.frames > 600 ? "all" : "too few",
                display.wrongFrames, referee.gaps, referee.mostCommands);
}
