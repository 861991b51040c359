#include "app/features/problems/problems_panel.h"

#include "app/shell/shell.h"
#include "app/widgets/banner.h"
#include "app/widgets/controls.h"
#include "app/widgets/severity_icon.h"
#include "app/workspace/problem_target.h"
#include "app/workspace/workspace.h"
#include "core/changes/assets/asset_edits.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTableWidget>
#include <QTimer>
#include <QToolButton>

namespace wolf {
namespace {

/// Rows wrap their text, which takes too long for thousands.
constexpr int maxRows = 200;

enum Column { MessageColumn, PlaceColumn, FixColumn, ColumnCount };

QString fixText(const Fix& fix) {
    switch (fix.kind) {
    case Fix::Kind::SetValue:
        return QString("Use %1").arg(fix.text);
    case Fix::Kind::RenameKey:
    case Fix::Kind::RenameTable:
        return QString("Rename to %1").arg(fix.text);
    case Fix::Kind::RemoveTable:
        break;
    }
    return "Remove the entry";
}

QString placeText(const Location& location) {
    const QString name = location.file.section('/', -1);
    return location.line > 0 ? name + ':' + QString::number(location.line) : name;
}

/// A line of assets.toml does not tell the artist which sprite is meant.
QString messageText(const Diagnostic& problem) {
    const bool unnamed = problem.location.line > 0 && !problem.message.contains(problem.symbol);
    return unnamed ? problem.symbol + ": " + problem.message : problem.message;
}

class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Shell& shell)
        : m_shell(shell), m_workspace(shell.workspace()), m_table(new QTableWidget(0, ColumnCount)),
          m_hint(hintLabel({})) {
        m_table->setObjectName("problems.list");
        m_table->setAccessibleName("Problems");
        m_table->setFrameShape(QFrame::NoFrame);
        m_table->setShowGrid(false);
        m_table->setAlternatingRowColors(true);
        m_table->setTabKeyNavigation(false);
        m_table->setEditTriggers(QTableWidget::NoEditTriggers);
        m_table->setSelectionBehavior(QTableWidget::SelectRows);
        m_table->setSelectionMode(QTableWidget::SingleSelection);
        m_table->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
        m_table->setIconSize({16, 16});
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setMinimumSectionSize(26);
        QHeaderView* columns = m_table->horizontalHeader();
        columns->hide();
        columns->setMinimumSectionSize(0);
        columns->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
        m_hint->setObjectName("problems.hint");

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(m_table);
        column->addWidget(m_hint);

        auto* copy = new QAction(icon("copy"), "&Copy", m_table);
        m_table->addAction(copy);
        m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(copy, &QAction::triggered, this, [this] {
            if (m_table->currentRow() >= 0)
                QGuiApplication::clipboard()->setText(formatDiagnostic(m_problems[m_table->currentRow()]));
        });
        // Later, when the stretched column has its new width.
        auto* rewrap = new QTimer(this);
        rewrap->setSingleShot(true);
        connect(columns, &QHeaderView::sectionResized, rewrap, [rewrap] { rewrap->start(0); });
        connect(rewrap, &QTimer::timeout, m_table, &QTableWidget::resizeRowsToContents);
        connect(m_table, &QTableWidget::cellClicked, this, &ProblemsPanel::goTo);
        connect(m_table, &QTableWidget::cellActivated, this, &ProblemsPanel::goTo);
        connect(&m_workspace.builds(), &Builds::buildFinished, this, &ProblemsPanel::fill);
    }

    QSize sizeHint() const override { return {600, 140}; }

    void goToNext() {
        if (m_table->rowCount() == 0)
            return;
        const int row = (m_table->currentRow() + 1) % m_table->rowCount();
        m_table->selectRow(row);
        goTo(row);
    }

private:
    void fill() {
        Diagnostics problems = m_workspace.builds().problems();
        std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
        const int rows = std::min(maxRows, static_cast<int>(problems.size()));
        const auto unlisted = std::ssize(problems) - rows;
        if (rows == 0)
            m_hint->setText(m_workspace.builds().isIdle() ? "No problems. Ctrl+E exports the project." : "Checking…");
        else
            m_hint->setText(QString("%1 more will be listed as these are solved.").arg(unlisted));
        m_hint->setVisible(rows == 0 || unlisted > 0);
        m_table->setVisible(rows > 0);
        problems.resize(rows);
        if (problems == m_problems)
            return;

        m_problems = std::move(problems);
        m_table->setRowCount(0);
        m_table->setRowCount(rows);
        int fixWidth = 0;
        for (int row = 0; row < rows; ++row) {
            fillRow(row, m_problems[row]);
            if (const QWidget* button = m_table->cellWidget(row, FixColumn))
                fixWidth = std::max(fixWidth, button->sizeHint().width());
        }
        m_table->resizeColumnToContents(PlaceColumn);
        m_table->setColumnWidth(PlaceColumn, std::min(m_table->columnWidth(PlaceColumn), 160));
        m_table->setColumnWidth(FixColumn, std::min(fixWidth, 220));
        m_table->resizeRowsToContents();
    }

