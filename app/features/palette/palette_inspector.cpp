#include "app/features/palette/palette_inspector.h"

#include "app/features/palette/palette_commands.h"
#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_commands.h"
#include "app/features/palette/slot_grid.h"
#include "app/features/palette/slot_list.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/palette_views.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

namespace wolf {
namespace {

QWidget* rowOf(const QList<QWidget*>& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    return row;
}

} // namespace

PaletteInspector::PaletteInspector(Shell& shell, PaletteSession& session)
    : m_shell(shell), m_session(session), m_chooser(new QComboBox), m_count(mutedLabel("paletteCount")),
      m_notice(wrappedLabel("paletteNotice")), m_noticeButton(new QPushButton) {
    setObjectName("paletteInspector");
    m_chooser->setObjectName("paletteChooser");
    m_chooser->setAccessibleName("Palette");
    m_chooser->setToolTip("The palette of the selected sprites");
    m_chooser->setIconSize(paletteStripSize);
    findPalettesByTyping(*m_chooser);
    m_chooser->setMaxVisibleItems(20);
    m_chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* more = new QToolButton;
    more->setIcon(icon("palette-menu"));
    more->setAccessibleName("Palette commands");
    more->setToolTip("Palette commands");
    more->setAutoRaise(true);
    more->setMenu(shell.menu(Menu::Palette));
    more->setPopupMode(QToolButton::InstantPopup);

    QList<QAction*> slotActions;
    QList<QWidget*> tools;
    for (const CommandId id :
         CommandIds{"slot.add", "slot.clear", "slot.earlier", "slot.later", "slot.ramp", "slot.restore"}) {
        slotActions << m_shell.command(id);
        tools << actionButton(m_shell.command(id));
    }
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_tools = rowOf(tools << m_count);
    static_cast<QBoxLayout*>(m_tools->layout())->setStretchFactor(m_count, 1);

    m_noticeButton->setObjectName("paletteNoticeButton");
    m_noticeButton->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_notice->setForegroundRole(QPalette::PlaceholderText);
    m_noticeRow = rowOf({m_notice, m_noticeButton});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(rowOf({m_chooser, actionButton(m_shell.command("palette.new")),
                             actionButton(m_shell.command("palette.list")), more}));
    layout->addWidget(makeSlotViews(slotActions));
    layout->addWidget(m_noticeRow);
    layout->addWidget(m_tools);

    connect(m_noticeButton, &QPushButton::clicked, this, [this] {
        if (m_noticeCommand)
            m_shell.command(*m_noticeCommand)->trigger();
    });
    connect(m_chooser, &QComboBox::activated, this, [this] {
        assignToSelection(m_session.workspace(), m_chooser->currentData().toString());
        refresh();
    });
    connect(&session, &PaletteSession::changed, this, &PaletteInspector::refresh);
    connect(&session.workspace().view(), &ViewState::selectionChanged, this, &PaletteInspector::refresh);
    connect(&session.workspace().document(), &Document::structureChanged, this, &PaletteInspector::fillChooser);
    fillChooser();
}

QWidget* PaletteInspector::makeSlotViews(const QList<QAction*>& slotActions) {
    auto* grid = new SlotGrid(m_session);
    auto* views = new QStackedWidget;
    views->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    views->addWidget(grid);
    auto* table = new SlotList(m_session);
    table->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    views->addWidget(table);
    views->setContextMenuPolicy(Qt::ActionsContextMenu);
    views->addActions(slotActions);
    views->addActions({m_shell.command("slot.copy"), m_shell.command("slot.paste")});
    const auto showTable = [views, grid](bool on) {
        views->setCurrentIndex(on ? 1 : 0);
        views->setFixedHeight(grid->minimumHeight() * (on ? 2 : 1));
    };
    connect(m_shell.command("palette.list"), &QAction::toggled, views, showTable);
    showTable(false);
    connect(grid, &SlotGrid::moveRequested, this, [this](int from, int to) { m_session.move(from, to); });
    connect(grid, &SlotGrid::renameRequested, m_shell.command("slot.rename"), &QAction::trigger);
    connect(grid, &SlotGrid::activated, this, [this] {
        if (!m_session.entry(m_session.selectedSlot()) && m_session.selectedSlot() > 0)
            m_session.add();
        m_shell.showDock("slot");
    });
    return views;
}

void PaletteInspector::fillChooser() {
    m_chooser->clear();
    m_chooser->addItem("Auto (its own colours)", QString());
    for (const PaletteFile& file : m_session.workspace().project().palettes) {
        if (file.palette.name.isEmpty())
            continue;
        m_chooser->addItem(paletteStrip(file.palette), file.palette.name, file.palette.name);
        m_chooser->setItemData(m_chooser->count() - 1, plainToolTip(file.palette.description), Qt::ToolTipRole);
    }
    refresh();
}

void PaletteInspector::showNotice(const QString& text, const QString& button, std::optional<CommandId> cure) {
    m_notice->setText(text);
    m_notice->setToolTip(m_session.mode() == PaletteSession::Mode::Unmanaged
                             ? "Its hand-written header would not follow a change."
                             : QString());
    m_noticeButton->setText(button);
    m_noticeButton->setVisible(!button.isEmpty());
    m_noticeRow->setVisible(!text.isEmpty());
    m_noticeCommand = cure;
}

void PaletteInspector::refresh() {
    using Mode = PaletteSession::Mode;
    const Workspace& workspace = m_session.workspace();
    const QString& name = workspace.view().inspectedPalette();
    const Asset* asset = workspace.view().currentAsset();
    const bool isMissing = asset && m_session.mode() == Mode::Missing;
    const int row = isMissing ? -1 : name.isEmpty() ? 0 : m_chooser->findData(name);
    m_chooser->setPlaceholderText(isMissing ? asset->settings().palette : name);
    m_chooser->setCurrentIndex(row);
    if (row > 0)
        m_chooser->setItemIcon(row, paletteStrip(m_session.palette()));
    m_tools->setVisible(m_session.isEditable());
    m_count->setText(QString("%1 of %2 colours").arg(colourCount(m_session.palette())).arg(maxColours));

    if (isMissing)
        showNotice("This palette is missing, or its file is broken. Choose another above, or see Problems.");
    else if (asset && asset->settings().palette != name)
        showNotice("This sprite uses another.", "Use this one", CommandId("palette.assign"));
    else if (m_session.mode() == Mode::Nothing)
        showNotice("Select a sprite, or choose a palette above.");
    else if (m_session.mode() == Mode::Auto && colourCount(m_session.palette()) > 0)
        showNotice(m_count->text(), "Make it editable…", CommandId("palette.fromAuto"));
    else if (m_session.mode() == Mode::Unmanaged)
        showNotice("Read-only", "Duplicate to edit", CommandId("palette.duplicate"));
    else
        showNotice({});
}

} // namespace wolf
