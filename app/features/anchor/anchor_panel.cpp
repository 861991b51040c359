#include "app/features/anchor/anchor_panel.h"

#include "app/features/anchor/device_view.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/images.h"
#include "app/workspace/workspace.h"

#include <QActionGroup>
#include <QColorDialog>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace wolf {
namespace {

/// A titled block of buttons of which one is on, and the same in the menu.
QList<QAction*> addChoices(const QString& title, const QString& id, const QStringList& texts, QMenu& menu,
                           QBoxLayout& column) {
    auto* group = new QActionGroup(&menu);
    auto* row = new QGridLayout;
    row->setSpacing(2);
    for (const QString& text : texts) {
        QAction* action = group->addAction(text);
        action->setObjectName(id + QString::number(row->count()));
        action->setIconText(text);
        action->setCheckable(true);
        QToolButton* button = actionButton(action);
        button->setAccessibleName(title + ": " + text);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button, row->count() / 2, row->count() % 2);
    }
    menu.addMenu(title)->addActions(group->actions());
    column.addWidget(new QLabel(title));
    column.addLayout(row);
    column.addSpacing(4);
    return group->actions();
}

} // namespace

AnchorPanel::AnchorPanel(Shell& shell)
    : m_view(new DeviceView(shell.workspace())), m_note(wrappedLabel("device.note")) {
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    QMenu* menu = shell.menu(Menu::View)->addMenu("&Device Screen");
    addRotations(shell, *menu, *column);
    addBackgrounds(*menu, *column);
    column->addStretch();
    m_view->setMinimumSize(136, 168);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->addWidget(m_view, 0, 0);
    layout->addLayout(column, 0, 1);
    layout->addWidget(m_note, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(0, 1);

    connect(&shell.workspace().view(), &ViewState::currentBuiltChanged, this, &AnchorPanel::showTexts);
    connect(&shell.workspace().document(), &Document::structureChanged, this, &AnchorPanel::showTexts);
}

void AnchorPanel::addBackgrounds(QMenu& menu, QBoxLayout& column) {
    const auto choices = addChoices("Background", "device.background", {"Checker", "Black", "Colour…"}, menu, column);
    const auto use = [this](QAction* choice, std::optional<QColor> colour) {
        m_background = choice;
        m_background->setChecked(true);
        m_view->setBackdrop(colour);
    };
    use(choices[1], Qt::black);
    connect(choices[0], &QAction::triggered, this, [=] { use(choices[0], {}); });
    connect(choices[1], &QAction::triggered, this, [=] { use(choices[1], Qt::black); });
    connect(choices[2], &QAction::triggered, this, [this, use, choice = choices[2]] {
        m_background->setChecked(true);
        const QColor chosen = QColorDialog::getColor(m_colour, this, "Background of the Device View");
        if (!chosen.isValid())
            return;
        m_colour = qColourOf(expand(pack(rgbOf(chosen))));
        use(choice, m_colour);
    });
}

void AnchorPanel::addRotations(Shell& shell, QMenu& menu, QBoxLayout& column) {
    const auto choices = addChoices("Rotation", "device.rotation", {"0°", "90°", "180°", "270°"}, menu, column);
    choices[0]->setChecked(true);
    for (int turns = 0; turns < choices.size(); ++turns)
        connect(choices[turns], &QAction::triggered, this, [this, turns, &shell] {
            shell.command("tool.anchor")->trigger();
            m_view->setRotation(static_cast<Rotation>(turns));
            showTexts();
        });
}

void AnchorPanel::showEvent(QShowEvent* /*event*/) {
    showTexts();
}

void AnchorPanel::showTexts() {
    if (!isVisible())
        return;
    const Overhang overhang = m_view->overhang();
    setTone(*m_note, overhang == Overhang::None ? Tone::MutedText : Tone::Warning);
    if (overhang != Overhang::None)
        return m_note->setText("Placed here it " + m_view->renderer().overhangText(overhang) +
                               ". Move the anchor or the object.");
    m_note->setText(
        m_view->anchorIsOnPosition()
            ? "The marks at the edges point to the object's position."
            : "At 90° and 270° the engine draws an off-centre anchor beside the object's position. The game "
              "will look like this.");
}

} // namespace wolf
