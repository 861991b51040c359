#include "app/features/drawing/command_builder.h"

#include <QMenu>

namespace wolf {

QMenu* CommandBuilder::section(Menu menu) const {
    m_studio.shell.menu(menu)->addSeparator();
    return m_studio.shell.menu(menu);
}

QAction* CommandBuilder::addCommand(QMenu* menu, const DrawItem& item, Run run, Test applies) {
    Studio& studio = m_studio;
    const auto enabled = [&studio, applies] { return studio.document.mayOpen() && (!applies || applies(studio)); };
    return studio.shell.addCommand(
        menu, {item.id, item.text, QKeySequence(item.keys), item.icon, Needs::Asset, enabled}, [&studio, run] {
            if (studio.document.open())
                run(studio);
            else
                studio.shell.showStatus(studio.document.fault());
        });
}

QAction* CommandBuilder::addOption(QMenu* menu, const DrawItem& item, bool DrawOptions::*option) {
    QAction* action = addCommand(menu, item, [](Studio&) {});
    action->setCheckable(true);
    PaintBox& box = m_studio.paintBox;
    action->setChecked(box.options().*option);
    QObject::connect(action, &QAction::toggled, &box, [&box, option](bool on) {
        DrawOptions options = box.options();
        options.*option = on;
        box.setOptions(options);
    });
    return action;
}

} // namespace wolf
