#include "core/changes/drawing/frame_layout.h"

#include "core/base/file_roles.h"
#include "core/base/text.h"
#include "core/changes/drawing/layout_settings.h"

#include <algorithm>

namespace wolf {
namespace {

FrameOrigin originOf(const Strip& strip, int frame) {
    return strip.origins.empty() ? FrameOrigin{frame} : strip.origins[frame];
}

/// Swapping the files' pixels keeps a `source` pattern, but only plain files that nothing else shows can be swapped.
bool keepsOrderInAList(const Asset& asset, const Drawing& old) {
    const auto isWholeFile = [&](const FramePlace& place) {
        return place.area == boundsOf(old.files[place.file].sheet.size);
    };
    return hasAnimFile(asset) ||
           (asset.sequence.size() > 1 && (asset.sharesInput || old.files.size() < old.places.size() ||
                                          !std::ranges::all_of(old.places, isWholeFile)));
}

FrameLayout layoutInPlace(const Asset& asset, const Drawing& old, const Strip& strip) {
    FrameLayout layout{.places = old.places, .reordersList = !strip.origins.empty() && keepsOrderInAList(asset, old)};
    std::ranges::transform(old.files, std::back_inserter(layout.sheets), &DrawnFile::sheet);
    for (int frame = 0; frame < strip.count(); ++frame) {
        const auto place = static_cast<std::size_t>(layout.reordersList ? originOf(strip, frame).frame : frame);
        const auto& [file, area] = layout.places[frame] = old.places[place];
        Picture& sheet = layout.sheets[file];
        if (strip.frames[frame] != old.strip.frames[place])
            overwrite(sheet, old.storedAs(place, strip.frames[frame], sheet), {area.x, area.y});
    }
    return layout;
}

/// A row stays a row and a column a column. A grid keeps its width where the frames can be cut so.
int columnsLike(const Drawing& old, const Strip& strip) {
    if (old.places.back().area.y == 0)
        return strip.count();
    const auto inFirstRow = std::ranges::count(old.places, 0, [](const FramePlace& place) { return place.area.y; });
    const int columns = std::clamp(static_cast<int>(inFirstRow), 1, strip.count());
    const auto [width, height] = strip.size();
    const Size grid{columns * width, (strip.count() + columns - 1) / columns * height};
    return cutsInto(grid, {strip.count(), strip.size()}, strip.size()) ? columns : strip.count();
}

/// Frames that a .anim repeats go on sharing their pixels.
FrameLayout layoutAnew(const Drawing& old, const Strip& strip) {
    Strip cells;
    std::vector<int> cellOfFrame;
    std::map<std::pair<int, int>, int> cellAt; // by the corner that it had
    for (int frame = 0; frame < strip.count(); ++frame) {
        const FrameOrigin origin = originOf(strip, frame);
        int cell = cells.count();
        if (origin.kind == FrameOrigin::Kind::Itself && origin.frame < std::ssize(old.places)) {
            const Rect area = old.places[origin.frame].area;
            const int shared = cellAt.try_emplace({area.x, area.y}, cell).first->second;
            cell = shared < cell && cells.frames[shared] == strip.frames[frame] ? shared : cell;
        }
        if (cell == cells.count())
            cells.frames.push_back(strip.frames[frame]);
        cellOfFrame.push_back(cell);
    }
    const int columns = columnsLike(old, cells);
    const auto [width, height] = strip.size();
    FrameLayout layout{{sheetOf(cells, columns)}};
    for (const int cell : cellOfFrame)
        layout.places.push_back({0, {cell % columns * width, cell / columns * height, width, height}});
    return layout;
}

} // namespace

bool hasAnimFile(const Asset& asset) {
    return extensionOf(asset.companion) == u"anim";
}

FrameLayout layoutFor(const Asset& asset, const Drawing& old, const Strip& strip) {
    const bool fits = strip.count() == old.strip.count() && strip.size() == old.strip.size();
    return fits ? layoutInPlace(asset, old, strip) : layoutAnew(old, strip);
}

QByteArray animFileFor(const QByteArray& old, const std::vector<FramePlace>& places) {
    TextFile file = decodeText(old);
    const QString lineEnd = file.text.contains("\r\n") ? "\r\n" : "\n";
    file.text.clear();
    for (const auto& [sheet, area] : places)
        file.text += QString("%1,%2,%3,%4").arg(area.x).arg(area.y).arg(area.width).arg(area.height) + lineEnd;
    return encodeText(file);
}

Rearrangement rearrangementOf(const Drawing& old, const Strip& strip, const FrameLayout& layout) {
    Rearrangement moves{.canvas = strip.canvasChanges};
    const auto inItsFile = [&](const FramePlace& place) { return FileArea{old.files[place.file].path, place.area}; };
    std::ranges::transform(old.places, std::back_inserter(moves.before), inItsFile);
    std::ranges::transform(layout.places, std::back_inserter(moves.after), inItsFile);
    for (int frame = 0; frame < strip.count(); ++frame)
        moves.origins.push_back(originOf(strip, frame));
    return moves;
}

} // namespace wolf
