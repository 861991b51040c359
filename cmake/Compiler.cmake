set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The moc of Qt 6.4 cannot parse the <concepts> of libstdc++ when it comes first, so it is told to have seen it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(WOLFASSET_CCACHE ccache)
if(WOLFASSET_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # With relative paths, checkouts in different folders share their results. Precompiled headers need the rest.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros "${WOLFASSET_CCACHE}")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /fp:precise)
    add_compile_definitions(NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    # Fused multiply-add would make blend modes round differently on ARM64 than on x86-64.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off
        $<$<BOOL:${WOLFASSET_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        # GCC leaves this out of -Wconversion in C++; both compilers then check the same.
        add_compile_options(-Wno-sign-conversion "SHELL:-Xclang -fno-pch-timestamp")
    endif()
endif()

if(WOLFASSET_SANITIZE)
    add_compile_options(-fsanitize=${WOLFASSET_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${WOLFASSET_SANITIZE})
    add_compile_definitions(WOLFASSET_SANITIZED)
endif()

# Most of a file's compile time goes into these. tools/lint checks each file without them, so no include goes missing.
set(core_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <vector>
    <QDir> <QHash> <QSet> <QStringList>)
set(widget_headers <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QMainWindow>
    <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTimer> <QToolButton> <QTreeView>)

# One layer of the architecture: a static library of every source file in FOLDERS, which links only what it USES.
function(wolfasset_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES;PRIVATE;PRECOMPILE")
    set(sources "${PROJECT_SOURCE_DIR}/core/base/version.h")
    foreach(folder IN LISTS layer_FOLDERS)
        file(GLOB_RECURSE found CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(APPEND sources ${found})
    endforeach()
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
    target_precompile_headers(${name} PRIVATE ${core_headers} ${layer_PRECOMPILE})
endfunction()

# Puts the files that match the patterns after FOLDER inside the program, as ":/<prefix>/<name>".
function(wolfasset_embed target prefix folder)
    list(TRANSFORM ARGN PREPEND "${folder}/")
    file(GLOB files CONFIGURE_DEPENDS ${ARGN})
    if(files)
        qt_add_resources(${target} "${prefix}" PREFIX "/${prefix}" BASE "${folder}" FILES ${files})
    endif()
endfunction()
