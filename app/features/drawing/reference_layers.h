#pragma once

#include "core/changes/drawing/drawing.h"

#include <QImage>

class QPainter;

namespace wolf {

/// Paints a drawing's visible reference layers at their own resolution, and keeps their decoded pictures.
class ReferenceLayers {
public:
    enum class Side { UnderArt, OverArt };

    /// `canvas` is where the frame lies for the painter. A reference is under the art when no drawn layer is below it.
    /// Returns whether there was any.
    bool paint(QPainter& painter, const QRect& canvas, const Drawing& drawing, int frame, Side side);

private:
    struct Decoded {
        aseprite::Packed content;
        aseprite::FilePalette palette{};
        QImage image;
    };

    const QImage& imageOfCel(const aseprite::Sprite& sprite, int layer, int frame);

    std::map<int, Decoded> m_decoded; ///< by layer
};

} // namespace wolf
