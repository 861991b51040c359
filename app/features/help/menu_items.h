#pragma once

#include <QString>

#include <vector>

class QAction;
class QMenuBar;

namespace wolf {

/// A command as the menu bar offers it.
struct MenuItem {
    QAction* action;
    QString text; ///< without its &
    QString menu; ///< such as "View > Zoom"
    QString keys;
};

/// In the order of the menus, with those of their sub-menus.
std::vector<MenuItem> menuItemsOf(const QMenuBar& bar);

} // namespace wolf
