#include "core/kinds/map/stamps.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/converted_map.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

namespace wolf {
namespace {

/// Takes the nearest pixel.
Picture stretchedTile(Picture picture, Size size) {
    if (picture.size == size)
        return picture;
    Picture stretched = blankPicture(size);
    const auto nearest = [](int at, int to, int from) { return static_cast<int>((2LL * at + 1) * from / (2LL * to)); };
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            stretched.at({x, y}) =
                picture.at({nearest(x, size.width, picture.size.width), nearest(y, size.height, picture.size.height)});
        }
    }
    return stretched;
}

Picture flippedAndTinted(const Picture& picture, Gid flips, Rgba tint) {
    const bool turned = (flips & gidFlipDiagonal) != 0;
    Picture result = blankPicture(turned ? Size{picture.size.height, picture.size.width} : picture.size);
    const auto times = [](int one, int other) { return static_cast<std::uint8_t>((one * other + 127) / 255); };
    for (int y = 0; y < result.size.height; ++y) {
        for (int x = 0; x < result.size.width; ++x) {
            const Point from{flips & gidFlipX ? result.size.width - 1 - x : x,
                             flips & gidFlipY ? result.size.height - 1 - y : y};
            const Rgba pixel = picture.at(turned ? Point{from.y, from.x} : from);
            result.at({x, y}) = {times(pixel.r, tint.r), times(pixel.g, tint.g), times(pixel.b, tint.b),
                                 times(pixel.a, tint.a)};
        }
    }
    return result;
}

/// A small picture that repeats is laid beside itself, up to a whole number of cells. The device then draws a few full
/// cells, and not one cell for each repeat.
Picture repeatedToCells(const Picture& picture, bool across, bool down) {
    const auto grown = [](int length, bool repeats) {
        return repeats && length < imageLayerCell ? std::lcm(length, imageLayerCell) : length;
    };
    Picture whole = blankPicture({grown(picture.size.width, across), grown(picture.size.height, down)});
    for (int y = 0; y < whole.size.height; y += picture.size.height) {
        for (int x = 0; x < whole.size.width; x += picture.size.width)
            overwrite(whole, picture, {x, y});
    }
    return whole;
}

/// The size at which a tileset that scales to the grid draws a tile.
Size sizeOnGrid(Size tile, Size grid, bool keepsAspect) {
    if (!keepsAspect)
        return grid;
    return {std::clamp(tile.width * grid.height / tile.height, 1, grid.width),
            std::clamp(tile.height * grid.width / tile.width, 1, grid.height)};
}

} // namespace

void Stamps::spend(std::size_t pixels, const Location& place) {
    m_spent += pixels;
    if (m_spent > limits::layerPixels) {
        throw Failure(error(Code::TooLarge, place,
                            QString("flattening this map would draw more than %1 pixels; use fewer different tiles "
                                    "that overlap, or split it")
                                .arg(limits::layerPixels)));
    }
}

const Picture& Stamps::pictureOf(const MapImage& image) {
    std::shared_ptr<const Picture>& picture = m_loaded[image.path];
    if (!picture) {
        picture = m_pictures(image);
        spend(picture->size.area(), image.place);
    }
    return *picture;
}

Picture Stamps::cutOut(const MapImage& image, std::optional<Rect> area) {
    const Picture& whole = pictureOf(image);
    const Rect wanted = area.value_or(Rect{0, 0, whole.size.width, whole.size.height});
    if (!whole.size.contains({wanted.x, wanted.y})) {
        throw Failure(error(Code::InvalidValue, image.place,
                            QString("a tile at %1,%2 is used, but \"%3\" is only %4x%5; restore the picture, or paint "
                                    "over that tile")
                                .arg(QString::number(wanted.x), QString::number(wanted.y), image.path,
                                     QString::number(whole.size.width), QString::number(whole.size.height))));
    }
    // LDtk counts a tile that the picture's edge cuts.
    Picture part = blankPicture(wanted.size());
    overwrite(part, whole, {-wanted.x, -wanted.y});
    for (Rgba& pixel : part.pixels)
        pixel = pixel.rgb() == image.key ? Rgba{} : pixel;
    return part;
}

Picture Stamps::tileOf(const MapTileset* tileset, int number, const MapLayer& layer, Point cell) {
    QString fault = "which belongs to no tileset";
    if (tileset && tileset->image.path.isEmpty()) {
        if (const TileDetails* details = tileset->detailsOf(number); details && !details->image.path.isEmpty())
            return cutOut(details->image, details->area);
        fault = "which the tileset \"" + tileset->name + "\" has no picture for";
    } else if (tileset) {
        const Size size = pictureOf(tileset->image).size;
        if (const std::optional<Rect> area = tileset->areaOf(number, size))
            return cutOut(tileset->image, area);
        fault = "but the tileset \"" + tileset->name + "\" has only " +
                counted(static_cast<qint64>(tileset->gridIn(size).area()), "tile");
    }
    throw Failure(error(Code::InvalidValue, layer.place,
                        QString("cell %1,%2 shows tile %3, ").arg(cell.x).arg(cell.y).arg(number) + fault +
                            "; paint over that cell, or restore the tileset"));
}

const Stamp& Stamps::keep(Stamp stamp, Gid flips, Rgba tint, const Location& place) {
    stamp.isOpaque = stamp.isBlank = true;
    for (Picture& frame : stamp.frames) {
        spend(frame.size.area(), place);
        frame = flippedAndTinted(frame, flips, tint);
        for (const Rgba pixel : frame.pixels) {
            stamp.isOpaque = stamp.isOpaque && pixel.a == 255;
            stamp.isBlank = stamp.isBlank && pixel.a == 0;
        }
    }
    return m_stamps.emplace_back(std::move(stamp));
}

