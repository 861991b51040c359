#include "app/features/drawing/drawing.h"

#include "app/features/drawing/draw_canvas.h"
#include "app/features/drawing/draw_commands.h"
#include "app/features/drawing/side_panel.h"
#include "app/features/drawing/source_commands.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/controls.h"
#include "core/base/text.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolBar>

namespace wolf {
namespace {

QToolBar* makeBar(const QString& name, Qt::Orientation orientation) {
    auto* bar = new QToolBar(name);
    bar->setAccessibleName(name);
    bar->setOrientation(orientation);
    bar->setIconSize({18, 18});
    return bar;
}

QString statusText(const Studio& studio, const DrawCanvas& canvas) {
    const DrawingDocument& document = studio.document;
    if (!document.editable())
        return {};
    QStringList parts{QString("Frame %1 of %2").arg(document.frameNumber() + 1).arg(document.strip().count()),
                      sizeText(document.frame().size), QString("%1%").arg(100 * canvas.zoom())};
    if (!canvas.shownSelection().empty())
        parts << sizeText(canvas.shownSelection().bounds().size()) + " selected";
    if (studio.marquee.pastTheEdge() > 0)
        parts << QString("%1 past the edge").arg(studio.marquee.pastTheEdge());
    if (const auto pixel = canvas.hoveredPixel() ? framePixel(studio, *canvas.hoveredPixel()) : std::nullopt)
        parts << QString("%1, %2").arg(pixel->x).arg(pixel->y);
    return parts.join("  ·  ").replace('x', u'×');
}

QLabel* makeStatus(Studio& studio, const DrawCanvas& canvas) {
    QLabel* label = plainLabel("draw.status");
    label->setIndent(8);
    const auto update = [label, &studio, &canvas] { label->setText(statusText(studio, canvas)); };
    QObject::connect(&canvas, &PixelView::hoverChanged, label, update);
    QObject::connect(&canvas, &PixelView::zoomChanged, label, update);
    QObject::connect(&canvas, &DrawCanvas::selectionShown, label, update);
    studio.follow(label, update);
    return label;
}

} // namespace

void installDrawing(Shell& shell) {
    auto* studio = new Studio(shell);
    auto* canvas = new DrawCanvas(*studio);
    const DrawBars bars{makeBar("Drawing tools", Qt::Vertical), makeBar("Tool options", Qt::Horizontal),
                        makeBar("Frames", Qt::Horizontal)};
    addSourceCommands(*studio);
    addDrawCommands(*studio, *canvas, bars);
    QWidget* side = makeSidePanel(*studio);
    auto* footer = new QHBoxLayout;
    footer->addWidget(bars.frames);
    footer->addWidget(makeStatus(*studio, *canvas), 1);

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(makeSourceBanner(*studio), 0, 0, 1, 3);
    grid->addWidget(bars.tools, 1, 0, 3, 1);
    grid->addWidget(bars.options, 1, 1, 1, 2);
    grid->addWidget(canvas, 2, 1);
    grid->addWidget(side, 2, 2);
    grid->addLayout(footer, 3, 1, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(1, 1);
    page->setFocusProxy(canvas);
    // Children die in order, so the studio outlives the widgets that refer to it.
    studio->setParent(page);

    QObject::connect(&studio->marquee, &Marquee::overhung, &shell, [&shell](int pixels) {
        shell.showStatus("The file has no room for " + counted(pixels, "pixel") +
                         " past the edge. They can be moved back until you deselect or paint on that frame.");
    });
    QObject::connect(&shell, &Shell::viewChanged, canvas, [canvas, &shell] {
        if (shell.currentView() == "draw")
            canvas->setFocus();
    });
    shell.addView("draw", "view.draw", "Draw", "pencil", page);
}

} // namespace wolf
