#pragma once

#include "tests/support/engine_checkout.h"
#include "tests/support/paths.h"

namespace wolf::test {

/// It holds B for 45 ticks and then A for 150, and prints how many pixels of each frame are lit, and how many white.
constexpr auto desktopMain = R"(#include "WolfEngine/WolfEngine.hpp"
#include <cstdio>

bool startBoard();

struct Window : DisplayDriver {
    struct { float brightness; } look{ .brightness = 3.0f };
    int ticks = 0;
    void initialize() override {}
    void flush(const uint16_t* frame, int, int, int width, int height) override {
        const uint16_t* end = frame + width * height;
        printf("%d %d\n", int(width * height - std::count(frame, end, 0)), int(std::count(frame, end, 0xFFFF)));
        Input().getController(0)->hold(++ticks <= 45 ? Button::B : Button::A);
        if (ticks > 195)
            Engine().RequestQuit();
    }
} window;

DisplayDriver* GetDriver() { return &window; }

int main() {
    if (!startBoard() || window.look.brightness != 1.0f)
        return 1;
    Engine().StartEngine();
    Engine().StartGame();
}
)";

/// It meets each fault of the engine's desktop build, and lies where that build does not look for sources.
constexpr auto desktopBoard = R"(#include "WolfEngine/Graphics/ColorPalettes/WE_Palettes.hpp"
#include "WolfEngine/Modules/SaveLoadSystem/WE_SaveManager.hpp"
#include "WolfEngine/Settings/WE_DisplaySelector.hpp"
#include "WolfEngine/Utilities/Debug/WE_Debug.hpp"
#include "driver/i2c_master.h"
#include "esp_lcd_st7735.h"
#include "esp_rom_sys.h"
#include "freertos/semphr.h"

static_assert(screen.width == 128 && screen.height == 160);
static_assert(GPIO_MODE_INPUT_OUTPUT_OD != 0 && ESP_ERR_INVALID_SIZE != ESP_OK);

bool startBoard() {
    esp_rom_delay_us(1);
    i2c_master_bus_config_t wiring = {I2C_NUM_0, 1, 2, I2C_CLK_SRC_DEFAULT, 3, {true}};
    i2c_master_bus_handle_t bus = nullptr;
    i2c_device_config_t chip = {I2C_ADDR_BIT_LEN_7, 0x20, 1000};
    i2c_master_dev_handle_t device = nullptr;
    uint8_t byte = 0;
    return xSemaphoreCreateMutex() && i2c_new_master_bus(&wiring, &bus) == ESP_OK &&
           i2c_master_bus_add_device(bus, &chip, &device) == ESP_OK && i2c_master_probe(bus, 0x20, 1) != ESP_OK &&
           i2c_master_transmit(device, &byte, 1, 1) != ESP_OK && i2c_master_receive(device, &byte, 1, 1) != ESP_OK &&
           i2c_master_transmit_receive(device, &byte, 1, &byte, 1, 1) != ESP_OK && i2c_del_master_bus(bus) == ESP_OK;
}
)";

/// A checkout around tests/engine, whose desktop build works only after `switch --desktop`.
inline std::map<QString, QByteArray> desktopCheckoutFiles() {
    std::map<QString, QByteArray> files = {
        {"desktop/CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\nproject(Desk "
                                   "CXX)\nadd_executable(WolfEngine_Desktop main_desktop.cpp)\n"
                                   "target_compile_definitions(WolfEngine_Desktop PRIVATE WE_DESKTOP_BUILD=1)\n"
                                   "target_include_directories(WolfEngine_Desktop PRIVATE stubs ../src \"" +
                                       sourcePath("tests/engine").toUtf8() + "\")\n"},
        {"desktop/main_desktop.cpp", desktopMain},
        {"desktop/stubs/esp_err.h", "#pragma once\nenum esp_err_t { ESP_OK, ESP_ERR_NOT_FOUND };\n"},
        {"desktop/stubs/esp_timer.h", "long esp_timer_get_time();\n"},
        {"desktop/stubs/driver/gpio.h", "enum { GPIO_MODE_INPUT_OUTPUT = 3 };\n"},
        {"desktop/stubs/freertos/semphr.h", "inline void* xSemaphoreCreateMutex()   { return nullptr; }\n"},
        {"src/main.cpp", "#include \"WolfEngine/WolfEngine.hpp\"\nvoid app_main() {\nEngine().StartEngine();\n}\n"},
        {"src/GameCode/board/board.cpp", desktopBoard},
        {"src/WolfEngine/Graphics/ColorPalettes/WE_Palettes.hpp", "#include \"WE_Palette_GameBoy.hpp\"\n"},
        {"src/WolfEngine/Graphics/ColorPalettes/WE_Palette_Gameboy.hpp", "\n"},
        {"src/WolfEngine/Modules/SaveLoadSystem/WE_SaveManager.hpp",
         "#include \"WolfEngine/modules/WE_IModule.hpp\"\n"},
        {"src/WolfEngine/Modules/WE_IModule.hpp", "\n"},
        {"src/WolfEngine/Settings/WE_DisplaySelector.hpp",
         "enum class DisplayTarget { SDL };\n"
         "constexpr struct { int width, height; DisplayTarget target; } screen = { 640, 480, DisplayTarget::SDL };\n"},
        {"src/WolfEngine/Utilities/Debug/WE_Debug.hpp", "#ifdef ESP_PLATFORM\n#include \"esp_timer.h\"\n#endif\ninline "
                                                        "long now() { return esp_timer_get_time(); }\n"}};
    files.merge(converterBuildFiles());
    return files;
}

inline void addDesktopCheckout(const Scratch& project, const QString& folder = {}) {
    for (const auto& [path, text] : desktopCheckoutFiles())
        project.write(folder + path, text);
}

} // namespace wolf::test
