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
      - name: Get Qt's licence notices
        uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: '6.8'
          path: build/windows/third-party/qt
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /LICENSES/
            /src/**/qt_attribution.json
      - name: Build and pack
        shell: bash
        run: |
          export VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT"
          "$VCPKG_ROOT/vcpkg" install --triplet x64-windows cli11 'freetype[core]' giflib libjpeg-turbo libspng \
            nlohmann-json tomlplusplus zlib zstd
          cmake --preset windows -DCMAKE_C_COMPILER=cl -DCMAKE_CXX_COMPILER=cl
          cmake --build --preset windows
          build/windows/bin/wolfasset-export --strict
          rm -rf build/windows/third-party/qt/.git
          for notice in "$VCPKG_ROOT"/installed/x64-windows/share/*/copyright; do
            cp "$notice" "build/windows/third-party/$(basename "$(dirname "$notice")").txt"
          done
          "$(dirname "$(command -v cmake)")/cpack" --config build/windows/CPackConfig.cmake
          cmake -E tar tf build/windows/packages/*.zip | grep third-party/qt/LICENSES/LGPL-3.0-only.txt
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/packages/*.zip

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4 # macdeployqt makes broken bundles from Homebrew's Qt.
        with:
          version: '6.8.*'
      - name: Get Qt's licence notices
        uses: actions/checkout@v4
        with:
          repository: qt/qtbase
          ref: '6.8'
          path: build/macos/third-party/qt
          sparse-checkout-cone-mode: false
          sparse-checkout: |
            /LICENSES/
            /src/**/qt_attribution.json
      - name: Build and pack
        run: |
          libraries=(cli11 freetype giflib jpeg-turbo libspng nlohmann-json tomlplusplus zstd)
          brew install ninja "${libraries[@]}"
          cmake --preset macos "-DCMAKE_PREFIX_PATH=$QT_ROOT_DIR"
          cmake --build --preset macos
          build/macos/bin/wolfasset-export --strict
          rm -rf build/macos/third-party/qt/.git
          for name in "${libraries[@]}" $(brew deps --union "${libraries[@]}"); do
            mkdir -p "build/macos/third-party/$name"
            find "$(brew --prefix "$name")/" -maxdepth 1 -type f \( -iname 'licen*' -o -iname 'copy*' \) \
              -exec cp {} "build/macos/third-party/$name/" \;
          done
          cpack --config build/macos/CPackConfig.cmake
      - name: Try the archive without the libraries that it was built from
        run: |
          mkdir "$RUNNER_TEMP/unpacked"
          tar -xzf build/macos/packages/*.tar.gz -C "$RUNNER_TEMP/unpacked" --strip-components 1
          brew uninstall --ignore-dependencies freetype giflib jpeg-turbo libspng tomlplusplus zstd
          rm -rf "$QT_ROOT_DIR"
          unset QT_PLUGIN_PATH
          test -f "$RUNNER_TEMP/unpacked/share/doc/wolfasset/third-party/qt/LICENSES/LGPL-3.0-only.txt"
          codesign --verify --deep --strict "$RUNNER_TEMP/unpacked/wolfasset.app"
          "$RUNNER_TEMP/unpacked/bin/wolfasset-export" --check --strict
          "$RUNNER_TEMP/unpacked/wolfasset.app/Contents/MacOS/wolfasset" . --screenshot editor.png
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/macos/packages/*.tar.gz
