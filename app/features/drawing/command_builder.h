#pragma once

#include "app/features/drawing/draw_commands.h"
#include "app/features/drawing/studio.h"

namespace wolf {

struct DrawItem {
    CommandId id;
    const char* text;
    const char* keys = "";
    const char* icon = "";
};

/// Builds the actions, which then live on their own.
class CommandBuilder {
public:
    CommandBuilder(Studio& studio, Strokes& strokes, QToolBar& options)
        : m_studio(studio), m_strokes(strokes), m_options(options) {}

    void addTools();
    void addOptions();
    void addColourCommands();
    void addClipboardCommands();
    void addSelectionCommands();
    void addTransforms();
    void addFrameCommands();

private:
    using Run = void (*)(Studio&);
    using Test = bool (*)(const Studio&);

    /// Enabled while there is something to draw on, and `applies` agrees. That is asked before the drawing is open.
    QAction* addCommand(QMenu* menu, const DrawItem& item, Run run, Test applies = nullptr);
    QAction* addOption(QMenu* menu, const DrawItem& item, bool DrawOptions::*option);
    void addBrushSize(QMenu* menu);
    QMenu* section(Menu menu) const;

    Studio& m_studio;
    Strokes& m_strokes;
    QToolBar& m_options;
};

} // namespace wolf
