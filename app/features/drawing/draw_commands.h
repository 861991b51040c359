#pragma once

class QToolBar;

namespace wolf {

class Strokes;
struct Studio;

/// Adds the tools, and their options and the commands on pixels and frames to the menus and to the bar.
void addDrawCommands(Studio& studio, Strokes& strokes, QToolBar& options);

} // namespace wolf
