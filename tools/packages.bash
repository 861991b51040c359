# shellcheck shell=bash
# What the scripts in tools/ need from Debian or Ubuntu, and how they get it.

# shellcheck disable=SC2034 # The scripts that source this file use them.
{
    build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core
        libzstd-dev
        libtomlplusplus-dev libspng-dev libgif-dev libjpeg-dev nlohmann-json3-dev zlib1g-dev libcli11-dev
        libfreetype-dev librapidcheck-dev)
    test_packages=(make imagemagick scons gcc-xtensa-lx106 man-db desktop-file-utils
        arduino-builder arduino-core-avr gcc-avr avr-libc simavr tiled libsdl2-dev)
    clang_packages=(clang-16 libclang-rt-16-dev lld)
    lint_packages=(git clang-format-16 clang-tidy-16 shellcheck flake8 mypy python3-pil python3-numpy)
    windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev llvm-16 wine wine64 nsis zip librsvg2-bin)
    packaging_packages=(git dpkg-dev file xvfb xauth)
}

as_root() {
    if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get; docs/building.md lists what to install." >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

configure() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
}
