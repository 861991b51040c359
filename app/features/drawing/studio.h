#pragma once

#include "app/features/drawing/drawing_document.h"
#include "app/features/drawing/marquee.h"
#include "app/features/drawing/paint_box.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"

namespace wolf {

/// What the drawing tools, commands and widgets share.
struct Studio : QObject {
    explicit Studio(Shell& window)
        : shell(window), document(window), paintBox(window.workspace().view(), document), marquee(document) {}

    /// Calls `update` now and after every change, for as long as `context` lives.
    template <class Update>
    void follow(QObject* context, Update update) {
        // The paint box announces the document's changes too, once it has caught up with them.
        connect(&paintBox, &PaintBox::changed, context, update);
        connect(&marquee, &Marquee::changed, context, update);
        update();
    }

    Shell& shell;
    DrawingDocument document;
    PaintBox paintBox;
    Marquee marquee;
};

} // namespace wolf
