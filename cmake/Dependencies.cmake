set(qt_components Core)
if(WOLFASSET_BUILD_EDITOR)
    list(APPEND qt_components Gui Widgets)
endif()
if(WOLFASSET_BUILD_TESTS)
    list(APPEND qt_components Test)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS ${qt_components})
if(WOLFASSET_BUILD_EDITOR)
    find_package(Qt6Svg QUIET) # See Icons.cmake.
endif()

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF REQUIRED)
find_package(JPEG REQUIRED) # libjpeg-turbo, which jpeg.cpp insists on
find_package(Freetype REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)

# zstd's CMake package is missing in some distributions, and names its target differently in others.
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
add_library(wolfasset_zstd UNKNOWN IMPORTED)
set_target_properties(wolfasset_zstd PROPERTIES IMPORTED_LOCATION "${ZSTD_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${ZSTD_INCLUDE_DIR}")

# libspng has a CMake package in some distributions only.
find_path(SPNG_INCLUDE_DIR spng.h REQUIRED)
find_library(SPNG_LIBRARY NAMES spng spng_static REQUIRED)
add_library(wolfasset_spng UNKNOWN IMPORTED)
set_target_properties(wolfasset_spng PROPERTIES IMPORTED_LOCATION "${SPNG_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${SPNG_INCLUDE_DIR}" INTERFACE_LINK_LIBRARIES ZLIB::ZLIB)
