#include "app/features/palette/files/colour_views.h"
#include "app/features/palette/files/group_table.h"
#include "app/features/palette/files/palette_file_commands.h"
#include "app/features/palette/palette_dialogs.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/job.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/changes/palettes/palette_files.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <algorithm>

namespace wolf {
namespace {

/// The numbers of palettes that are tried unasked.
constexpr int comparedCounts = 8;

/// After the folder that all the sprites lie in, if it is not Images/ itself.
QString suggestedName(const Project& project, const std::vector<LoadedSprite>& loadedSprites) {
    QSet<QString> folders;
    for (const LoadedSprite& loadedSprite : loadedSprites)
        folders << project.snapshot.paths.underImages(loadedSprite.asset.path).section('/', -2, -2);
    return freePaletteName(project, folders.size() == 1 && !folders.contains(QString()) ? *folders.begin() : "shared");
}

/// One palette has the name itself, and several are numbered.
PaletteGroups groupsOf(const Project& project, const QString& name, const std::vector<LoadedSprite>& loadedSprites,
                       int count, const SharingRules& rules, const Progress& progress) {
    return count == 1 ? PaletteGroups{oneGroup(project, name, loadedSprites, rules, progress)}
                      : groupedPalettes(project, name, loadedSprites, count, rules, progress);
}

class BuildForm : public PaletteNameForm {
public:
    BuildForm(Shell& shell, std::vector<LoadedSprite> loadedSprites)
        : PaletteNameForm(shell, {.title = "Build Shared Palettes",
                                  .name = suggestedName(shell.workspace().project(), loadedSprites),
                                  .accept = "Create and &Assign",
                                  .replaces = true}),
          m_workspace(shell.workspace()), m_loaded(std::move(loadedSprites)),
          m_colours(addNumber("colours", "&Colours:", maxColours, 1, maxColours)),
          m_count(addNumber("count", "&Palettes:", 1, 1,
                            std::clamp(static_cast<int>(m_loaded.size()), 1, mostPaletteGroups))),
          m_base(addField("base", "&Lock slots of:", new QComboBox)), m_trying(m_workspace.document()) {
        m_base->addItem("No palette", QString());
        for (const LoadedSprite& loadedSprite : m_loaded) {
            const Palette* used = m_workspace.project().paletteOf(loadedSprite.asset);
            if (used && m_base->findData(used->name) < 0)
                m_base->addItem(used->name, used->name);
        }
        rows().setRowVisible(m_base, m_base->count() > 1);
        addField("locks", {}, m_locks);
        m_lockNote = addNote("Click a slot to lock it: it keeps its place, name and colour.");
        addResults();

        // The button box accepts the dialog first; exec() returns only after this has run too.
        connect(addAcceptButton("Create &Only"), &QPushButton::clicked, this, [this] { m_assigns = false; });
        connect(m_colours, &QSpinBox::valueChanged, this, &BuildForm::takeRules);
        connect(m_locks, &SwatchView::chosen, this, &BuildForm::takeRules);
        connect(m_base, &QComboBox::currentIndexChanged, this, &BuildForm::takeBase);
        connect(m_count, &QSpinBox::valueChanged, this, &BuildForm::takeCount);
        connect(m_counts, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
            if (row)
                m_count->setValue(row->text(0).toInt());
        });
        connect(this, &QDialog::finished, &m_trying, &Job::cancel);
        takeBase();
        resize(QSize(880, 600).boundedTo(shell.size() - QSize(40, 40)));
    }

    bool assigns() const { return m_assigns; }
    int count() const { return m_count->value(); }
    const SharingRules& rules() const { return m_rules; }

    QStringList namesMadeOf(const QString& name) const override {
        QStringList names;
        for (int position = 0; position < count(); ++position)
            names << (count() == 1 ? name : groupPaletteName(name, position));
        return names;
    }

private:
    /// Its groups, or why there are none.
    struct Attempt {
        PaletteGroups groups;
        QString fault;
    };

    void addResults() {
        m_counts->setObjectName("counts");
        m_counts->setAccessibleName("The damage for each number of palettes");
        m_counts->setHeaderLabels({"Palettes", "Mean", "Worst"});
        m_counts->setRootIsDecorated(false);
        m_counts->header()->setStretchLastSection(false);
        m_counts->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_counts->setFixedWidth(3 * (fontMetrics().horizontalAdvance("Palettes") + 20));
        auto* tables = new QHBoxLayout;
        tables->addWidget(m_counts);
        tables->addWidget(m_table, 1);
        rows().addRow(tables);
        m_bar->setObjectName("trials");
        m_bar->setTextVisible(false);
        m_bar->setFixedSize(160, 10);
        auto* state = new QHBoxLayout;
        state->addWidget(m_status, 1);
        state->addWidget(m_bar);
        rows().addRow(state);
    }

