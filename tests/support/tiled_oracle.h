#pragma once

#include "core/formats/png/png.h"
#include "core/kinds/map/map_kind.h"
#include "core/kinds/map/map_picture.h"
#include "core/project/project.h"
#include "tests/support/scratch.h"

#include <QStandardPaths>

#define SKIP_WITHOUT_TILED()                                                                                           \
    do {                                                                                                               \
        if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())                                                 \
            QSKIP("Tiled's tmxrasterizer is not installed");                                                           \
    } while (false)

namespace wolf::test {

/// The whole of a map's first level, as the export has it.
inline Picture exportedPicture(const Project& project, const Asset& asset) {
    const FileFinder files(project.snapshot);
    const ConvertedMap map =
        convertMap(readMapOf(files, asset), picturesOfMaps(files), inksOfMap(asset, nullptr), optionsOfMap(asset));
    return mapPicture(map.levels.front(), map.colours, {.area = map.levels.front().bounds});
}

/// How Tiled's own drawing of a saved map differs from ours, at the device's colours; empty when it does not.
inline QString differenceFromTiled(const Scratch& saved, const Project& project, const Asset& asset) {
    QStringList arguments{"--no-smoothing", asset.path, "tiled.png"};
    const TileMap read = readMapOf(FileFinder(project.snapshot), asset);
    for (const MapLayer& layer : read.levels.front().layers) {
        if (layer.kind == MapLayer::Kind::Objects)
            arguments << "--hide-layer" << layer.name;
    }
    if (const Outcome outcome = run("tmxrasterizer", arguments, saved.root()); outcome.status != 0)
        return "Tiled cannot open it: " + outcome.err;
    const Picture theirs = readPng(saved.read("tiled.png"));
    const Picture ours = exportedPicture(project, asset);
    if (theirs.size != ours.size)
        return "Tiled gives it another size";
    const auto onDevice = [](Rgba pixel) { return pixel.visible() ? packVisible(pixel.rgb()) : Rgb565{0}; };
    const auto other = std::ranges::mismatch(theirs.pixels, ours.pixels, {}, onDevice, onDevice).in1;
    const auto at = other - theirs.pixels.begin();
    return other == theirs.pixels.end()
               ? QString()
               : QString("pixel %1,%2 differs").arg(at % ours.size.width).arg(at / ours.size.width);
}

} // namespace wolf::test
