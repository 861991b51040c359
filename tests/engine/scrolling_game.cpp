// A game whose sprites cross every edge at every rotation, under a fade. It compares each frame that reaches the
// display with one that it works out pixel by pixel. With any argument, the display takes swapped bytes.
#include "wa_wolfengine.hpp"

#include <cstdio>
#include <deque>
#include <limits>
#include <mutex>
#include <random>
#include <vector>

namespace {

constexpr int screenWidth = 128;
constexpr int screenHeight = 160;
constexpr int frameCount = 500;

using Frame = std::vector<uint16_t>;

int between(int least, int most) {
    static std::mt19937 chance(565);
    return least + static_cast<int>(chance() % static_cast<unsigned>(most - least + 1));
}

template <class Value>
std::vector<Value> randomValues(int count, int most) {
    std::vector<Value> values(count);
    for (Value& value : values)
        value = static_cast<Value>(between(0, most));
    return values;
}

class Display : public DisplayDriver {
public:
    int frames = 0;
    int wrongFrames = 0;

    void initialize() override {
        screenWidth = ::screenWidth;
        screenHeight = ::screenHeight;
    }

    void expect(Frame frame) {
        for (uint16_t& pixel : frame)
            pixel = requiresByteSwap ? wa_swap_bytes(pixel) : pixel;
        const std::lock_guard lock(m_mutex);
        m_expected.push_back(std::move(frame));
    }

    /// With two cores, the engine calls this on another thread.
    void flush(const uint16_t* frame, int, int, int, int) override {
        const std::lock_guard lock(m_mutex);
        if (++frames <= frameCount)
            wrongFrames += std::equal(m_expected.front().begin(), m_expected.front().end(), frame) ? 0 : 1;
        m_expected.pop_front();
        if (frames == frameCount)
            Engine().RequestQuit();
    }

private:
    std::mutex m_mutex;
    std::deque<Frame> m_expected;
};

struct Art {
    explicit Art(int longestSide) {
        sprite.width = static_cast<uint8_t>(between(1, longestSide));
        sprite.height = static_cast<uint8_t>(between(1, longestSide));
        sprite.anchorX = static_cast<uint8_t>(between(0, sprite.width - 1));
        sprite.anchorY = static_cast<uint8_t>(between(0, sprite.height - 1));
        pixels = randomValues<uint8_t>(sprite.width * sprite.height, 31);
        sprite.pixels = pixels.data();
        sprite.palette = palette.data();
    }

    Frame palette = randomValues<uint16_t>(32, 0xFFFF);
    std::vector<uint8_t> pixels;
    Sprite sprite{};
};

/// The engine's own renderer gets the same calls, but stays hidden. It says which sprite and palette are due.
struct Actor : GameObject {
    static constexpr uint8_t sequence[] = {0, 1, 0xFF};
    Art small{30};
    Art large{between(0, 5) == 0 ? 255 : 96};
    const Sprite* sprites[2] = {&small.sprite, &large.sprite};
    WE_AnimationRaw raw{sprites, sequence};
    WE_Animation animation{&raw, static_cast<uint8_t>(between(1, 9)), true};
    Frame flash = randomValues<uint16_t>(32, 0xFFFF);
    RenderLayer layer = static_cast<RenderLayer>(between(1, 2));

    wa::ClippedRenderer renderer{this, nullptr, layer};
    Animator animator{renderer.forAnimator(), &animation};
    SpriteRenderer twin{this, nullptr};
    Animator twinAnimator{&twin, &animation};
    bool visible = true;
    int sortKey = 0; ///< 0: none

    void Update() override {
        constexpr float odd[] = {1e30f, -65536, 65536, std::numeric_limits<float>::quiet_NaN()};
        transform.position = {static_cast<float>(between(-600, 600)) / 4, static_cast<float>(between(-700, 700)) / 4};
        if (between(0, 30) == 0)
            (between(0, 1) == 0 ? transform.position.x : transform.position.y) = odd[between(0, 3)];
        twin.setVisible(false);
        twin.setRotation(static_cast<Rotation>(between(0, 3)));
        renderer.setRotation(twin.getRotation());
        visible = between(0, 15) != 0;
        renderer.setVisible(visible);
        sortKey = between(0, 3) == 0 ? between(-50, 300) : 0;
        if (sortKey != 0)
            renderer.setSortKey(static_cast<int16_t>(sortKey));
        else
            renderer.clearSortKey();

        const int event = between(0, 20);
        if (event < 6) {
            renderer.setPaletteOverrideForTicks(event, flash.data());
            twin.setPaletteOverrideForTicks(event, flash.data());
        } else if (event < 8) {
            renderer.setPaletteOverride(event == 6 ? flash.data() : nullptr);
            twin.setPaletteOverride(event == 6 ? flash.data() : nullptr);
        }
    }
};

/// An actor on the screen, by the engine's rules for each rotation.
struct Placed {
    explicit Placed(const Actor& actor, Vec2 position)
        : sprite(actor.twin.getSprite()), turns(static_cast<int>(actor.twin.getRotation())),
          palette(actor.twin.hasPaletteOverride() ? actor.twin.getPaletteOverride() : sprite->palette) {
        const int before[] = {sprite->anchorX, sprite->anchorY, sprite->width - 1 - sprite->anchorX,
                              sprite->height - 1 - sprite->anchorY};
        left = static_cast<int>(std::floor(position.x)) - before[turns];
        top = static_cast<int>(std::floor(position.y)) - before[(turns + 1) % 4];
        order = static_cast<int>(actor.layer) * 256 + std::clamp(actor.sortKey != 0 ? actor.sortKey : top, 0, 255);
    }

