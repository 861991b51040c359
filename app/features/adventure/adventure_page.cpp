#include "app/features/adventure/adventure_page.h"

#include "app/features/adventure/entry_form.h"
#include "app/features/adventure/entry_player.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/roomy_rows.h"
#include "app/widgets/severity_icon.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "exporters/pages/todo_page.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>
#include <set>

namespace wolf {
namespace {

constexpr int positionRole = Qt::UserRole;
constexpr int mostListedProblems = 200;
constexpr int rowsMeasured = 200;

/// The entry that a problem lies in, by its place in the text.
std::optional<std::size_t> entryOf(const Diagnostic& problem, const std::optional<Manifest>& manifest) {
    if (!manifest || problem.location.file != manifest->file)
        return std::nullopt;
    const auto place = [](const Location& at) { return std::pair(at.line, at.column); };
    const auto after = std::ranges::upper_bound(manifest->entries, place(problem.location), {},
                                                [&](const ManifestEntry& entry) { return place(entry.location); });
    if (after == manifest->entries.begin())
        return std::nullopt;
    return after - manifest->entries.begin() - 1;
}

/// An entry's row. It makes its texts when they are shown, which spares most of ten thousand rows the work.
class EntryRow : public QTreeWidgetItem {
public:
    EntryRow(const ManifestEntry& entry, std::size_t position)
        : m_name(entry.name), m_folder(entry.dir), m_type(entry.valid ? std::optional(entry.type) : std::nullopt),
          m_state(entry.valid && entry.declared.task ? pages::stateText(entry) : QString()), m_position(position) {}

    void addProblem(const Diagnostic& problem) {
        m_worst = std::max(m_worst, problem.severity);
        m_messages << problem.message;
    }

    QVariant data(int column, int role) const override {
        if (role == Qt::DisplayRole)
            return column == 0 ? m_name : column == 2 ? m_state : m_type ? entryTypeName(*m_type) : QString();
        if (column == 0 && role == positionRole)
            return static_cast<uint>(m_position);
        if (column == 0 && role == Qt::DecorationRole && !m_messages.isEmpty())
            return severityIcon(m_worst);
        if (column == 0 && role == Qt::ToolTipRole)
            return plainToolTip((QStringList(joinPath({m_folder, m_name})) + m_messages).join('\n'));
        return {};
    }

private:
    QString m_name;
    QString m_folder;
    std::optional<EntryType> m_type;
    QString m_state;
    std::size_t m_position;
    Severity m_worst = Severity::Note;
    QStringList m_messages;
};

} // namespace

AdventurePage::AdventurePage(Shell& shell)
    : m_open(
          shell.workspace().document(), [this] { refresh(); }, [this] { showProgress(); }),
      m_title(plainLabel("adventure.title")), m_estimate(new QLabel), m_progress(new QProgressBar),
      m_tree(new QTreeWidget), m_player(new EntryPlayer),
      m_form(new EntryForm([this](const QString& key, const FieldValue& value) {
          if (m_current && !m_open.setField(*m_current, key, value))
              showCurrent(true);
      })),
      m_problems(new QListWidget) {
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_estimate->setObjectName("adventure.estimate");
    m_progress->setObjectName("adventure.progress");
    m_progress->setFormat("Reading the manifest and its files");
    m_tree->setObjectName("adventure.entries");
    m_tree->setAccessibleName("Entries");
    m_tree->setHeaderLabels({"Entry", "Type", "State"});
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setItemDelegate(new RoomyRows(m_tree));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setResizeContentsPrecision(rowsMeasured);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_problems->setObjectName("adventure.problems");
    m_problems->setAccessibleName("Problems");
    m_problems->setWordWrap(true);
    m_problems->setIconSize({16, 16});
    m_problems->setSpacing(2);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOut(shell);
    setFocusProxy(m_tree);

    connect(&shell.workspace().document(), &Document::revisited, this, [this] {
        m_revisited = true;
        selectRevisited();
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const QVariant position = item ? item->data(0, positionRole) : QVariant();
        m_current = position.isValid() ? std::optional<std::size_t>(position.toUInt()) : std::nullopt;
        showCurrent(false);
    });
    const auto goTo = [this](const QListWidgetItem* item) {
        if (const QVariant position = item->data(positionRole); position.isValid())
            select(position.toUInt());
    };
    connect(m_problems, &QListWidget::itemClicked, this, goTo);
    connect(m_problems, &QListWidget::itemActivated, this, goTo);
}

void AdventurePage::layOut(const Shell& shell) {
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_progress, 1);
    m_progress->hide();
    top->addWidget(m_estimate);
    for (const CommandId id : CommandIds{"tasks.todo", "tasks.cost", "file.save", "edit.undo", "edit.redo"})
        top->addWidget(actionButton(shell.command(id)));

    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(m_player);
    middle->addWidget(m_problems);
    middle->setStretchFactor(0, 1);
    middle->setSizes({460, 130});

    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);

    auto* panes = new QSplitter;
    panes->addWidget(m_tree);
    panes->addWidget(middle);
    panes->addWidget(scroller);
    panes->setStretchFactor(1, 1);
    panes->setChildrenCollapsible(false);
    panes->setSizes({340, 580, 350});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 0);
    column->addLayout(top);
    column->addWidget(panes, 1);
}

