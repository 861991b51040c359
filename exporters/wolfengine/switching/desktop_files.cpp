#include "core/base/files.h"
#include "exporters/wolfengine/switching/build_file.h"

#include <QDir>

namespace wolf {
namespace {

constexpr auto i2cStub =
    R"(// Stands in for ESP-IDF's I2C driver in the desktop build. The bus starts, and no device on it answers.
#pragma once

#include <driver/gpio.h>
#include <esp_err.h>

#include <assert.h>
#include <stddef.h>
#include <stdint.h>

// WE_I2C.cpp uses these too, and the other stubs lack them.
#ifndef GPIO_MODE_INPUT_OUTPUT_OD
#define GPIO_MODE_INPUT_OUTPUT_OD GPIO_MODE_INPUT_OUTPUT
#endif
#ifndef ESP_ERR_INVALID_SIZE
#define ESP_ERR_INVALID_SIZE 0x104
#endif

#define I2C_NUM_0 0
#define I2C_CLK_SRC_DEFAULT 0
#define I2C_ADDR_BIT_LEN_7 0

using i2c_master_bus_handle_t = struct DesktopI2cBus*;
using i2c_master_dev_handle_t = struct DesktopI2cDevice*;

struct i2c_master_bus_config_t {
    int i2c_port, sda_io_num, scl_io_num, clk_source, glitch_ignore_cnt;
    struct {
        bool enable_internal_pullup;
    } flags;
};

struct i2c_device_config_t {
    int dev_addr_length;
    uint16_t device_address;
    uint32_t scl_speed_hz;
};

inline esp_err_t i2c_new_master_bus(...) { return ESP_OK; }
inline esp_err_t i2c_del_master_bus(...) { return ESP_OK; }
inline esp_err_t i2c_master_bus_add_device(...) { return ESP_OK; }
inline esp_err_t i2c_master_probe(...) { return ESP_ERR_NOT_FOUND; }
inline esp_err_t i2c_master_transmit(...) { return ESP_ERR_NOT_FOUND; }
inline esp_err_t i2c_master_receive(...) { return ESP_ERR_NOT_FOUND; }
inline esp_err_t i2c_master_transmit_receive(...) { return ESP_ERR_NOT_FOUND; }
)";

constexpr auto delayStub =
    R"(// Stands in for ESP-IDF's short delays in the desktop build, which has no pins to wait for.
#pragma once

inline void esp_rom_delay_us(unsigned) {}
)";

constexpr auto displayStub =
    R"(// The renderer includes the display's driver in the desktop build too, but uses nothing from it.
#pragma once
)";

/// A stub that is there already is the user's own, or a later engine's, and stays.
BuildFile stubFile(const QString& name, const QString& stub) {
    return {"desktop/stubs/" + name, [stub](const QString& text) { return text.isEmpty() ? stub : text; },
            "If the desktop build fails there, move it away and switch again to get a stub that works.\n",
            "desktop/stubs/esp_err.h"};
}

/// A file without the fault has been mended in another way, or holds the user's own choice, and stays.
BuildFile mendedFile(const QString& path, const QString& fault, const QString& cure, const QString& instructions) {
    return {path, [fault, cure](QString text) { return text.replace(linePattern(fault), cure); }, instructions + '\n'};
}

std::optional<QString> editDebugHeader(QString text) {
    text.replace(linePattern(R"(^#ifdef ESP_PLATFORM(?=\n#include "esp_timer\.h"\n#endif))"),
                 "#if defined(ESP_PLATFORM) || defined(WE_DESKTOP_BUILD)");
    const QString onDesktop = QString(text).remove(linePattern(R"(^#ifdef ESP_PLATFORM\n(.*\n)*?#e(lse|ndif))"));
    if (onDesktop.contains(u"esp_timer_get_time") && !onDesktop.contains(u"esp_timer.h"))
        return std::nullopt;
    return text;
}

/// An include whose letter case only Windows and macOS forgive.
struct MiscasedInclude {
    QString file;
    QString folder; ///< where the include's path starts
    QString wrong;
    QString right;
};

const std::vector<MiscasedInclude> miscasedIncludes = {
    {"src/WolfEngine/Graphics/ColorPalettes/WE_Palettes.hpp", "src/WolfEngine/Graphics/ColorPalettes",
     "WE_Palette_GameBoy.hpp", "WE_Palette_Gameboy.hpp"},
    {"src/WolfEngine/Modules/SaveLoadSystem/WE_SaveManager.hpp", "src", "WolfEngine/modules/WE_IModule.hpp",
     "WolfEngine/Modules/WE_IModule.hpp"}};

} // namespace

std::vector<BuildFile> desktopFiles(const QString& root) {
    std::vector<BuildFile> files = {
        stubFile("driver/i2c_master.h", i2cStub),
        stubFile("esp_rom_sys.h", delayStub),
        stubFile("esp_lcd_st7735.h", displayStub),
        mendedFile("desktop/stubs/freertos/semphr.h", R"((xSemaphoreCreateMutex\(\)\s*\{\s*)return nullptr;)",
                   "\\1static char mutex; return &mutex;",
                   "Make xSemaphoreCreateMutex() return a pointer that is not null, or the game stops as it starts."),
        mendedFile("desktop/main_desktop.cpp", R"(\.brightness = 3\.0f)", ".brightness = 1.0f",
                   "To see the art's own colours, set the brightness to 1.0f."),
        mendedFile("desktop/stubs/WE_Display_SDL3.hpp",
                   R"((SDL_UnlockTexture\(m_texture\);\n\n( *))(?=SDL_RenderTexture\())",
                   "\\1SDL_SetTextureScaleMode(m_texture, SDL_SCALEMODE_NEAREST);\n\\2",
                   "To see sharp pixels, give the texture the scale mode SDL_SCALEMODE_NEAREST."),
        mendedFile("src/WolfEngine/Settings/WE_DisplaySelector.hpp", R"(\b640, 480(?=, DisplayTarget::SDL\b))",
                   "128, 160", "Give DisplayTarget::SDL the size of the device's screen: 128, 160."),
        {"src/WolfEngine/Utilities/Debug/WE_Debug.hpp", editDebugHeader,
         "Include \"esp_timer.h\" also where ESP_PLATFORM is not defined.\n"}};
    for (const MiscasedInclude& include : miscasedIncludes) {
        // A user may have renamed the header to fit the include.
        if (!entryExists(QDir(root).filePath(include.folder + '/' + include.right)))
            continue;
        files.push_back(mendedFile(include.file, "^#include \"" + QRegularExpression::escape(include.wrong),
                                   "#include \"" + include.right,
                                   "Include " + include.right + " in place of " + include.wrong + '.'));
    }
    return files;
}

} // namespace wolf
