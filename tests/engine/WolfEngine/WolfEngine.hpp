#pragma once

// A stand-in for WolfEngine's main header: what wa_wolfengine.hpp and a small game need of it. It keeps the engine's
// order of work and its two frame buffers. Where the engine would draw a sprite's pixel off the screen, it aborts.

#include "WolfEngine/Graphics/AnimationSystem/WE_Animation.hpp"
#include "WolfEngine/Graphics/ColorPalettes/WE_Palette_Grayscale.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

inline constexpr struct {
    struct {
        bool spriteSystemEnabled = true;
    } render;
} Settings;

enum class Rotation : uint8_t { R0, R90, R180, R270 };
enum class RenderLayer : uint8_t { BackGround, World, Default, Player, FX };
enum class DrawCommandType : uint8_t { Sprite };

struct Vec2 {
    float x = 0;
    float y = 0;
};

struct WETime {
    static constexpr float DELTA_TIME = 0.033333f;
    static inline int64_t nowMs = 0;
    static int64_t now() { return nowMs; }
};

class Timer {
public:
    void start() { m_startMs = WETime::nowMs; }
    void stop() { m_startMs = -1; }
    bool isActive() const { return m_startMs >= 0; }
    bool elapsed(int64_t ms) const { return isActive() && WETime::nowMs - m_startMs >= ms; }

private:
    int64_t m_startMs = -1;
};

struct DrawCommand {
    DrawCommandType type;
    uint8_t flags;
    int16_t x;
    int16_t y;
    uint16_t sortKey;
    struct {
        const uint8_t* pixels;
        const uint16_t* palette;
        uint8_t width;
        uint8_t height;
    } sprite;
};

constexpr uint8_t cmdSetRotation(uint8_t, Rotation rotation) {
    return static_cast<uint8_t>(rotation);
}

constexpr uint16_t cmdMakeSortKey(RenderLayer layer, uint8_t depth) {
    return static_cast<uint16_t>(static_cast<int>(layer) * 256 + depth);
}

struct DisplayDriver {
    uint8_t screenWidth = 0;
    uint8_t screenHeight = 0;
    bool requiresByteSwap = false;

    virtual ~DisplayDriver() = default;
    virtual void initialize() = 0;
    virtual void flush(const uint16_t* frame, int left, int top, int right, int bottom) = 0;
};

/// The game defines it.
DisplayDriver* GetDriver();

class Renderer {
public:
    static constexpr int SCREEN_WIDTH = 128;
    static constexpr int SCREEN_HEIGHT = 160;

    struct Diagnostics {
        uint16_t commandsExecuted = 0;
    };

    uint16_t* getCanvas() { return m_frames[m_back]; }
    const Diagnostics& getDiagnostics() const { return m_diagnostics; }
    void submitDrawCommand(const DrawCommand& command) { m_commands.push_back(command); }

private:
    friend class WolfEngine;

    void drawWorld() {
        m_back = 1 - m_back;
        std::ranges::fill(m_frames[m_back], uint16_t{0});
        std::ranges::stable_sort(m_commands, {}, &DrawCommand::sortKey);
        for (const DrawCommand& command : m_commands)
            drawSprite(command);
        m_diagnostics.commandsExecuted = static_cast<uint16_t>(m_commands.size());
        m_commands.clear();
    }

    void drawSprite(const DrawCommand& command) {
        const int width = command.sprite.width;
        const int height = command.sprite.height;
        for (int at = 0; at < width * height; ++at) {
            const int column = at % width;
            const int row = at / width;
            const int across[] = {column, height - 1 - row, width - 1 - column, row};
            const int down[] = {row, column, height - 1 - row, width - 1 - column};
            const int x = command.x + across[command.flags];
            const int y = command.y + down[command.flags];
            if (x < 0 || y < 0 || x >= SCREEN_WIDTH || y >= SCREEN_HEIGHT)
                std::abort();
            const uint8_t slot = command.sprite.pixels[at];
            const uint16_t colour = slot == 0 ? uint16_t{0} : command.sprite.palette[slot];
            if (colour != 0) {
                getCanvas()[y * SCREEN_WIDTH + x] =
                    GetDriver()->requiresByteSwap ? static_cast<uint16_t>(colour << 8 | colour >> 8) : colour;
            }
        }
    }

    std::vector<DrawCommand> m_commands;
    Diagnostics m_diagnostics;
    uint16_t m_frames[2][SCREEN_WIDTH * SCREEN_HEIGHT] = {};
    int m_back = 0;
};

class Camera {
public:
    void setPosition(Vec2 position) { m_position = position; }
    Vec2 worldToScreen(Vec2 world) const { return {world.x - m_position.x + 64, world.y - m_position.y + 80}; }

private:
    Vec2 m_position;
};

class Component {
public:
    virtual ~Component() = default;

private:
    friend class WolfEngine;
    virtual void tick() {}
    virtual void preRenderTick() {}
};

class GameObject {
public:
    struct {
        Vec2 position;
    } transform;

    template <class Object>
    static Object* Create();

    virtual ~GameObject() = default;
    virtual void Update() {}

    void registerComponent(Component* component) {
        if (m_components.size() < 4)
            m_components.push_back(component);
    }

private:
    friend class WolfEngine;
    std::vector<Component*> m_components;
};

/// It holds what the engine's holds and times its override alike, but it draws nothing.
class SpriteRenderer : public Component {
public:
    SpriteRenderer(GameObject* owner, const Sprite* sprite, RenderLayer layer = RenderLayer::Default)
        : m_owner(owner), m_sprite(sprite), m_layer(layer) {
        owner->registerComponent(this);
    }

