#pragma once

#include "app/shell/shell.h"

#include <QTabWidget>

namespace wolf {

/// The inspector has one page for each thing that is selected or in use. A page with nothing to show has no tab.
class Inspector : public QTabWidget {
public:
    Inspector();

    void addPage(Panel panel, QWidget* content);
    /// Null for another id.
    const Panel* find(DockId id) const;
    void bringForward(DockId id);
    void showPagesOf(ViewId view);

private:
    struct Page {
        Panel panel;
        bool isShown = false;
        int turn = 0; ///< when it was last brought forward; the latest of those that are shown is in front
    };

    void showFront();

    std::vector<Page> m_pages; ///< by tab
    int m_turns = 1;
    bool m_arranging = false;
};

/// The content with a scroll bar for when it has too little room.
QWidget* scrolling(QWidget* content);

} // namespace wolf
