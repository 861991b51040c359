# The library is C, so it cannot share a target with the precompiled C++ header.
file(GLOB library_sources CONFIGURE_DEPENDS library/*.c)
add_library(wolfasset_drawing_code STATIC ${library_sources})
set_target_properties(wolfasset_drawing_code PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

add_library(wolfasset_runtime STATIC packed_font.cpp packed_image.cpp packed_maps.cpp)
target_link_libraries(wolfasset_runtime PUBLIC wolfasset_drawing_code wolfasset_model)
target_precompile_headers(wolfasset_runtime REUSE_FROM core_header)