    void setSprite(const Sprite* sprite) { m_sprite = sprite; }
    void setRotation(Rotation rotation) { m_rotation = rotation; }
    void setVisible(bool visible) { m_visible = visible; }
    const Sprite* getSprite() const { return m_sprite; }
    Rotation getRotation() const { return m_rotation; }
    bool isVisible() const { return m_visible; }
    uint8_t getLayer() const { return static_cast<uint8_t>(m_layer); }
    bool hasPaletteOverride() const { return m_override != nullptr; }
    const uint16_t* getPaletteOverride() const { return m_override; }

    void setPaletteOverride(const uint16_t* palette) {
        m_override = palette;
        m_timer.stop();
    }

    void setPaletteOverrideForTicks(uint32_t ticks, const uint16_t* palette) {
        m_override = ticks > 0 ? palette : nullptr;
        m_overrideMs = (int64_t{ticks} * 33'333 + 500) / 1000;
        m_timer.start();
    }

private:
    friend class Animator;

    void preRenderTick() override {
        if (m_timer.elapsed(m_overrideMs))
            setPaletteOverride(nullptr);
    }

    GameObject* m_owner;
    const Sprite* m_sprite;
    RenderLayer m_layer;
    Rotation m_rotation = Rotation::R0;
    bool m_visible = true;
    const uint16_t* m_override = nullptr;
    Timer m_timer;
    int64_t m_overrideMs = 0;
};

/// It always loops.
class Animator : public Component {
public:
    Animator(SpriteRenderer* renderer, const WE_Animation* animation) : m_renderer(renderer), m_animation(animation) {
        renderer->m_owner->registerComponent(this);
        show();
    }

    void setAnimation(const WE_Animation* animation) {
        m_animation = animation;
        m_step = 0;
        m_ticks = 0;
        show();
    }

private:
    void show() { m_renderer->setSprite(m_animation->raw->sprites[m_animation->raw->sequence[m_step]]); }

    void tick() override {
        if (++m_ticks % m_animation->frameDuration != 0)
            return;
        m_step = m_animation->raw->sequence[m_step + 1] == 0xFF ? 0 : m_step + 1;
        show();
    }

    SpriteRenderer* m_renderer;
    const WE_Animation* m_animation;
    int m_step = 0;
    int m_ticks = 0;
};

/// The engine has more buttons, but its settings wire only these.
enum class Button : uint8_t { A, B, C, D };
enum class JoyAxis : uint8_t { X, Y };

class Controller {
public:
    template <Button Which>
    bool getButton() const {
        return m_held == Which;
    }

    template <Button Which>
    bool getButtonDown() const {
        return m_held == Which && m_heldBefore != Which;
    }

    float getAxis(JoyAxis axis) const { return m_axes[static_cast<int>(axis)]; }
    void simulateJoystick(JoyAxis axis, float value) { m_axes[static_cast<int>(axis)] = value; }

    /// Not the engine's: a test calls it once a tick.
    void hold(std::optional<Button> button) { m_heldBefore = std::exchange(m_held, button); }

private:
    std::optional<Button> m_held;
    std::optional<Button> m_heldBefore;
    float m_axes[2] = {};
};

class InputManager {
public:
    Controller* getController(int index) { return index == 0 ? &m_controller : nullptr; }

private:
    Controller m_controller;
};

class UIManager;

enum class UIAnchor : uint8_t { TopLeft, Center = 4 };

class BaseUIElement {
public:
    int16_t x = 0;
    int16_t y = 0;
    UIAnchor anchor = UIAnchor::Center;

    virtual ~BaseUIElement() = default;
    virtual void draw(UIManager& manager, int16_t offsetX, int16_t offsetY) = 0;
    void show() { m_visible = true; }
    void hide() { m_visible = false; }

protected:
    static constexpr int SCREEN_WIDTH = Renderer::SCREEN_WIDTH;
    static constexpr int SCREEN_HEIGHT = Renderer::SCREEN_HEIGHT;
    UIManager* m_manager;
    bool m_visible = true;
};

using UIElementRef = std::reference_wrapper<BaseUIElement>;

class UIManager {
public:
    template <size_t Count>
    void setElements(const UIElementRef (&elements)[Count]) {
        m_elements.assign(elements, elements + Count);
    }

private:
    friend class WolfEngine;
    std::vector<UIElementRef> m_elements;
};

class WolfEngine {
public:
    void StartEngine() { GetDriver()->initialize(); }
    void RequestQuit() { m_running = false; }

    void StartGame() {
        for (m_running = true; m_running; WETime::nowMs += 34) {
            for (const auto& object : objects)
                object->Update();
            forEachComponent(&Component::tick);
            forEachComponent(&Component::preRenderTick);
            renderer.drawWorld();
            for (BaseUIElement& element : ui.m_elements)
                element.draw(ui, 0, 0);
            GetDriver()->flush(renderer.getCanvas(), 0, 0, Renderer::SCREEN_WIDTH, Renderer::SCREEN_HEIGHT);
        }
    }

    Renderer renderer;
    Camera camera;
    UIManager ui;
    InputManager input;
    std::vector<std::unique_ptr<GameObject>> objects;

private:
    void forEachComponent(void (Component::*call)()) {
        for (const auto& object : objects) {
            for (Component* component : object->m_components)
                (component->*call)();
        }
    }

    bool m_running = false;
};

inline WolfEngine& Engine() {
    static WolfEngine engine;
    return engine;
}

inline Renderer& RenderSys() {
    return Engine().renderer;
}

inline Camera& MainCamera() {
    return Engine().camera;
}

inline InputManager& Input() {
    return Engine().input;
}

inline UIManager& UI() {
    return Engine().ui;
}

template <class Object>
Object* GameObject::Create() {
    return static_cast<Object*>(Engine().objects.emplace_back(std::make_unique<Object>()).get());
}
