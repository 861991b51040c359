#include "app/features/drawing/glyph_guides.h"

#include "app/canvas/canvas.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/kinds/font/font_product.h"
#include "core/kinds/font/font_sources.h"

#include <QPainter>

#include <algorithm>

namespace wolf {

void paintGlyphCells(QPainter& painter, const Canvas& canvas) {
    const Asset* asset = canvas.workspace().view().currentAsset();
    if (!asset || !isGridFont(*asset))
        return;
    painter.setPen(QPen(toneColour(Tone::Accent), canvas.lineWidth()));
    try {
        for (const Rect cell : cellsOfGridFont({canvas.image().width(), canvas.image().height()}, asset->settings()))
            painter.drawRect(canvas.deviceRect(cell));
    } catch (const Failure&) {
        // The font's error says what is wrong with its grid.
    }
}

QString characterAt(const Canvas& canvas, Point pixel) {
    const auto* font = canvas.workspace().view().currentBuilt().productAs<FontProduct>();
    if (!font)
        return {};
    const std::vector<Glyph>& glyphs = font->layout().glyphs;
    const auto found = std::ranges::find_if(glyphs, [pixel](const Glyph& glyph) { return glyph.area.contains(pixel); });
    return found == glyphs.end() ? QString() : listOfCharacters({found->character});
}

} // namespace wolf
