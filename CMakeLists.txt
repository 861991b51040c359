cmake_minimum_required(VERSION 3.22)
project(WolfAsset VERSION 1.0.0 LANGUAGES C CXX
    DESCRIPTION "Palette and sprite editor and asset exporter for WolfEngine")

option(WOLFASSET_BUILD_EDITOR "Build the editor; without it only Qt Core is needed" ON)
option(WOLFASSET_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(WOLFASSET_BUILD_FUZZERS "Build the libFuzzer targets (Clang only)" OFF)
option(WOLFASSET_WERROR "Treat compiler warnings as errors" ${PROJECT_IS_TOP_LEVEL})
set(WOLFASSET_SANITIZE "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(core)
add_subdirectory(exporters)
if(WOLFASSET_BUILD_EDITOR)
    add_subdirectory(app)
endif()
add_subdirectory(packaging)
if(WOLFASSET_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
