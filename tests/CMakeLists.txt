# Every *_test.cpp is a Qt Test class with a ctest entry of its own name, in one of three programs.
if(CMAKE_CROSSCOMPILING)
    add_library(rapidcheck INTERFACE)
    target_include_directories(rapidcheck SYSTEM INTERFACE no_rapidcheck)
else()
    find_package(rapidcheck REQUIRED)
    set(packaging_tests packaging) # They run this machine's build tools.
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
if(NOT MSVC)
    # Optimising the tests' own code would take longer than running it.
    add_compile_options(-O0)
endif()

wolfasset_precompile(test_header HEADERS ${core_headers} <QTest> <rapidcheck.h> USES Qt6::Test rapidcheck)
wolfasset_layer(test_support FOLDERS support ALONE support/paths.cpp HEADER test_header
    USES wolfasset_formats Qt6::Test rapidcheck PRIVATE ZLIB::ZLIB)
set_source_files_properties(support/paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BUILD_DIR=\"${PROJECT_BINARY_DIR}\";CXX=\"${CMAKE_CXX_COMPILER}\";CC=\"${CMAKE_C_COMPILER}\"")

function(wolfasset_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "HEADER" "FOLDERS;USES;RUNS")
    add_executable(${program} main.cpp)
    wolfasset_sources(${program} FOLDERS ${test_FOLDERS} HEADER ${test_HEADER})
    target_link_libraries(${program} PRIVATE ${test_USES} test_support)
    if(test_RUNS)
        add_dependencies(${program} ${test_RUNS})
    endif()
    list(TRANSFORM test_FOLDERS APPEND "/*_test.cpp" OUTPUT_VARIABLE patterns)
    wolfasset_moc(${program} ${patterns})
    file(GLOB_RECURSE sources ${patterns})
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800 LABELS ${program}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=565;QTEST_FUNCTION_TIMEOUT=1800000")
    endforeach()
endfunction()

wolfasset_tests(core_tests FOLDERS core HEADER test_header USES wolfasset_project ZLIB::ZLIB)
wolfasset_tests(exporter_tests FOLDERS exporters ${packaging_tests} HEADER test_header USES wolfasset_exporters
    RUNS wolfasset-export wolfasset_manual)

# The sample project, built as a game would be: a project of its own, because find_package needs a finished exporter.
if(NOT CMAKE_CROSSCOMPILING)
    include(ExternalProject)
    ExternalProject_Add(sample_game
        SOURCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}/sample_game"
        BINARY_DIR "${PROJECT_BINARY_DIR}/sample_game"
        CMAKE_ARGS "-DWolfAsset_DIR=${PROJECT_BINARY_DIR}/package" "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}"
        DEPENDS wolfasset-export
        BUILD_ALWAYS ON
        INSTALL_COMMAND "")
    add_test(NAME sample_game COMMAND "${PROJECT_BINARY_DIR}/sample_game/sample_game")
endif()

if(TARGET wolfasset_app)
    wolfasset_precompile(app_test_header HEADERS ${core_headers} <QTest> ${widget_headers} USES Qt6::Test Qt6::Widgets)
    wolfasset_layer(app_driver FOLDERS driver HEADER app_test_header USES wolfasset_app test_support)
    wolfasset_tests(app_tests FOLDERS app HEADER app_test_header USES app_driver RUNS wolfasset wolfasset-export)
endif()

add_subdirectory(fuzz)
