#pragma once

#include <cstdint>

/// The limits on input, which are checked before memory is allocated. docs/limits.md lists the same figures.
namespace wolf::limits {

constexpr std::int64_t fileBytes = 64 << 20;
constexpr std::int64_t textBytes = 8 << 20;
constexpr int canvasSide = 32768;
constexpr std::int64_t pixels = 16 << 20; ///< in one picture, and in all frames of one file together
constexpr int frames = 4096;
constexpr int pages = 64;           ///< pictures of one atlas
constexpr int referredFiles = 4096; ///< that one source refers to, directly or through others
constexpr int layers = 1024;
constexpr int tags = 1024;
constexpr int cels = 256 << 10;
constexpr std::int64_t layerPixels = 256 << 20; ///< drawn for one Aseprite file: all visible layers of all frames
constexpr int jpegScans = 100;                  ///< passes of a progressive JPEG; encoders write about ten
constexpr int jsonValues = 400'000;
constexpr int mapValues = 2'000'000;        ///< in one file of a map, without its cells
constexpr std::int64_t mapCells = 16 << 20; ///< in all layers of a map together
constexpr int mapReach = 1 << 24;           ///< how far from 0,0 anything in a map may lie, in pixels
constexpr int mapTiles = 65'535;            ///< different tiles of one level, once its layers are flattened
constexpr int mapObjects = 65'535;          ///< of one level
constexpr int mapFiles = 4096;              ///< that one map reads
constexpr int tileSteps = 256;              ///< frames of one animated tile
constexpr int mapProperties = 1024;         ///< of one object, tile or layer
constexpr int swatches = 4096;              ///< entries of an imported palette file
constexpr int nesting = 64;                 ///< JSON and TOML values, parts of a TOML key, layer groups, folders

constexpr int glyphs = 16384;  ///< characters of one exported font
constexpr int glyphSide = 255; ///< also of an advance, and of a line
constexpr int glyphOffset = 127;
constexpr std::int64_t glyphPixels = 4 << 20; ///< of all characters of one exported font
constexpr int kerningPairs = 65535;

} // namespace wolf::limits
