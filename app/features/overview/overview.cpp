#include "app/features/overview/overview.h"

#include "app/features/overview/cure_bar.h"
#include "app/features/overview/gallery.h"
#include "app/features/overview/overview_grid.h"
#include "app/features/overview/steering.h"
#include "app/features/overview/try_on.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/palettes/palette_files.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace wolf {
namespace {

/// Between two sortings, while figures come in.
constexpr int relistMs = 150;

/// The deepest folder that holds them all.
QString commonFolder(const QStringList& ids) {
    QString start = ids.front().section('/', 0, -2) + '/';
    for (const QString& id : ids) {
        while (start.size() > 1 && !id.startsWith(start))
            start = start.section('/', 0, -3) + '/';
    }
    return start.chopped(1);
}

/// Under Images/, with those that hold only folders.
QStringList foldersOf(const Project& project) {
    QSet<QString> seen;
    for (const Asset& asset : project.assets) {
        QString path = project.snapshot.paths.underImages(asset.id);
        for (path.truncate(path.lastIndexOf('/')); !path.isEmpty(); path.truncate(path.lastIndexOf('/')))
            seen << path;
    }
    QStringList folders = seen.values();
    folders.sort(Qt::CaseInsensitive);
    return folders;
}

QToolButton* switchButton(const QString& id, const QString& iconName, const QString& tip) {
    auto* action = new QAction(icon(iconName), tip);
    action->setObjectName(id);
    action->setCheckable(true);
    QToolButton* button = actionButton(action);
    action->setParent(button);
    return button;
}

class OverviewPage : public QWidget {
public:
    OverviewPage(Shell& shell, QAction* steer)
        : m_workspace(shell.workspace()), m_tryOn(new TryOn(m_workspace)),
          m_grid(new OverviewGrid(m_workspace, *m_tryOn)) {
        setObjectName("overview");
        m_trim->setObjectName("overview.trim");
        m_trim->setToolTip("Sets trim = \"even\" on the listed sprites that it makes smaller. They are drawn as "
                           "before, at every rotation.");
        auto* facts = new QHBoxLayout;
        facts->addWidget(m_summary, 1);
        facts->addWidget(m_trim);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 4, 6, 2);
        column->setSpacing(3);
        column->addLayout(makeTools());
        column->addWidget(m_grid, 1);
        column->addWidget(new CureBar(m_workspace, *m_tryOn, steer));
        column->addLayout(facts);
        m_tryOn->setParent(&shell);
        setFocusProxy(m_grid);
        shell.addInspectorPage({"palettes", "Palettes", {"library"}, {}, true},
                               new Gallery(shell, *m_tryOn, [this] { return m_grid->idsInSight(); }));

        m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_grid, &QWidget::customContextMenuRequested, this, [this, &shell](const QPoint& at) {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addActions(shell.treeActions());
            menu->popup(m_grid->viewport()->mapToGlobal(at));
        });
        connect(m_grid, &QListView::doubleClicked, this, [&shell] { shell.showCurrentAsset(); });
        connect(m_trim, &QPushButton::clicked, this, &OverviewPage::trim);
        connect(m_tryOn, &TryOn::changed, this, &OverviewPage::showSummary);
        followWorkspace();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QLayout* makeTools() {
        m_words->setObjectName("overview.filter");
        m_words->setAccessibleName("Filter by name or palette");
        m_words->setPlaceholderText(m_words->accessibleName());
        m_words->setClearButtonEnabled(true);
        m_order->addItems({"By damage", "By flash", "By name", "By palette"});
        m_order->setMinimumContentsLength(10);
        QToolButton* large = switchButton("overview.large", "search", "Larger pictures");
        auto* row = new QHBoxLayout;
        row->addWidget(m_folders, 1);
        row->addWidget(m_order);
        row->addWidget(m_words, 1);
        row->addWidget(m_problems);
        row->addWidget(large);

        const auto listAnew = [this] {
            m_holdsOrder = false;
            list();
            m_grid->tellSelection();
            m_grid->scrollToTop();
        };
        connect(m_words, &QLineEdit::textChanged, this, listAnew);
        connect(m_problems, &QToolButton::toggled, this, listAnew);
        connect(m_order, &QComboBox::activated, this, listAnew);
        connect(m_folders, &QComboBox::activated, this, [this, listAnew](int place) {
            m_folder = place > 0 ? imagesFolder() + '/' + m_folders->currentText() : QString();
            listAnew();
        });
        connect(large, &QToolButton::toggled, m_grid, &OverviewGrid::setLarge);
        return row;
    }