    void fillRow(int row, const Diagnostic& problem) {
        auto* message = new QTableWidgetItem(severityIcon(problem.severity), messageText(problem));
        auto* place = new QTableWidgetItem(placeText(problem.location));
        for (QTableWidgetItem* item : {message, place})
            item->setToolTip(plainToolTip(formatDiagnostic(problem)));
        message->setData(Qt::AccessibleTextRole, formatDiagnostic(problem));
        m_table->setItem(row, MessageColumn, message);
        m_table->setItem(row, PlaceColumn, place);
        if (!problem.fixes.empty())
            m_table->setCellWidget(row, FixColumn, fixButton(problem.fixes));
    }

    QWidget* fixButton(const std::vector<Fix>& fixes) {
        auto* holder = new QWidget;
        auto* button = new QToolButton;
        button->setObjectName("problems.fix");
        for (const Fix& fix : fixes) {
            auto* action = new QAction(fixText(fix).replace('&', "&&"), button);
            action->setToolTip(plainToolTip(fixText(fix)));
            connect(action, &QAction::triggered, this, [this, fix] {
                m_workspace.document().edit("Fix problem",
                                            meansEverything(cuttingAspects | Aspect::Effects | Aspect::Errors),
                                            [&fix](const Project& project) { return applyFix(project, fix); });
            });
            button->addAction(action);
        }
        button->setDefaultAction(button->actions().first());
        if (fixes.size() > 1)
            button->setPopupMode(QToolButton::MenuButtonPopup);
        auto* row = new QHBoxLayout(holder);
        row->setContentsMargins(2, 0, 4, 0);
        row->addWidget(button, 0, Qt::AlignRight);
        return holder;
    }

    void goTo(int row) {
        const Diagnostic problem = m_problems[row];
        const Project& project = m_workspace.project();
        const auto palette = std::ranges::find(project.palettes, problem.location.file, &PaletteFile::path);
        if (const QString asset = ProblemTargets(project).assetOf(problem); !asset.isEmpty())
            m_workspace.view().select({asset});
        if (palette != project.palettes.end() && project.findPalette(palette->palette.name)) {
            m_workspace.view().inspectPalette(palette->palette.name);
            m_workspace.view().selectSlot(problem.slot);
            m_shell.showDock("palette");
        }
    }

    Shell& m_shell;
    Workspace& m_workspace;
    QTableWidget* m_table;
    QLabel* m_hint;
    Diagnostics m_problems;
};

} // namespace

void installProblems(Shell& shell) {
    Workspace& workspace = shell.workspace();
    auto* panel = new ProblemsPanel(shell);
    QDockWidget* dock =
        shell.addDock(DockPlace::Bottom, {.id = "problems", .title = "Problems", .startsClosed = true}, panel);
    shell.menu(Menu::View)->addSeparator();
    shell.addCommand(Menu::View, {"problems.next", "&Next Problem", QKeySequence("F8")}, [&shell, panel] {
        shell.showDock("problems");
        panel->goToNext();
    });

    auto* broken = new Banner(Tone::Error);
    broken->setObjectName("broken");
    broken->addButton("broken.show", "Show Problems", [&shell] { shell.showDock("problems"); });
    shell.addBanner(broken);
    QObject::connect(&workspace.builds(), &Builds::buildFinished, dock, [&workspace, dock, broken] {
        const auto count =
            std::ssize(workspace.builds().problems()) - countOf(workspace.builds().problems(), Severity::Note);
        dock->setWindowTitle(count == 0 ? "Problems" : QString("Problems (%1)").arg(count));
        broken->setText(workspace.project().exportable
                            ? QString()
                            : "Part of the project cannot be read. Nothing is exported until it is mended.");
    });
}

} // namespace wolf
