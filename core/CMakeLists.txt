wolfasset_precompile(core_header HEADERS ${core_headers} USES Qt6::Core)
wolfasset_layer(wolfasset_base FOLDERS base ALONE base/version.cpp base/disk_windows.cpp USES Qt6::Core Threads::Threads)
wolfasset_layer(wolfasset_model FOLDERS model USES wolfasset_base)
wolfasset_layer(wolfasset_convert FOLDERS convert USES wolfasset_model)
wolfasset_layer(wolfasset_edit FOLDERS edit USES wolfasset_convert)
wolfasset_layer(wolfasset_formats FOLDERS formats ALONE formats/toml/toml_tree.cpp formats/jpeg/jpeg.cpp
    formats/fonts/font_file.cpp
    USES wolfasset_model
    PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json wolfasset_spng GIF::GIF JPEG::JPEG ZLIB::ZLIB
        wolfasset_zstd Freetype::Freetype)
wolfasset_layer(wolfasset_project
    FOLDERS layers settings sources kinds project commit watch pipeline scenes changes suggest review manifest adventure
    USES wolfasset_formats wolfasset_edit wolfasset_runtime)
wolfasset_embed(wolfasset_project palettes "${PROJECT_SOURCE_DIR}/tools/palettes" "*Data.toml")

set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS "WOLFASSET_VERSION=\"${PROJECT_VERSION}\"")

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp *.h)
add_custom_command(OUTPUT source_digest.cpp DEPENDS ${core_sources} VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" -DOUTPUT=source_digest.cpp
        -P "${PROJECT_SOURCE_DIR}/cmake/SourceDigest.cmake")
target_sources(wolfasset_project PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp")
