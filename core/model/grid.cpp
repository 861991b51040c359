#include "core/model/grid.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace wolf {
namespace {

/// Of `count` frames along the longer side, with the margin on every side.
Size stripCell(Size picture, int count, int margin, int spacing) {
    const bool wide = picture.width >= picture.height;
    const int room = (wide ? picture.width : picture.height) - 2 * margin - (count - 1) * spacing;
    const int across = (wide ? picture.height : picture.width) - 2 * margin;
    if (room < count || across < 1 || room % count != 0) {
        throw Failure(
            error(Code::FrameCount, {.setting = "frames"},
                  QString("%1 does not divide into %2%3; correct \"frames\", or give a frame's \"size\"")
                      .arg(sizeText(picture), counted(count, "frame"),
                           margin > 0 ? QString(" with a margin of %1 on every side").arg(margin) : QString())));
    }
    return wide ? Size{room / count, across} : Size{across, room / count};
}

std::vector<Rect> firstCells(int count, int columns, Size cell, int margin, int spacing) {
    std::vector<Rect> areas;
    areas.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number) {
        areas.push_back({margin + number % columns * (cell.width + spacing),
                         margin + number / columns * (cell.height + spacing), cell.width, cell.height});
    }
    return areas;
}

Diagnostic wrongCellCount(Size picture, std::int64_t cells, Size cell, int count) {
    return error(Code::FrameCount, {.setting = "frames"},
                 QString("%1 holds %2 of %3, but \"frames\" is %4; change one of them")
                     .arg(sizeText(picture), counted(cells, "frame"), sizeText(cell), QString::number(count)));
}

Diagnostic indivisible(Size picture, Size frame) {
    return error(Code::SizeMismatch, {.setting = "size"},
                 QString("%1 does not divide into frames of %2; change the picture or \"size\"")
                     .arg(sizeText(picture), sizeText(frame)));
}

} // namespace

std::vector<Rect> gridFrames(Size picture, const Declaration& declared) {
    const int count = declared.frames.value_or(1);
    const Size frame = declared.size ? *declared.size : stripCell(picture, count, 0, 0);
    if (picture.width % frame.width != 0 || picture.height % frame.height != 0)
        throw Failure(indivisible(picture, frame));
    const int columns = picture.width / frame.width;
    const std::int64_t cells = std::int64_t{columns} * (picture.height / frame.height);
    const bool fillsLastRow = cells > columns && count < cells && count > cells - columns;
    if (count != cells && !fillsLastRow)
        throw Failure(wrongCellCount(picture, cells, frame, count));
    return firstCells(count, columns, frame, 0, 0);
}

bool isGridBorder(int pixels, const AssetSettings& settings) {
    return pixels == 0 || pixels == settings.margin || pixels == settings.spacing ||
           pixels == settings.margin + settings.spacing;
}

bool hasClips(const AssetSettings& settings) {
    return std::ranges::any_of(settings.clips, [](const ClipSettings& clip) { return !clip.frames.empty(); });
}

bool fillsPicture(const AssetSettings& settings) {
    return settings.declared.frames && !settings.rect && settings.margin == 0 && settings.spacing == 0 &&
           settings.kind != AssetKind::Tileset && !hasClips(settings);
}

std::vector<Rect> gridCells(Size picture, const AssetSettings& settings) {
    const Declaration& declared = settings.declared;
    if (fillsPicture(settings))
        return gridFrames(picture, declared);
    const int margin = settings.margin;
    const int spacing = settings.spacing;
    const Size cell = declared.size ? *declared.size : stripCell(picture, declared.frames.value_or(1), margin, spacing);
    const auto along = [&](int length, int side) { return std::max(0, length - margin + spacing) / (side + spacing); };
    const int columns = along(picture.width, cell.width);
    const int cells = columns * along(picture.height, cell.height);
    const auto divides = [&](int length, int side) {
        const int count = along(length, side);
        return count > 0 && isGridBorder(length - margin - count * (side + spacing) + spacing, settings);
    };
    // A task's size is an order to the artist, so a drawing that misses it is not cut to fit.
    if (declared.task && !(divides(picture.width, cell.width) && divides(picture.height, cell.height)))
        throw Failure(indivisible(picture, cell));
    if (cells == 0) {
        throw Failure(error(Code::InvalidValue, {.setting = "size"},
                            QString("no cell of %1 fits in %2%3; make \"size\" smaller")
                                .arg(sizeText(cell), sizeText(picture),
                                     margin > 0 ? QString(" with a margin of %1").arg(margin) : QString())));
    }
    const int count = declared.frames.value_or(cells);
    if (count > cells)
        throw Failure(wrongCellCount(picture, cells, cell, count));
    if (count > limits::frames) {
        throw Failure(error(Code::TooLarge, {.setting = "size"},
                            QString("the grid has %1 cells, and the limit is %2; correct \"size\", or take a part with "
                                    "\"rect\"")
                                .arg(count)
                                .arg(limits::frames)));
    }
    return firstCells(count, columns, cell, margin, spacing);
}

} // namespace wolf
