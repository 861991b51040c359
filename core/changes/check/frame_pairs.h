#pragma once

#include "core/model/converted.h"

#include <bitset>

/// Frames of an asset before and after an edit, laid over each other at their anchors.
namespace wolf {

struct FramePair {
    int before = 0;
    int after = 0;

    auto operator<=>(const FramePair&) const = default;
};

struct FrameOverlay {
    bool sameShape = true;
    /// For each slot before, the slots that its pixels have after.
    std::array<SlotSet, slotCount> slotsAfter;
};

FrameOverlay overlayOf(const ConvertedAsset& before, const ConvertedAsset& after, FramePair frames);

/// Equal for frames that draw the same colours at the same places; 0 for a blank one.
std::size_t fingerprintOf(const ConvertedAsset& art, int frame);

/// Frames side by side, on a canvas that also holds `other`, so that both sides of a change line up. `outlines` are
/// rectangles from the anchor, one for each frame. Without `colours` the frames have their own.
Picture filmOf(const ConvertedAsset& art, const std::vector<int>& frames, const ConvertedAsset& other,
               const std::vector<DeviceColours>& colours = {}, const std::vector<Rect>& outlines = {});

} // namespace wolf
