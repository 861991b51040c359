# Builds the packages of a release. docs/building.md says what has been run where.
name: release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: tools/test
      - run: tools/check-packages
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/packages/wolfasset*

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
      - uses: jurplel/install-qt-action@v4
        with:
          version: '6.8.*'
      - name: Build and pack
        shell: bash
        run: |
          export VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT"
          "$VCPKG_ROOT/vcpkg" install --triplet x64-windows cli11 'freetype[core]' giflib libjpeg-turbo libspng \
            nlohmann-json tomlplusplus zlib zstd
          cmake --preset windows -DCMAKE_C_COMPILER=cl -DCMAKE_CXX_COMPILER=cl
          cmake --build --preset windows
          build/windows/bin/wolfasset-export --strict
          "$(dirname "$(command -v cmake)")/cpack" --config build/windows/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/packages/*.zip

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Build and pack
        run: |
          brew install cli11 freetype giflib jpeg-turbo libspng ninja nlohmann-json qt tomlplusplus zstd
          cmake --preset macos
          cmake --build --preset macos
          build/macos/bin/wolfasset-export --strict
          cpack --config build/macos/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/packages/*.tar.gz
