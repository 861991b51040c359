#pragma once

#include "core/model/geometry.h"

#include <QString>

class QPainter;

/// What helps to draw on the picture of a font. For any other asset, both functions do nothing.
namespace wolf {

class Canvas;

/// The borders of the cells.
void paintGlyphCells(QPainter& painter, const Canvas& canvas);

/// The character whose glyph has this pixel.
QString characterAt(const Canvas& canvas, Point pixel);

} // namespace wolf