    void followWorkspace() {
        m_relist.setSingleShot(true);
        m_relist.setInterval(relistMs);
        connect(&m_relist, &QTimer::timeout, this, &OverviewPage::list);
        const auto listSoon = [this] {
            if (isVisible() && !m_relist.isActive())
                m_relist.start();
        };
        connect(&m_workspace.builds(), &Builds::buildFinished, this, listSoon);
        connect(&m_workspace.reviews(), &Reviews::reviewed, this, listSoon);
        connect(&m_workspace.document(), &Document::structureChanged, this, &OverviewPage::refresh);
        connect(&m_workspace.document(), &Document::opened, this, [this] {
            m_holdsOrder = false;
            m_words->clear();
            m_problems->setChecked(false);
            showFolder({});
        });
        connect(&m_workspace.view(), &ViewState::selectionChanged, this, &OverviewPage::followSelection);
    }

    const QString& imagesFolder() const { return m_workspace.project().snapshot.paths.images; }

    /// The tree selects a folder as all that is in it.
    void followSelection() {
        const QStringList& ids = m_workspace.view().selection();
        if (!m_grid->isChoosing() && ids.size() > 1)
            showFolder(commonFolder(ids));
        else if (!m_grid->isChoosing() && !ids.isEmpty() && !ids.front().startsWith(m_folder + '/'))
            showFolder({});
    }

    void showFolder(const QString& path) {
        const QString folder = path.size() > imagesFolder().size() ? path : QString();
        if (std::exchange(m_folder, folder) == folder)
            return;
        m_holdsOrder = false;
        refresh();
        m_grid->scrollToTop();
    }

    void refresh() {
        m_grid->rows().forgetNames();
        if (!isVisible())
            return;
        const Project& project = m_workspace.project();
        const QStringList items = QStringList{"Whole project"} + foldersOf(project);
        setItems(*m_folders, items);
        const qsizetype place = m_folder.isEmpty() ? 0 : items.indexOf(project.snapshot.paths.underImages(m_folder), 1);
        if (place < 0)
            m_folder.clear();
        m_folders->setCurrentIndex(std::max(0, static_cast<int>(place)));
        list();
    }

    void list() {
        if (!isVisible())
            return;
        m_grid->list({m_folder,
                      {m_words->text(), m_problems->isChecked()},
                      static_cast<OverviewOrder>(m_order->currentIndex()),
                      m_holdsOrder});
        m_damaged = 0;
        m_trimmable.clear();
        std::int64_t saved = 0;
        for (const QString& id : m_grid->rows().ids()) {
            const AssetReview* review = m_workspace.reviews().of(id);
            m_damaged += review && review->damage.figure >= noticeableDamage ? 1 : 0;
            if (review && review->trimSaves > 0) {
                m_trimmable.push_back(id);
                saved += review->trimSaves;
            }
        }
        m_trim->setEnabled(saved > 0);
        m_trim->setText(saved > 0
                            ? "Trim " + counted(std::ssize(m_trimmable), "sprite") + " to save " + bytesText(saved)
                            : QString("Nothing to trim"));
        // Until the figures are in, so that the summary ends by saying so.
        m_measuring = !m_workspace.builds().isIdle() || !m_workspace.reviews().isIdle();
        if (m_measuring)
            m_relist.start();
        else
            m_holdsOrder = true;
        showSummary();
    }

    void showSummary() {
        const qsizetype count = m_grid->rows().ids().size();
        QString text =
            counted(count, "sprite") + (m_measuring ? ", measuring…" : QString(", %1 damaged.").arg(m_damaged));
        if (count == 0 && !m_measuring)
            text = m_workspace.project().assets.empty() ? "No sprites yet." : "No sprite passes the filter.";
        const QString verdict = m_tryOn->verdict();
        m_summary->setText(verdict.isEmpty() ? text : verdict);
    }

    void trim() {
        m_workspace.document().edit("Trim", meansNothing(), [this](const Project& project) {
            return changeSettings(project, m_trimmable,
                                  [](AssetSettings& settings) { settings.trim = settings.trimsEvenly = true; });
        });
    }

    Workspace& m_workspace;
    TryOn* m_tryOn;
    OverviewGrid* m_grid;
    QComboBox* m_folders = calmComboBox("overview.folder", "Folder");
    QComboBox* m_order = calmComboBox("overview.order", "Order");
    QLineEdit* m_words = new QLineEdit;
    QToolButton* m_problems = switchButton("overview.withProblems", "warning", "Only sprites with problems or damage");
    QLabel* m_summary = plainLabel("overview.summary");
    QPushButton* m_trim = new QPushButton("Trim");
    QTimer m_relist{this};
    QString m_folder;
    std::vector<QString> m_trimmable;
    int m_damaged = 0;
    bool m_measuring = false;
    /// From when all figures are in until the list is asked for anew, so that a mended sprite stays in its place.
    bool m_holdsOrder = false;
};

} // namespace

void installOverview(Shell& shell) {
    shell.addPage("library", new OverviewPage(shell, addSteeringCommands(shell)));
}

} // namespace wolf
