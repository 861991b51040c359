#include "app/features/tasks/tasks_panel.h"

#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/roomy_rows.h"
#include "app/workspace/workspace.h"
#include "core/manifest/estimate.h"
#include "core/manifest/project_manifest.h"
#include "exporters/pages/todo_page.h"

#include <QAction>
#include <QDeadlineTimer>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeWidget>

namespace wolf {

TasksPanel::TasksPanel(Shell& shell)
    : m_workspace(shell.workspace()), m_list(new QTreeWidget),
      m_hint(hintLabel("Nothing is left to draw. Plan a sprite, and the game can use it before it exists.")),
      m_estimate(hintLabel({})), m_measuring(m_workspace.document()) {
    m_list->setObjectName("tasks.list");
    m_list->setAccessibleName("Tasks");
    m_list->setHeaderLabels({"Task", "To make", "State", "Group"});
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setItemDelegate(new RoomyRows(m_list));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({shell.command("tasks.edit"), shell.command("tasks.draw"), shell.command("tasks.done")});
    m_estimate->setObjectName("tasks.estimate");
    m_estimate->setToolTip("At the default rates. The estimate's page lets you change them.");

    auto* side = new QGridLayout;
    side->setSpacing(3);
    for (const CommandId id :
         CommandIds{"tasks.plan", "tasks.edit", "tasks.draw", "tasks.done", "tasks.todo", "tasks.cost"}) {
        QToolButton* button = actionButton(shell.command(id));
        button->setAutoRaise(false);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        side->addWidget(button, side->count() / 3, side->count() % 3);
    }
    side->addWidget(m_estimate, 2, 0, 1, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->addWidget(m_list, 1);
    column->addWidget(m_hint, 1);
    column->addLayout(side);

    // Any edit may give a task another size, and there is one at every step of a drag.
    m_afterChanges.setParent(this);
    m_afterChanges.setSingleShot(true);
    m_afterChanges.setInterval(150);
    connect(&m_afterChanges, &QTimer::timeout, this, &TasksPanel::refresh);
    connect(&m_workspace.document(), &Document::projectChanged, &m_afterChanges, qOverload<>(&QTimer::start));
    connect(&m_workspace.document(), &Document::opened, this, [this] {
        m_measuring.cancel();
        display({});
    });
    connect(&m_workspace.view(), &ViewState::currentAssetChanged, this, &TasksPanel::followCurrentAsset);
    connect(m_list, &QTreeWidget::itemActivated, shell.command("tasks.edit"), &QAction::trigger, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        for (const QTreeWidgetItem* item : m_list->selectedItems()) {
            if (const Asset* asset = m_workspace.project().findBySymbol(item->text(0)))
                m_workspace.view().select({asset->id});
        }
    });
}

void TasksPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TasksPanel::refresh() {
    if (!isVisible())
        return;
    m_measuring.start([this, project = std::make_shared<const Project>(m_workspace.project())](const Job::Run& run) {
        const Progress progress = run.progress(20, [this, unnoticed = QDeadlineTimer(300)](int step) {
            if (unnoticed.hasExpired())
                m_estimate->setText(QString("Measuring… %1%").arg(step * 5));
        });
        const auto manifest = std::make_shared<const Manifest>(manifestOf(*project, progress));
        run.deliver([this, manifest] { display(*manifest); });
    });
}

void TasksPanel::display(const Manifest& manifest) {
    QList<QTreeWidgetItem*> rows;
    for (const TaskGroup& group : taskGroups(manifest)) {
        for (const ManifestEntry* task : group.tasks) {
            rows << new QTreeWidgetItem(
                QStringList{task->name, pages::briefText(*task), pages::stateText(*task), task->declared.group});
            const QString tip = plainToolTip((task->targets.front() + '\n' + task->declared.description).trimmed());
            for (int column = 0; column < m_list->columnCount(); ++column)
                rows.last()->setToolTip(column, tip);
        }
    }
    const QSignalBlocker quiet(m_list);
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_list->addTopLevelItems(rows);
    m_list->setVisible(!rows.isEmpty());
    m_hint->setVisible(rows.isEmpty());
    m_estimate->setText(estimateText(manifest));
    followCurrentAsset();
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void TasksPanel::followCurrentAsset() {
    const Asset* asset = m_workspace.view().currentAsset();
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentItem(asset ? m_list->findItems(asset->symbol, Qt::MatchExactly).value(0) : nullptr);
}

} // namespace wolf
