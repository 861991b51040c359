#include "core/changes/drawing/layout_settings.h"

#include "core/base/failure.h"
#include "core/convert/cut/cut.h"
#include "core/model/grid.h"

namespace wolf {

bool cutsInto(Size sheet, const Declaration& declared, Size frame) {
    try {
        return gridFrames(sheet, declared).front().size() == frame;
    } catch (const Failure&) {
        return false;
    }
}

void assignLayout(AssetSettings& settings, int count, Size frame, Size sheet) {
    Declaration& declared = settings.declared;
    const bool takesEveryCell = kindOf(settings.kind).hasCells && declared.size &&
                                sheet.area() == frame.area() * static_cast<std::size_t>(count);
    if (declared.frames || (count > 1 && !takesEveryCell))
        declared.frames = count;
    if (count > 1 && settings.kind == AssetKind::Sprite)
        settings.kind.reset();
    if (declared.size || (declared.frames && !cutsInto(sheet, declared, frame)))
        declared.size = frame;
}

void assignOwnFrames(AssetSettings& settings, int count, Size frame) {
    if (settings.declared.frames)
        settings.declared.frames = count;
    if (settings.declared.size)
        settings.declared.size = frame;
    if (count > 1 && settings.kind == AssetKind::Sprite)
        settings.kind.reset();
}

void assignAnchor(AssetSettings& settings, std::optional<Point> anchor, Size frame) {
    if (settings.anchor || !anchor || anchor != anchorInFrame(settings, frame))
        settings.anchor = anchor;
}

std::optional<Point> anchorInFrame(const AssetSettings& settings, Size frame) {
    return anchorOf({.frames = {{blankPicture(frame)}}}, settings);
}

} // namespace wolf
