wolfasset_layer(wolfasset_exporters LIGHT FOLDERS wolfengine adventure pages contact_sheet plan USES wolfasset_project)
wolfasset_embed(wolfasset_exporters pages "${PROJECT_SOURCE_DIR}/resources/pages" "*")
wolfasset_embed(wolfasset_exporters platformio "${PROJECT_SOURCE_DIR}/packaging/platformio" "*.py")

# The drawing code that games get. The programs carry its text for the export, and run it for the previews.
add_subdirectory(runtime)
target_link_libraries(wolfasset_exporters PUBLIC wolfasset_runtime)
wolfasset_embed(wolfasset_exporters runtime "${CMAKE_CURRENT_SOURCE_DIR}/runtime/library" "wa_*")
wolfasset_embed(wolfasset_exporters wolfengine "${CMAKE_CURRENT_SOURCE_DIR}/wolfengine/runtime" "wa_*")

wolfasset_layer(wolfasset_cli LIGHT FOLDERS cli ALONE cli/parser.cpp
    USES wolfasset_exporters PRIVATE CLI11::CLI11)

add_executable(wolfasset-export main.cpp)
wolfasset_describe_program(wolfasset-export "WolfAsset exporter")
target_link_libraries(wolfasset-export PRIVATE wolfasset_cli)
target_precompile_headers(wolfasset-export REUSE_FROM core_header)
