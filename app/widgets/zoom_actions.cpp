#include "app/widgets/zoom_actions.h"

#include "app/widgets/pixel_view.h"
#include "app/widgets/viewport.h"

#include <QAction>

namespace wolf {
namespace {

PixelView* activeView(const QWidget& window) {
    PixelView* best = nullptr;
    for (PixelView* view : window.findChildren<PixelView*>()) {
        if (!view->isVisible())
            continue;
        if (view->hoveredPixel())
            return view;
        if (!best || view->hasFocus() || (!best->hasFocus() && view->width() > best->width()))
            best = view;
    }
    return best;
}

} // namespace

QList<QAction*> makeZoomActions(QWidget* window) {
    QList<QAction*> actions;
    const auto add = [&](const QString& name, const QString& text, const QList<QKeySequence>& keys, auto apply) {
        auto* action = new QAction(text, window);
        action->setObjectName(name);
        action->setShortcuts(keys);
        QObject::connect(action, &QAction::triggered, window, [window, apply] {
            if (PixelView* view = activeView(*window))
                apply(*view);
        });
        actions << action;
    };
    add("zoomIn", "Zoom &In", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [](PixelView& view) { view.zoomTo(steppedZoom(view.zoom(), 1)); });
    add("zoomOut", "Zoom &Out", {Qt::CTRL | Qt::Key_Minus},
        [](PixelView& view) { view.zoomTo(steppedZoom(view.zoom(), -1)); });
    add("zoomFit", "&Fit", {Qt::CTRL | Qt::Key_0}, [](PixelView& view) { view.viewport()->fit(); });
    for (int key = 1; key <= 6; ++key) {
        const int zoom = 1 << (key - 1);
        add(QString("zoom%1").arg(key), QString("%1%").arg(zoom * 100), {QKeySequence(Qt::Key_0 + key)},
            [zoom](PixelView& view) { view.zoomTo(zoom); });
    }
    return actions;
}

} // namespace wolf
