# The game for the desktop. `cmake -P play.cmake` builds and runs it.
cmake_minimum_required(VERSION 3.19)
project(WolfTrail C CXX)

# The hint is where WolfAsset was when it made this project. You can remove it if wolfasset-export is on your PATH.
find_package(WolfAsset REQUIRED HINTS "@WOLFASSET_FOLDER@" PATH_SUFFIXES package)
find_package(SDL2 QUIET)
if(NOT SDL2_FOUND)
    message(FATAL_ERROR "The game's window needs SDL 2. Install libsdl2-dev with apt, or sdl2 with Homebrew, or set "
        "the environment variable SDL2_DIR to the folder that holds sdl2-config.cmake.")
endif()

add_executable(wolf-trail game.cpp drawing.cpp desktop/main.cpp)
target_compile_features(wolf-trail PRIVATE cxx_std_11)
target_link_libraries(wolf-trail PRIVATE SDL2::SDL2)
wolfasset_add_assets(wolf-trail) # Every build exports the art first.

if(WIN32) # A program finds a DLL that lies beside it.
    add_custom_command(TARGET wolf-trail POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:SDL2::SDL2> $<TARGET_FILE_DIR:wolf-trail>)
endif()
add_custom_target(play COMMAND wolf-trail USES_TERMINAL VERBATIM)