    void takeBase() {
        const QString name = m_base->currentData().toString();
        const PaletteFile* base = name.isEmpty() ? nullptr : m_workspace.project().findPalette(name);
        m_rules.base = base ? base->palette : Palette();
        m_locks->setCells(slotCells(m_rules.base));
        m_locks->setSelection({});
        rows().setRowVisible(m_locks, base != nullptr);
        rows().setRowVisible(m_lockNote, base != nullptr);
        takeRules();
    }

    void takeRules() {
        m_rules.colours = m_colours->value();
        for (int slot = 1; slot < slotCount; ++slot)
            m_rules.locked[slot] = m_locks->selection().contains(slot);
        m_attempts.clear();
        takeCount();
    }

    void takeCount() {
        showCounts();
        showChosen();
        if (!m_attempts.contains(count()))
            attempt(count());
    }

    /// And then the next of those that are compared.
    void attempt(int number) {
        m_status->setText(number == 1 ? QString("Trying one palette…") : QString("Trying %1 palettes…").arg(number));
        m_bar->setValue(0);
        m_bar->show();
        m_trying.start([this, number, rules = m_rules](const Job::Run& run) {
            Attempt made;
            try {
                const Progress progress = run.progress(100, [this](int done) { m_bar->setValue(done); });
                made.groups = groupsOf({}, "PALETTE_DRAFT", m_loaded, number, rules, progress);
            } catch (const Failure& failure) {
                made.fault = sentence(failure.diagnostic().message);
            }
            run.deliver([this, number, made = std::move(made)] { takeAttempt(number, made); });
        });
    }

    void takeAttempt(int number, const Attempt& made) {
        m_attempts[number] = made;
        showCounts();
        if (number == count())
            showChosen();
        for (int next = 1; next <= std::min(comparedCounts, m_count->maximum()); ++next) {
            if (!m_attempts.contains(next))
                return attempt(next);
        }
        m_bar->hide();
        m_status->setText(QString("Damage of %1 or more is noticeable, and is highlighted.").arg(noticeableDamage));
    }

    void showCounts() {
        const QSignalBlocker quiet(m_counts);
        // Rows are kept, since one may be under a click.
        for (int number = 1; number <= m_count->maximum(); ++number) {
            QTreeWidgetItem* row = m_counts->topLevelItem(number - 1);
            if (!row)
                row = new QTreeWidgetItem(m_counts, {QString::number(number)});
            const auto made = m_attempts.find(number);
            const bool known = made != m_attempts.end() && made->second.fault.isEmpty();
            const GroupsDamage damage = known ? damageOfGroups(made->second.groups) : GroupsDamage();
            row->setText(1, known ? damageText(damage.mean) : QString());
            row->setText(2, known ? damageText(damage.worst) : QString());
        }
        m_counts->setCurrentItem(m_counts->topLevelItem(count() - 1));
    }

    void showChosen() {
        const auto made = m_attempts.find(count());
        m_table->showGroups(made == m_attempts.end() ? PaletteGroups() : made->second.groups);
        setObstacle(made == m_attempts.end() ? QString() : made->second.fault);
    }

    Workspace& m_workspace;
    const std::vector<LoadedSprite> m_loaded;
    SharingRules m_rules;
    std::map<int, Attempt> m_attempts; ///< with these rules, by the number of palettes
    bool m_assigns = true;
    QSpinBox* m_colours;
    QSpinBox* m_count;
    QComboBox* m_base;
    SwatchView* m_locks = colourRows("Slots to keep; selected ones are locked", SwatchView::Choice::Lock);
    QLabel* m_lockNote = nullptr;
    QTreeWidget* m_counts = new QTreeWidget;
    GroupTable* m_table = new GroupTable;
    QLabel* m_status = plainLabel("status");
    QProgressBar* m_bar = new QProgressBar;
    Job m_trying;
};

} // namespace

void buildSharedPalette(Shell& shell) {
    ViewState& view = shell.workspace().view();
    const std::vector<QString> ids(view.selection().begin(), view.selection().end());
    std::vector<LoadedSprite> shown;
    const auto load = [&](const Project& project, const Progress& progress) {
        shown = loadSelectedSprites(project, ids, progress);
    };
    if (!runWithProgress(shell, "Reading the sprites", load))
        return;
    BuildForm form(shell, std::move(shown));
    if (!form.askName())
        return;
    // The art is read again, since it may have changed on disk while the dialog was open.
    const auto build = [&](const Project& project, const Progress& progress) {
        const std::vector<LoadedSprite> loadedSprites = loadSelectedSprites(project, ids, progress);
        return storeGroups(project, groupsOf(project, form.name(), loadedSprites, form.count(), form.rules(), progress),
                           form.assigns());
    };
    if (editWithProgress(shell, "Build palette", meansAssets({ids.begin(), ids.end()}, Aspect::Colours), build))
        view.inspectPalette(form.namesMadeOf(form.name()).front());
}

} // namespace wolf
