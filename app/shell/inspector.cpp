#include "app/shell/inspector.h"

#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabBar>

namespace wolf {

Inspector::Inspector() {
    setObjectName("inspector.pages");
    setAccessibleName("Inspector");
    setDocumentMode(true);
    tabBar()->setExpanding(false);
    tabBar()->setDrawBase(false);
    connect(this, &QTabWidget::currentChanged, this, [this](int tab) {
        if (!m_arranging && tab >= 0)
            m_pages[tab].turn = ++m_turns;
    });
}

void Inspector::addPage(Panel panel, QWidget* content) {
    const QScopedValueRollback arranging(m_arranging, true);
    QWidget* page = scrolling(content);
    page->setObjectName("inspector." + panel.id.name());
    setTabVisible(addTab(page, panel.title), false);
    // Pages that are always there lie in front of those that have not been asked for.
    const int turn = panel.views.empty() && !panel.wanted ? 1 : 0;
    m_pages.push_back({std::move(panel), false, turn});
}

const Panel* Inspector::find(DockId id) const {
    const auto page = std::ranges::find(m_pages, id, [](const Page& other) { return other.panel.id; });
    return page == m_pages.end() ? nullptr : &page->panel;
}

void Inspector::bringForward(DockId id) {
    for (Page& page : m_pages) {
        if (page.panel.id == id)
            page.turn = ++m_turns;
    }
    showFront();
}

void Inspector::showPagesOf(ViewId view) {
    const QScopedValueRollback arranging(m_arranging, true);
    bool changed = false;
    // Backwards, so that the first of several that come forward together ends in front.
    for (int tab = count() - 1; tab >= 0; --tab) {
        Page& page = m_pages[tab];
        const bool shown = page.panel.isWantedIn(view);
        if (std::exchange(page.isShown, shown) == shown)
            continue;
        changed = true;
        setTabVisible(tab, shown);
        if (shown && page.panel.comesForward)
            page.turn = ++m_turns;
    }
    if (changed)
        showFront();
}

void Inspector::showFront() {
    const QScopedValueRollback arranging(m_arranging, true);
    const auto front =
        std::ranges::max_element(m_pages, {}, [](const Page& page) { return page.isShown ? page.turn : -1; });
    setCurrentIndex(static_cast<int>(front - m_pages.begin()));
}

QWidget* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace wolf
