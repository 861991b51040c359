#pragma once

namespace wolf {

class Strokes;
struct Studio;

/// Writes into the frame with a font of the project. The words, the font, the paint and the place can be changed until
/// the text is put down.
void addTextTool(Studio& studio, Strokes& strokes);

} // namespace wolf
