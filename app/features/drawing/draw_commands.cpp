#include "app/features/drawing/draw_commands.h"

#include "app/features/drawing/canvas_size_dialog.h"
#include "app/features/drawing/command_builder.h"
#include "app/features/drawing/paint_controls.h"
#include "app/features/drawing/strokes.h"
#include "app/features/drawing/text_tool.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/controls.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

namespace wolf {
namespace {

void setBrushSize(PaintBox& box, int size) {
    DrawOptions options = box.options();
    options.brushSize = size;
    box.setOptions(options);
}

/// In the picked frames. With none picked it acts in the selection, or else in every frame.
void replaceColour(Studio& studio) {
    const Colouring& colouring = studio.document.colouring();
    const std::uint32_t from = colouring.labelOf(studio.paintBox.paint(Well::Foreground));
    const Ink to = colouring.inkOf(studio.paintBox.paint(Well::Background));
    const Mask within = studio.marquee.paintable();
    const std::vector<int> chosen = studio.document.chosenFrames();
    Strip strip = studio.document.strip();
    for (int number = 0; number < strip.count(); ++number) {
        if ((studio.marquee.any() || chosen.size() > 1) && std::ranges::count(chosen, number) == 0)
            continue;
        Picture& frame = strip.frames[number];
        Points points = matchingArea(colouring.regionsOf(frame), from, within.bounds());
        std::erase_if(points, [&within](Point point) { return !within.contains(point); });
        frame = painted(frame, points, to);
    }
    if (strip == studio.document.strip())
        studio.shell.showStatus(
            "Nothing to replace. Pick the old colour with Alt+click and the new one with a right click.");
    studio.document.commit("Replace colour", strip);
}

void resizeByDialog(Studio& studio) {
    const auto area = askCanvasArea(&studio.shell, studio.document.frame().size, studio.document.mostSide());
    if (!area || !studio.document.editable())
        return;
    const Strip& strip = studio.document.strip();
    if (area->size().area() * strip.frames.size() > maxDrawingPixels) {
        studio.shell.showError("So many frames of this size are too large to draw on. Choose a smaller size.");
        return;
    }
    const bool anchorMoves = !area->contains(strip.anchorPoint());
    if (studio.document.commit("Canvas size", resizeCanvas(strip, *area)) && anchorMoves)
        studio.shell.showStatus("The anchor lay outside the new canvas, and moved to its edge.");
}

} // namespace

void CommandBuilder::addTools() {
    const std::pair<DrawItem, ToolMaker> tools[] = {
        {{"draw.pencil", "&Pencil", "B", "pencil"}, makePencil},
        {{"draw.eraser", "&Eraser", "E", "eraser"}, makeEraser},
        {{"draw.fill", "&Fill", "G", "fill"}, makeFill},
        {{"draw.eyedropper", "E&yedropper", "I", "pick-paint"}, makeEyedropper},
        {{"draw.line", "&Line", "L", "line"}, makeLine},
        {{"draw.rectangle", "&Rectangle", "U", "rectangle"}, makeRectangle},
        {{"draw.ellipse", "Ell&ipse", "Shift+U", "ellipse"}, makeEllipse},
        {{"draw.marquee", "&Select", "M", "marquee"}, makeMarquee},
        {{"draw.lasso", "L&asso", "Q", "lasso"}, makeLasso},
        {{"draw.wand", "Magic &Wand", "W", "wand"}, makeWand},
        {{"draw.move", "&Move", "V", "move"}, makeMove},
    };
    Shell& shell = m_studio.shell;
    for (const auto& [item, make] : tools) {
        const QAction* action =
            shell.canvasPage().addTool({item.id, item.text, QKeySequence(item.keys), item.icon}, m_strokes, &m_options);
        QObject::connect(action, &QAction::toggled, &m_strokes,
                         [strokes = &m_strokes, tool = std::shared_ptr(make(m_studio))](bool on) {
                             if (on)
                                 strokes->setTool(tool);
                         });
    }
    addTextTool(m_studio, m_strokes);
    auto* rectangle = shell.command("draw.rectangle");
    auto* ellipse = shell.command("draw.ellipse");
    // U goes back and forth between the two shapes.
    QObject::connect(rectangle, &QAction::toggled, ellipse, [rectangle, ellipse](bool on) {
        const QKeySequence shared("U");
        const QKeySequence own("Shift+U");
        rectangle->setShortcut(on ? QKeySequence() : shared);
        ellipse->setShortcuts(on ? QList{shared, own} : QList{own});
    });
}

void CommandBuilder::addBrushSize(QMenu* menu) {
    addCommand(menu, {"draw.largerBrush", "&Larger Brush"}, [](Studio& studio) {
        setBrushSize(studio.paintBox, studio.paintBox.options().brushSize + 1);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    addCommand(menu, {"draw.smallerBrush", "&Smaller Brush", "-"},
               [](Studio& studio) { setBrushSize(studio.paintBox, studio.paintBox.options().brushSize - 1); });
    QSpinBox* size = numberField(1, DrawOptions::maxBrushSize);
    size->setObjectName("draw.brushSize");
    size->setAccessibleName("Brush size");
    size->setToolTip("Brush size (+ and -)");
    size->setSuffix(" px");
    PaintBox& box = m_studio.paintBox;
    QObject::connect(size, &QSpinBox::valueChanged, &box, [&box](int value) { setBrushSize(box, value); });
    QObject::connect(&box, &PaintBox::changed, size, [&box, size] {
        if (size->value() != box.options().brushSize)
            size->setValue(box.options().brushSize);
    });
    m_options.addWidget(size);
}

void CommandBuilder::addOptions() {
    QMenu* menu = m_studio.shell.menu(Menu::Draw)->addMenu("Tool &Options");
    QToolBar* bar = &m_options;
    addBrushSize(menu);
    menu->addSeparator();
    bar->addAction(addOption(menu, {"draw.pixelPerfect", "&Pixel-Perfect Strokes", "", "pixel-perfect"},
                             &DrawOptions::pixelPerfect));
    bar->addAction(addOption(menu, {"draw.filled", "&Filled Shapes", "", "filled"}, &DrawOptions::filled));
    bar->addAction(
        addOption(menu, {"draw.contiguous", "&Contiguous Fill and Wand", "", "contiguous"}, &DrawOptions::contiguous));
    bar->addAction(addOption(menu, {"draw.shading", "Shading &Ink", "", "shading"}, &DrawOptions::shading));
    bar->addAction(addOption(menu, {"draw.dither", "&Dither Brush", "", "dither"}, &DrawOptions::dither));
    addDitherShare(m_studio, m_options);
    bar->addSeparator();
    bar->addAction(addOption(menu, {"draw.mirrorLeftRight", "Mirror Left and &Right", "", "mirror-left-right"},
                             &DrawOptions::mirrorLeftRight));
    bar->addAction(addOption(menu, {"draw.mirrorTopBottom", "Mirror &Top and Bottom", "", "mirror-top-bottom"},
                             &DrawOptions::mirrorTopBottom));
    bar->addSeparator();
    QMenu* view = section(Menu::View);
    bar->addAction(addOption(view, {"draw.tiled", "T&iled View", "", "tiled"}, &DrawOptions::tiled));
    bar->addAction(addOption(view, {"draw.onionSkin", "Onion S&kin", "F3", "onion-skin"}, &DrawOptions::onionSkin));
}

void CommandBuilder::addColourCommands() {
    QMenu* menu = m_studio.shell.menu(Menu::Draw)->addMenu("&Colour");
    addCommand(menu, {"draw.swap", "&Swap Colours", "X", "swap"}, [](Studio& studio) { studio.paintBox.swapPaints(); });
    addCommand(menu, {"draw.previousSlot", "&Previous Slot", "["}, [](Studio& studio) { studio.paintBox.step(-1); });
    addCommand(menu, {"draw.nextSlot", "&Next Slot", "]"}, [](Studio& studio) { studio.paintBox.step(1); });
    addCommand(menu, {"draw.replaceColour", "&Replace Foreground with Background", "Shift+R"}, replaceColour);
}

void CommandBuilder::addTransforms() {
    QMenu* menu = m_studio.shell.menu(Menu::Draw);
    QToolBar* bar = &m_options;
    bar->addAction(addCommand(menu, {"draw.flipLeftRight", "Flip &Horizontally", "Shift+H", "flip-left-right"},
                              [](Studio& studio) { studio.marquee.flip(Flip::LeftRight); }));
    bar->addAction(addCommand(menu, {"draw.flipTopBottom", "Flip &Vertically", "Shift+V", "flip-top-bottom"},
                              [](Studio& studio) { studio.marquee.flip(Flip::TopBottom); }));
    bar->addAction(addCommand(menu, {"draw.rotateClockwise", "Rotate Cloc&kwise", "", "turn"},
                              [](Studio& studio) { studio.marquee.rotate(Turn::Clockwise); }));
    addCommand(menu, {"draw.rotateAnticlockwise", "Rotate Anticlockwise"},
               [](Studio& studio) { studio.marquee.rotate(Turn::Anticlockwise); });
    menu->addSeparator();
    bar->addAction(addCommand(menu, {"draw.canvasSize", "Canvas Si&ze…", "C", "canvas-size"}, resizeByDialog));
    addCommand(menu, {"draw.trim", "&Trim Canvas"},
               [](Studio& studio) { studio.document.commit("Trim", trimmedStrip(studio.document.drawing())); });
}

void addDrawCommands(Studio& studio, Strokes& strokes, QToolBar& options) {
    CommandBuilder builder(studio, strokes, options);
    addWells(studio, options);
    builder.addTools();
    builder.addOptions();
    builder.addColourCommands();
    builder.addClipboardCommands();
    builder.addSelectionCommands();
    builder.addTransforms();
    builder.addFrameCommands();
    studio.follow(&studio, [&studio] { studio.shell.updateCommands(); });
}

} // namespace wolf
