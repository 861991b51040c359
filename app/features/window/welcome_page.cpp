#include "app/features/window/welcome_page.h"

#include "app/features/window/projects.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace wolf {
namespace {

constexpr int recentRowHeight = 46;

class Logo : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        icon("wolfasset").paint(&painter, rect());
    }
};

void fillRecent(QListWidget& list) {
    list.clear();
    for (const QString& path : recentDocuments()) {
        const QFileInfo info(path);
        auto* item = new QListWidgetItem(icon(info.isDir() ? "folder" : "file"),
                                         info.fileName() + '\n' + QDir::toNativeSeparators(info.path()), &list);
        item->setData(Qt::UserRole, path);
        item->setSizeHint({0, recentRowHeight});
    }
    list.setFixedHeight(std::min(list.count(), 5) * recentRowHeight + 2 * list.frameWidth());
}

QListWidget* recentList(Shell& shell) {
    auto* list = new QListWidget;
    list->setObjectName("welcome.recent");
    list->setAccessibleName("Recent projects");
    list->setIconSize({22, 22});
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    // Later, as opening fills the list anew.
    const auto open = [&shell](const QListWidgetItem* item) {
        QTimer::singleShot(0, &shell, [&shell, path = item->data(Qt::UserRole).toString()] { shell.openPath(path); });
    };
    QObject::connect(list, &QListWidget::itemClicked, list, open);
    QObject::connect(list, &QListWidget::itemActivated, list, open);
    return list;
}

} // namespace

QWidget* welcomePage(Shell& shell, const QList<QAction*>& actions) {
    auto* logo = new Logo;
    logo->setFixedSize(96, 96);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction* action : actions)
        buttons->addWidget(largeButton(action));
    buttons->addStretch();
    QLabel* recentTitle = hintLabel("Recent");
    recentTitle->setAlignment(Qt::AlignLeft);
    QListWidget* recent = recentList(shell);

    auto* card = new QWidget;
    card->setFixedWidth(520);
    auto* column = new QVBoxLayout(card);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignCenter);
    column->addWidget(headingLabel("WolfAsset", 2.2));
    column->addWidget(hintLabel("See your sprites as the device will draw them.\n"
                                "Open your game's folder, drop it here, or start from the example."));
    column->addSpacing(18);
    column->addLayout(buttons);
    column->addSpacing(18);
    column->addWidget(recentTitle);
    column->addWidget(recent);
    column->addStretch(3);

    auto* page = new QWidget;
    page->setObjectName("welcome");
    (new QHBoxLayout(page))->addWidget(card);
    QObject::connect(&shell, &Shell::documentChanged, page, [recent, recentTitle] {
        fillRecent(*recent);
        recent->setVisible(recent->count() > 0);
        recentTitle->setVisible(recent->count() > 0);
    });
    return page;
}

} // namespace wolf
