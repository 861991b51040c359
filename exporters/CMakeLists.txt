wolfasset_layer(wolfasset_targets LIGHT FOLDERS code wolfengine c USES wolfasset_project)
target_sources(wolfasset_targets PRIVATE targets.cpp)
# Core asks for allTargets(), so whatever links core needs the targets too.
set_property(TARGET wolfasset_project APPEND PROPERTY INTERFACE_LINK_LIBRARIES wolfasset_targets)
set_target_properties(wolfasset_project wolfasset_targets PROPERTIES LINK_INTERFACE_MULTIPLICITY 3)

wolfasset_layer(wolfasset_exporters LIGHT FOLDERS adventure pages contact_sheet plan example USES wolfasset_project)
wolfasset_embed(wolfasset_exporters pages "${PROJECT_SOURCE_DIR}/resources/pages" "*")
# `init --example` writes these two into one project.
wolfasset_embed(wolfasset_exporters example "${PROJECT_SOURCE_DIR}/example" "*.*" "c/*.*" "c/desktop/*"
    "wolfengine/*")
wolfasset_embed(wolfasset_exporters sample "${PROJECT_SOURCE_DIR}" "Images/*.*" "Images/*/*" "tools/palettes/*.toml"
    "wolfasset.toml")
wolfasset_embed(wolfasset_targets platformio "${PROJECT_SOURCE_DIR}/packaging/platformio" "*.py")

# The drawing code that games get. The programs carry its text for the export, and run it for the previews.
add_subdirectory(runtime)
target_link_libraries(wolfasset_targets PUBLIC wolfasset_runtime)
wolfasset_embed(wolfasset_targets runtime "${CMAKE_CURRENT_SOURCE_DIR}/runtime/library" "wa_*")
wolfasset_embed(wolfasset_targets wolfengine "${CMAKE_CURRENT_SOURCE_DIR}/wolfengine/runtime" "wa_*")

wolfasset_layer(wolfasset_cli LIGHT FOLDERS cli ALONE cli/parser.cpp
    USES wolfasset_exporters PRIVATE CLI11::CLI11)

add_executable(wolfasset-export main.cpp)
wolfasset_describe_program(wolfasset-export "WolfAsset exporter")
target_link_libraries(wolfasset-export PRIVATE wolfasset_cli)
target_precompile_headers(wolfasset-export REUSE_FROM core_header)
