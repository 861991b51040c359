#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/aseprite/aseprite_blend.h"
#include "core/model/artwork.h"

#include <QByteArray>

namespace wolf {

struct SheetFrame {
    Rect area;    ///< in the sheet's picture; empty for a frame that Ignore Empty left out
    Point offset; ///< where a trimmed frame lies on the canvas
    int milliseconds = defaultFrameMs;
    int line = 0;  ///< in the JSON
    int turns = 0; ///< as AtlasEntry's
    std::optional<Point> pivot;
    /// Set for a further layer or cell of the frame before it.
    std::optional<aseprite::BlendMode> drawnOver;
};

/// The JSON half of a sheet, as the timeline that it was exported from.
struct Sheet {
    QString image; ///< `meta.image`, as written
    Size frameSize;
    std::vector<SheetFrame> frames;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
    Diagnostics problems;
};

/// Whether the file has `frames` and `meta.image`, and so is a source unasked. Throws Failure as readSheet does.
bool isSheet(const QByteArray& bytes);

/// Nothing for JSON that is no sheet. Throws Failure for a sheet that is damaged or ambiguous, and for broken JSON
/// that looks like one.
std::optional<Sheet> readSheet(const QByteArray& bytes);

/// Throws Failure when a frame leaves the picture.
Artwork cutSheet(const Sheet& sheet, const Picture& picture);

} // namespace wolf
