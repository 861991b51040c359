wolfasset_precompile(app_header HEADERS ${core_headers} ${widget_headers} USES Qt6::Widgets)
wolfasset_layer(wolfasset_app LIGHT FOLDERS workspace widgets canvas shell features HEADER app_header
    USES wolfasset_exporters Qt6::Widgets)
wolfasset_moc(wolfasset_app *.h)
wolfasset_embed_icons(wolfasset_app)
# Help shows the manual from inside the program, wherever that is installed.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(wolfasset_app manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" FILES ${manual})

add_executable(wolfasset WIN32 MACOSX_BUNDLE main.cpp)
wolfasset_describe_program(wolfasset "WolfAsset")
set_target_properties(wolfasset PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME WolfAsset
    MACOSX_BUNDLE_GUI_IDENTIFIER app.wolfasset.WolfAsset MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(wolfasset PRIVATE wolfasset_app)