void AdventurePage::refresh() {
    const std::optional<Manifest>& manifest = m_open.manifest();
    m_title->setText(manifest ? manifest->title : QString());
    m_estimate->setText(m_open.estimate());

    // Another program may have moved the entry. After an edit of its name, its position is what stays.
    bool same = false;
    if (!manifest || manifest->entries.empty()) {
        m_current.reset();
    } else if (m_current && *m_current < manifest->entries.size() && manifest->entries[*m_current].id == m_currentId) {
        same = true;
    } else {
        const auto found = std::ranges::find(manifest->entries, m_currentId, &ManifestEntry::id);
        same = m_current && !m_currentId.isEmpty() && found != manifest->entries.end();
        m_current = same ? static_cast<std::size_t>(found - manifest->entries.begin())
                         : std::min(m_current.value_or(0), manifest->entries.size() - 1);
    }
    fillTree();
    fillProblems();
    showCurrent(same);
    selectRevisited();
}

void AdventurePage::showProgress() {
    m_progress->setValue(m_open.percentRead().value_or(0));
    m_progress->setVisible(m_open.percentRead().has_value());
    m_form->setEnabled(!m_open.entriesMayMove());
    // The rows of another file must not stay while this one is read.
    if (m_open.percentRead() && !m_open.manifest())
        refresh();
}

void AdventurePage::selectRevisited() {
    if (m_open.percentRead() || !std::exchange(m_revisited, false))
        return;
    if (const auto position = m_open.changedEntry())
        select(*position);
}

void AdventurePage::fillTree() {
    const QSignalBlocker quiet(m_tree);
    const int scrolled = m_tree->verticalScrollBar()->value();
    std::set<QString> folded;
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row) {
        if (!m_tree->topLevelItem(row)->isExpanded())
            folded.insert(m_tree->topLevelItem(row)->text(0));
    }
    m_rows.clear();
    m_tree->clear();
    const std::optional<Manifest>& manifest = m_open.manifest();
    if (!manifest)
        return;

    // The rows are complete before they join the view, which would measure its columns again for each change.
    std::map<QString, QTreeWidgetItem*> groups;
    QList<QTreeWidgetItem*> groupRows;
    for (std::size_t position = 0; position < manifest->entries.size(); ++position) {
        const ManifestEntry& entry = manifest->entries[position];
        const QString name = entry.declared.group.isEmpty() ? "Ungrouped" : entry.declared.group;
        QTreeWidgetItem*& group = groups[name];
        if (!group) {
            groupRows << (group = new QTreeWidgetItem(QStringList{name}));
            group->setFont(0, m_title->font());
        }
        group->addChild(m_rows.emplace_back(new EntryRow(entry, position)));
    }
    for (const Diagnostic& problem : m_open.problems()) {
        if (const auto position = entryOf(problem, manifest))
            static_cast<EntryRow*>(m_rows[*position])->addProblem(problem);
    }
    m_tree->addTopLevelItems(groupRows);
    m_tree->expandAll();
    for (QTreeWidgetItem* group : groupRows) {
        group->setFirstColumnSpanned(true);
        if (folded.contains(group->text(0)))
            group->setExpanded(false);
    }
    if (m_current)
        select(*m_current);
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
}

void AdventurePage::fillProblems() {
    m_problems->clear();
    const std::optional<Manifest>& manifest = m_open.manifest();
    std::vector<std::reference_wrapper<const Diagnostic>> problems(m_open.problems().begin(), m_open.problems().end());
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    for (const Diagnostic& problem : problems) {
        if (m_problems->count() == mostListedProblems) {
            m_problems->addItem("and " + counted(std::ssize(problems) - mostListedProblems, "more problem") +
                                "; point at an entry to read its own");
            break;
        }
        QString text = formatDiagnostic(problem);
        const QString folder = manifest ? manifest->assetsFolder : QFileInfo(problem.location.file).path();
        auto* item = new QListWidgetItem(severityIcon(problem.severity),
                                         text.replace(folder, QFileInfo(folder).fileName()), m_problems);
        if (const auto position = entryOf(problem, manifest))
            item->setData(positionRole, static_cast<uint>(*position));
    }
    if (problems.empty() && manifest)
        new QListWidgetItem(tonedIcon("check", Tone::Success), "The manifest agrees with its files.", m_problems);
}

void AdventurePage::showCurrent(bool keepTyping) {
    const std::optional<Manifest>& manifest = m_open.manifest();
    if (!m_current) {
        m_form->dropTyping();
        m_form->hide();
        m_player->display(
            nullptr, m_open.percentRead() ? ""
                     : !manifest ? "This cannot be read as a manifest. Mend it in a text editor, and it appears here."
                     : manifest->entries.empty() ? "The manifest has no entries yet."
                                                 : "Choose an entry.");
        return;
    }
    const ManifestEntry& entry = manifest->entries[*m_current];
    m_currentId = entry.id;
    m_player->display(&entry);
    m_form->display(entry, m_open.entryNode(*m_current), keepTyping);
    m_form->show();
}

void AdventurePage::select(std::size_t position) {
    if (position < m_rows.size())
        m_tree->setCurrentItem(m_rows[position]);
}

} // namespace wolf
