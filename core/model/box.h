#pragma once

#include "core/model/geometry.h"

#include <QString>

#include <map>
#include <vector>

namespace wolf {

/// A key of `[asset.boxes]`. Its rectangles count the frame's pixels after shrinking, before trimming.
struct BoxSetting {
    enum class Kind { Fixed, ByFrame, Auto, Slice };

    QString name;
    Kind kind = Kind::Fixed;
    Rect fixed;
    std::map<int, Rect> byFrame;

    bool operator==(const BoxSetting&) const = default;
};

/// A box as it is exported: measured from the anchor, and empty in frames that have none.
struct HitBox {
    QString name;
    bool changes = false;    ///< by frame
    std::vector<Rect> areas; ///< one for each frame, or one for all

    Rect at(int frame) const { return areas[changes ? frame : 0]; }
    bool operator==(const HitBox&) const = default;
};

/// Returns the box as it is measured from the anchor of the mirrored sprite.
constexpr Rect mirroredBox(Rect area) {
    return area.width == 0 ? area : Rect{1 - area.x - area.width, area.y, area.width, area.height};
}

} // namespace wolf