const Stamp& Stamps::ofCell(Gid gid, const MapLayer& layer, Point cell) {
    const Stamp*& known =
        m_ofTile[{gid, std::bit_cast<std::uint32_t>(layer.tint), layer.grid.width, layer.grid.height}];
    if (known)
        return *known;
    const MapTileset* tileset = tilesetOf(m_map.tilesets, gid);
    const int number = static_cast<int>((gid & gidNumber) - (tileset ? tileset->firstGid : 0));
    Picture still = tileOf(tileset, number, layer, cell);
    const Size size = tileset->scalesToGrid ? sizeOnGrid(still.size, layer.grid, tileset->keepsAspect) : still.size;

    Stamp stamp{.offset = tileset->offset};
    if (const TileDetails* details = tileset->detailsOf(number)) {
        for (const TileStep& step : details->animation) {
            if (step.milliseconds == 0)
                continue;
            spend(size.area(), layer.place);
            stamp.frames.push_back(stretchedTile(tileOf(tileset, step.tile, layer, cell), size));
            stamp.endMs.push_back(stamp.loopMs() + step.milliseconds);
        }
    }
    if (stamp.frames.empty())
        stamp.frames.push_back(stretchedTile(std::move(still), size));
    // A tile stands on the bottom left corner of its cell. One that is scaled to fit is centred in it.
    stamp.offset.y += layer.grid.height - (gid & gidFlipDiagonal ? size.width : size.height);
    if (tileset->scalesToGrid)
        stamp.offset = {stamp.offset.x + (layer.grid.width - size.width) / 2,
                        stamp.offset.y - (layer.grid.height - size.height) / 2};
    return *(known = &keep(std::move(stamp), gid, layer.tint, layer.place));
}

const Stamp& Stamps::ofLooseTile(const LooseTile& tile, const MapLayer& layer) {
    Rgba tint = layer.tint;
    tint.a = static_cast<std::uint8_t>((tint.a * tile.alpha + 127) / 255);
    const Stamp*& known = m_ofTile[{tile.gid, std::bit_cast<std::uint32_t>(tint), tile.source.x, tile.source.y}];
    if (!known) {
        const MapTileset& tileset = *tilesetOf(m_map.tilesets, tile.gid);
        const Rect area{tile.source.x, tile.source.y, tileset.tile.width, tileset.tile.height};
        known = &keep({{cutOut(tileset.image, area)}}, tile.gid, tint, layer.place);
    }
    return *known;
}

const Stamp& Stamps::ofImage(const MapLayer& layer) {
    const Stamp*& known = m_ofImage[&layer];
    if (!known) {
        Picture picture = cutOut(layer.image, layer.crop);
        const Size size = layer.scaledSize.value_or(picture.size);
        picture = repeatedToCells(stretchedTile(std::move(picture), size), layer.repeatsX, layer.repeatsY);
        known = &keep({{std::move(picture)}}, 0, layer.tint, layer.place);
    }
    return *known;
}

/// Counted from the corner of the layer's area.
Rect Stamps::cellsNear(const MapLayer& layer, std::optional<Rect> within) {
    if (!within)
        return {0, 0, layer.area.width, layer.area.height};
    int reach = 0; // Tiled gives a collection the size of its largest picture.
    for (const MapTileset& tileset : m_map.tilesets) {
        reach = std::max(reach, std::max(tileset.tile.width, tileset.tile.height) +
                                    std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y)));
    }
    const auto cell = [](int pixel, int side, int first, int count) {
        return static_cast<int>(std::clamp<std::int64_t>(flooredQuotient(pixel, side) - first, 0, count));
    };
    const auto column = [&](int x) {
        return cell(x - layer.offset.x, layer.grid.width, layer.area.x, layer.area.width);
    };
    const auto row = [&](int y) {
        return cell(y - layer.offset.y, layer.grid.height, layer.area.y, layer.area.height);
    };
    const Point first{column(within->x - reach), row(within->y - reach)};
    return {first.x, first.y, column(within->x + within->width + reach + layer.grid.width) - first.x,
            row(within->y + within->height + reach + layer.grid.height) - first.y};
}

void Stamps::visit(const MapLevel& level, const MapLayer& layer, std::optional<Rect> within, const Visitor& visitor) {
    const auto put = [&](const Stamp& stamp, Point at) {
        if (!stamp.isBlank)
            visitor(stamp, {layer.offset.x + at.x + stamp.offset.x, layer.offset.y + at.y + stamp.offset.y});
    };
    if (!layer.image.path.isEmpty())
        put(ofImage(layer), {});
    for (const LooseTile& tile : layer.looseTiles)
        put(ofLooseTile(tile, layer), tile.corner);
    if (layer.cells.empty())
        return;

    std::unordered_map<Gid, const Stamp*> stampOfGid;
    const Rect nearby = cellsNear(layer, within);
    for (int row = 0; row < nearby.height; ++row) {
        const int y = nearby.y + (level.drawsUpwards ? nearby.height - 1 - row : row);
        for (int column = 0; column < nearby.width; ++column) {
            const int x = nearby.x + (level.drawsLeftwards ? nearby.width - 1 - column : column);
            const Gid gid = layer.cells[layer.area.size().offsetOf({x, y})];
            if ((gid & gidNumber) == 0)
                continue;
            const Point cell{layer.area.x + x, layer.area.y + y};
            const Stamp*& stamp = stampOfGid[gid];
            stamp = stamp ? stamp : &ofCell(gid, layer, cell);
            put(*stamp, {cell.x * layer.grid.width, cell.y * layer.grid.height});
        }
    }
}

} // namespace wolf
