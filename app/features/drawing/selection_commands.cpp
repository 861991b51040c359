#include "app/features/drawing/command_builder.h"
#include "app/features/drawing/outline_dialog.h"
#include "app/features/drawing/paste.h"
#include "app/features/drawing/strokes.h"
#include "app/shell/canvas_page.h"
#include "app/widgets/form_dialog.h"

#include <QCheckBox>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>

#include <algorithm>

namespace wolf {
namespace {

bool hasSelection(const Studio& studio) {
    return studio.marquee.any();
}

void invertSelection(Studio& studio) {
    const Rect whole = boundsOf(studio.document.frame().size);
    studio.marquee.select(combined(Mask(whole), studio.marquee.mask(), Combine::Subtract, whole));
}

void fillSelection(Studio& studio) {
    studio.document.commitFrame("Fill", inked(studio, studio.marquee.mask().points(), Well::Foreground));
}

std::optional<Size> askScaledSize(QWidget* parent, Size size, int mostSide) {
    FormDialog dialog(parent, "Scale Selection");
    const int most = std::max({mostSide, size.width, size.height});
    QSpinBox* width = dialog.addNumber("width", "&Width:", size.width, 1, most);
    QSpinBox* height = dialog.addNumber("height", "&Height:", size.height, 1, most);
    const QCheckBox* keeps = dialog.addOption("proportions", "&Keep the proportions", true);
    const auto link = [size, keeps](QSpinBox* leader, QSpinBox* follower, Point grip) {
        QObject::connect(leader, &QSpinBox::valueChanged, follower, [=](int value) {
            const Rect area = stretched(boundsOf(size), grip, {value - size.width, value - size.height}, true);
            const QSignalBlocker quiet(follower);
            if (keeps->isChecked())
                follower->setValue(grip.x == 0 ? area.width : area.height);
        });
    };
    link(width, height, {1, 0});
    link(height, width, {0, 1});
    width->selectAll();
    const auto check = [&] {
        return Verdict{{},
                       QString("%1% of the width, %2% of the height. No new colour is made.")
                           .arg(100 * width->value() / size.width)
                           .arg(100 * height->value() / size.height)};
    };
    return dialog.ask(check) ? std::optional(Size{width->value(), height->value()}) : std::nullopt;
}

void scaleByDialog(Studio& studio) {
    const std::optional<Size> size =
        askScaledSize(&studio.shell, studio.marquee.lifted().area.size(), studio.document.mostSide());
    if (!size || !studio.document.editable() || !studio.marquee.any())
        return;
    Floating floating = studio.marquee.lifted();
    floating.area = {floating.area.x, floating.area.y, size->width, size->height};
    studio.marquee.put("Scale", std::move(floating));
}

} // namespace

void CommandBuilder::addClipboardCommands() {
    QMenu* menu = section(Menu::Edit);
    const Run cut = [](Studio& studio) {
        studio.marquee.copy();
        studio.marquee.clear("Cut");
    };
    addCommand(menu, {"draw.cut", "Cu&t", "Ctrl+X"}, cut, hasSelection);
    addCommand(menu, {"draw.copy", "&Copy", "Ctrl+C"}, [](Studio& studio) { studio.marquee.copy(); });
    addCommand(menu, {"draw.paste", "&Paste", "Ctrl+V"}, paste);
    QAction* clear = addCommand(
        menu, {"draw.clear", "C&lear", "Del"}, [](Studio& studio) { studio.marquee.clear("Clear"); }, hasSelection);
    QAction* all = addCommand(menu, {"draw.selectAll", "Select &All", "Ctrl+A"}, [](Studio& studio) {
        if (studio.shell.canvasPage().canvas().tool().kind() != CanvasTool::Kind::Draws)
            studio.shell.command("draw.marquee")->trigger();
        studio.marquee.select(Mask(boundsOf(studio.document.frame().size)));
    });
    // In the tree and the palette these keys act on sprites and slots, unless the pointer is over the canvas.
    for (QAction* action : {clear, all}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_studio.shell.removeAction(action);
        m_studio.shell.canvasPage().canvas().addAction(action);
    }
    addCommand(
        menu, {"draw.deselect", "&Deselect", "Ctrl+D"}, [](Studio& studio) { studio.marquee.select({}); },
        hasSelection);
    addCommand(menu, {"draw.invertSelection", "&Invert Selection"}, invertSelection, hasSelection);
}

void CommandBuilder::addSelectionCommands() {
    QMenu* menu = section(Menu::Draw);
    m_options.addSeparator();
    addCommand(menu, {"draw.fillSelection", "Fill Selectio&n", "F"}, fillSelection, hasSelection);
    m_options.addAction(addCommand(menu, {"draw.outline", "O&utline…", "Shift+O", "outline"}, outlineByDialog));
    addCommand(menu, {"draw.scale", "Scale Selection…"}, scaleByDialog, hasSelection);
}

} // namespace wolf
