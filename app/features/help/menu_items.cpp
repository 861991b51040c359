#include "app/features/help/menu_items.h"

#include <QMenuBar>

namespace wolf {
namespace {

QString withoutMnemonic(QString text) {
    return text.replace("&&", "\n").remove('&').replace('\n', '&');
}

void collect(const QList<QAction*>& actions, const QString& menu, std::vector<MenuItem>& items) {
    for (QAction* action : actions) {
        const QString text = withoutMnemonic(action->text());
        if (action->menu())
            collect(action->menu()->actions(), menu.isEmpty() ? text : menu + " > " + text, items);
        else if (!action->isSeparator() && action->isVisible())
            items.push_back({action, text, menu, action->shortcut().toString(QKeySequence::NativeText)});
    }
}

} // namespace

std::vector<MenuItem> menuItemsOf(const QMenuBar& bar) {
    std::vector<MenuItem> items;
    collect(bar.actions(), {}, items);
    return items;
}

} // namespace wolf
