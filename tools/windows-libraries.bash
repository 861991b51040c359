# shellcheck shell=bash
# Cross-builds what the Windows programs link, from Debian's source packages, into $cache/prefix. For tools/windows.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/wolfasset-windows
prefix=$cache/prefix
toolchain=$PWD/cmake/Mingw.cmake
host_cmake=/usr/lib/$(gcc -print-multiarch)/cmake

# Unpacks a source package as $cache/source/NAME. Its own apt state leaves the machine's alone.
fetch_source() {
    [[ -d $cache/source/$1 ]] && return
    local apt=(-qq -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User=root
        -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o "Dir::Etc::SourceParts=$cache/apt/none")
    if [[ ! -d $cache/apt/lists ]]; then
        mkdir -p "$cache"/apt/{lists/partial,none} "$cache/source"
        # shellcheck disable=SC2016 # These are apt's placeholders.
        apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' |
            grep -w "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release) main" | sort -u >"$cache/apt/sources.list"
        apt-get "${apt[@]}" update
    fi
    (
        cd "$cache/source" || exit
        apt-get "${apt[@]}" source --download-only "$1"
        dpkg-source --no-check --extract "$1"_*.dsc "$1.partial" >/dev/null
        mv "$1.partial" "$1"
    )
}

build_qt() {
    local off=(concurrent dbus direct2d direct2d1_1 directwrite3 glib icu network opengl
        printsupport sql tabletevent vulkan xml ico jpeg textmarkdownwriter textodfwriter pdf
        graphicsview mdiarea wizard calendarwidget datetimeedit dial lcdnumber fontdialog fontcombobox columnview
        commandlinkbutton undoview toolbox splashscreen style_windowsvista tuiotouch jalalicalendar hijricalendar
        islamiccivilcalendar transposeproxymodel concatenatetablesproxymodel identityproxymodel movie sharedmemory
        systemsemaphore undocommand undostack undogroup datawidgetmapper errormessage syntaxhighlighter
        itemmodeltester mimetype_database)
    local settings=("${off[@]/#/-DFEATURE_}")
    fetch_source qt6-base
    # MinGW destroys a thread_local after it has freed its storage. Without the JIT, regular expressions use none.
    cmake -S "$cache/source/qt6-base" -B "$cache/qt" -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=$host_cmake" -DINPUT_opengl=no \
        -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DFEATURE_system_zlib=OFF -DFEATURE_optimize_size=ON "${settings[@]/%/=OFF}"
    cmake --build "$cache/qt"
    cmake --install "$cache/qt" --strip
}

# Each is a few C files, which is less work to compile here than to teach their build systems about MinGW.
build_c_library() {
    local name=$1 objects
    objects=$(mktemp -d)
    (cd "$objects" && x86_64-w64-mingw32-gcc-posix -O2 -DSPNG_STATIC -c "${@:2}")
    llvm-ar-16 rcs "$prefix/lib/lib$name.a" "$objects"/*.o
    rm -r "$objects"
}

build_picture_libraries() {
    fetch_source libspng
    fetch_source giflib
    build_c_library spng "$cache/source/libspng/spng/spng.c"
    build_c_library gif "$cache"/source/giflib/{dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
    cp "$cache/source/giflib/gif_lib.h" "$prefix/include/"
    { echo '#define SPNG_STATIC' && cat "$cache/source/libspng/spng/spng.h"; } >"$prefix/include/spng.h"
}

build_zstd() {
    fetch_source libzstd
    build_c_library zstd -DZSTD_DISABLE_ASM "$cache"/source/libzstd/lib/{common,compress,decompress}/*.c
    cp "$cache/source/libzstd/lib/zstd.h" "$prefix/include/"
}

# Without vector instructions, which need an assembler and change no pixel.
build_jpeg() {
    fetch_source libjpeg-turbo
    cmake -S "$cache/source/libjpeg-turbo" -B "$cache/jpeg" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$prefix" \
        -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF
    cmake --build "$cache/jpeg" --target jpeg-static
    cp "$cache/jpeg/libjpeg.a" "$prefix/lib/"
    cp "$cache/jpeg/jconfig.h" "$cache"/source/libjpeg-turbo/{jerror,jmorecfg,jpeglib}.h "$prefix/include/"
}

# FreeType must use our zlib, because its built-in copy defines the same symbols. It needs no other library.
build_freetype() {
    fetch_source freetype
    cmake -S "$cache/source/freetype" -B "$cache/freetype" -G Ninja --toolchain "$toolchain" \
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_INSTALL_PREFIX=$prefix" -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON \
        -DFT_REQUIRE_ZLIB=ON -DZLIB_USE_STATIC_LIBS=ON
    cmake --build "$cache/freetype" --target install
}

# Takes a library that is all headers from this machine. Its own CMake package would name /usr/include.
adopt_headers() {
    local package=$1 folder=$2
    cp -r "/usr/include/$folder" "$prefix/include/"
    mkdir -p "$prefix/lib/cmake/$package"
    echo "add_library($package::$package INTERFACE IMPORTED)
set_target_properties($package::$package PROPERTIES INTERFACE_INCLUDE_DIRECTORIES \"$prefix/include\")" \
        >"$prefix/lib/cmake/$package/${package}Config.cmake"
}

build_small_libraries() {
    build_picture_libraries
    adopt_headers tomlplusplus toml++
    adopt_headers nlohmann_json nlohmann
    adopt_headers CLI11 CLI
}

# A step's mark holds the step's own text, so a step that has changed runs again.
build_libraries() {
    local step
    for step in build_qt build_zstd build_small_libraries build_jpeg build_freetype; do
        declare -f "$step" | cmp -s - "$cache/$step.done" && continue
        echo "Running $step, once; the log is $cache/$step.log"
        mkdir -p "$cache"
        "$step" >"$cache/$step.log" 2>&1
        declare -f "$step" >"$cache/$step.done"
    done
}
