#pragma once

#include "tests/support/scratch.h"

namespace wolf::test {

/// Build files that are shaped like the engine's, and run the Python converter.
inline std::map<QString, QByteArray> converterBuildFiles() {
    return {{"CMakeLists.txt", R"cmake(cmake_minimum_required(VERSION 3.16)
include($ENV{IDF_PATH}/tools/cmake/project.cmake)

project(Lantern) # not project(Other)

find_package(Python3 REQUIRED)
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import PIL" RESULT_VARIABLE PILLOW_STATUS)
if(NOT PILLOW_STATUS EQUAL 0)
    message(FATAL_ERROR "Pillow not found :( # sorry")
endif()

add_custom_target(asset_converter ALL
    # All of the art (every time)
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_SOURCE_DIR}/tools/asset_converter.py ${CMAKE_SOURCE_DIR}/Images
        ${CMAKE_SOURCE_DIR}/src/GeneratedAssets/sprites ${CMAKE_SOURCE_DIR}/tools/palettes
)
if(TARGET app)
    add_dependencies(app asset_converter)
endif()

message(STATUS "the game's own line")
)cmake"},
            {"src/CMakeLists.txt",
             "FILE(GLOB_RECURSE all ${CMAKE_SOURCE_DIR}/src/*.*)\nidf_component_register(SRCS ${all})"},
            {"desktop/CMakeLists.txt", "cmake_minimum_required(VERSION 3.16)\nproject(Desk CXX)\n"
                                       "add_executable(game\n    ../src/main.cpp\n)\n"},
            {"platformio.ini", R"([base_esp32]
extra_scripts =
    pre:mine.py                       ; first
    pre:tools/run_asset_converter.py  ; then the art

[base_desktop]
platform = native

[env:board]
extends = base_esp32

[env:desktop]
extends = base_desktop
)"},
            {"WEAP.py", "import run_asset_converter\nimport watch_and_run\n\nwatch_and_run.start_watcher()\n"},
            {"tools/watch_and_run.py", "CONVERTER = os.path.join(_ROOT, 'tools/run_asset_converter.py')\n\n"
                                       "def changed():\n    subprocess.run([sys.executable, CONVERTER])\n"},
            {".gitignore",
             "*\n!.gitignore\n!platformio.ini\n!src/\n!src/**\n!tools/\n!tools/**\n**/*.pyc\ntools/palettes/**\n"
             "!tools/palettes/coolData.toml\n!Images/\n# And some special rules for Images folder...\n"
             "Images/**\n!Images/assets.toml\nImages/private/\nsrc/GeneratedAssets/WE_Assets.hpp\n"
             "src/GeneratedAssets/sprites/**\nsrc/GeneratedAssets/palettes/**\ndesktop/build/\nsrc/GameCode/**\n\n"}};
}

inline void addConverterBuildFiles(const Scratch& project) {
    for (const auto& [path, text] : converterBuildFiles())
        project.write(path, text);
}

} // namespace wolf::test
