#include "app/features/drawing/command_builder.h"

#include <QMenu>

namespace wolf {

QMenu* CommandBuilder::section(Menu menu) const {
    m_studio.shell.menu(menu)->addSeparator();
    return m_studio.shell.menu(menu);
}

QAction* CommandBuilder::addAction(QMenu* menu, const DrawItem& item, Needs needs, std::function<bool()> enabled) {
    return m_studio.shell.addCommand(
        menu, {item.id, item.text, QKeySequence(item.keys), item.icon, needs, std::move(enabled)});
}

QAction* CommandBuilder::addCommand(QMenu* menu, const DrawItem& item, Run run, Test applies) {
    Studio& studio = m_studio;
    QAction* action = addAction(menu, item, Needs::Asset, [&studio, applies] {
        return studio.document.editable() && (!applies || applies(studio));
    });
    QObject::connect(action, &QAction::triggered, &studio, [&studio, run] { run(studio); });
    return action;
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