    /// Returns whether any of the sprite's rectangle is on the screen.
    bool paint(Frame& frame) const {
        const int width = sprite->width;
        const int height = sprite->height;
        const int right = std::min(left + (turns % 2 == 0 ? width : height), screenWidth);
        const int bottom = std::min(top + (turns % 2 == 0 ? height : width), screenHeight);
        bool onScreen = false;
        for (int y = std::max(top, 0); y < bottom; ++y) {
            for (int x = std::max(left, 0); x < right; ++x) {
                const int rows[] = {y - top, height - 1 - (x - left), height - 1 - (y - top), x - left};
                const int columns[] = {x - left, y - top, width - 1 - (x - left), width - 1 - (y - top)};
                const uint8_t slot = sprite->pixels[rows[turns] * width + columns[turns]];
                if (slot != 0 && palette[slot] != 0)
                    frame[y * screenWidth + x] = palette[slot];
                onScreen = true;
            }
        }
        return onScreen;
    }

    const Sprite* sprite;
    int turns;
    const uint16_t* palette;
    int left = 0;
    int top = 0;
    int order = 0;
};

Display display;

/// Its turn comes after the sprites are drawn and before the fade. It then sets the fade, and works out the frame.
struct Referee : BaseUIElement {
    std::vector<const Actor*> actors;
    wa::ScreenFade fade;
    int wrongCounts = 0;
    int wrongUiPalettes = 0;

    void draw(UIManager&, int16_t, int16_t) override {
        std::vector<Placed> placed;
        for (const Actor* actor : actors) {
            const Vec2 position = MainCamera().worldToScreen(actor->transform.position);
            if (actor->visible && std::fabs(position.x) < 1e6f && std::fabs(position.y) < 1e6f)
                placed.emplace_back(*actor, position);
        }
        std::ranges::stable_sort(placed, {}, &Placed::order);
        Frame frame(screenWidth * screenHeight);
        int onScreen = 0;
        for (const Placed& sprite : placed)
            onScreen += sprite.paint(frame) ? 1 : 0;
        wrongCounts += RenderSys().getDiagnostics().commandsExecuted == onScreen ? 0 : 1;

        const auto colour = static_cast<uint16_t>(between(0, 0xFFFF));
        const auto amount = static_cast<uint8_t>(between(0, 2) == 0 ? between(0, 255) : 0);
        const auto faded = [&](Frame pixels) {
            const wa_canvas canvas = {pixels.data(), 0, 0, static_cast<int>(pixels.size()), 1, false};
            wa_tint(&canvas, colour, amount);
            return pixels;
        };
        fade.set(colour, amount);
        const Frame uiColours = faded(Frame(PALETTE_GRAYSCALE, PALETTE_GRAYSCALE + 32));
        wrongUiPalettes += std::equal(uiColours.begin(), uiColours.end(), fade.uiPalette()) ? 0 : 1;
        display.expect(faded(frame));
        MainCamera().setPosition({static_cast<float>(between(-80, 80)) / 4, static_cast<float>(between(-20, 20))});
    }
};

} // namespace

DisplayDriver* GetDriver() {
    return &display;
}

int main(int count, char**) {
    display.requiresByteSwap = count > 1;
    Engine().StartEngine();
    Referee referee;
    for (int actor = 0; actor < 12; ++actor)
        referee.actors.push_back(GameObject::Create<Actor>());
    const UIElementRef elements[] = {referee, referee.fade};
    UI().setElements(elements);
    Engine().StartGame();
    std::printf("%d frames; wrong: %d frames, %d counts of commands, %d UI palettes\n",
                std::min(display.frames, frameCount), display.wrongFrames, referee.wrongCounts,
                referee.wrongUiPalettes);
}
