#include "app/features/preview/device_page.h"

#include "app/features/preview/device_view.h"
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

constexpr int columnWidth = 224;

/// A titled row of buttons of which one is on, and the same in the menu.
QList<QAction*> addChoices(const QString& title, const QString& id, const QStringList& texts, QMenu& menu,
                           QBoxLayout& column) {
    auto* group = new QActionGroup(&menu);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const QString& text : texts) {
        QAction* action = group->addAction(text);
        action->setObjectName(id + QString::number(row->count()));
        action->setIconText(text);
        action->setCheckable(true);
        QToolButton* button = actionButton(action);
        button->setAccessibleName(title + ": " + text);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    menu.addMenu(title)->addActions(group->actions());
    column.addWidget(new QLabel(title));
    column.addLayout(row);
    column.addSpacing(8);
    return group->actions();
}

} // namespace

DevicePage::DevicePage(Shell& shell)
    : m_view(new DeviceView(shell.workspace())), m_anchor(plainLabel("device.anchorText")),
      m_note(wrappedLabel("device.note")), m_readout(plainLabel("device.readout")) {
    setObjectName("device");
    auto* side = new QWidget;
    side->setFixedWidth(columnWidth);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(4, 0, 0, 0);
    column->setSpacing(4);
    QMenu* menu = shell.menu(Menu::View)->addMenu("&Device View");
    addBackgrounds(*menu, *column);
    addRotations(shell, *menu, *column);

    QAction* marker = menu->addAction("Show the Anchor");
    marker->setObjectName("device.anchor");
    marker->setIconText("Show");
    marker->setCheckable(true);
    marker->setChecked(true);
    connect(marker, &QAction::toggled, m_view, &DeviceView::setAnchorVisible);
    auto* anchorRow = new QHBoxLayout;
    anchorRow->addWidget(m_anchor, 1);
    anchorRow->addWidget(actionButton(marker));
    column->addLayout(anchorRow);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addWidget(m_note, 1);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->setVerticalSpacing(4);
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(side, 0, 1);
    layout->addWidget(m_readout, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);

    connect(m_view, &PixelView::hoverChanged, this, &DevicePage::showTexts);
    connect(&shell.workspace().view(), &ViewState::currentBuiltChanged, this, &DevicePage::showTexts);
    connect(&shell.workspace().document(), &Document::structureChanged, this, &DevicePage::showTexts);
}

void DevicePage::addBackgrounds(QMenu& menu, QBoxLayout& column) {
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

void DevicePage::addRotations(Shell& shell, QMenu& menu, QBoxLayout& column) {
    const auto choices = addChoices("Rotation", "device.rotation", {"0°", "90°", "180°", "270°"}, menu, column);
    choices[0]->setChecked(true);
    for (int turns = 0; turns < choices.size(); ++turns)
        connect(choices[turns], &QAction::triggered, this, [this, turns, &shell] {
            shell.showView("device");
            shell.command("scene.alone")->trigger();
            m_view->setRotation(static_cast<Rotation>(turns));
            showTexts();
        });
}

void DevicePage::showEvent(QShowEvent* /*event*/) {
    showTexts();
}

void DevicePage::showTexts() {
    const std::optional<Point> anchor = m_view->anchor();
    if (!isVisible() || !anchor)
        return;
    m_anchor->setText(QString::asprintf("Anchor at %d, %d", anchor->x, anchor->y));
    m_readout->setText(m_view->readout());
    const Overhang overhang = m_view->overhang();
    setTone(*m_note, overhang == Overhang::None ? Tone::MutedText : Tone::Warning);
    if (overhang != Overhang::None)
        return m_note->setText("Placed here it " + m_view->renderer().overhangText(overhang) +
                               ". Move the anchor or the object.");
    m_note->setText(m_view->anchorIsOnPosition()
                        ? "Drag the anchor, or use the arrow keys. The cross is the object's position."
                        : "At 90° and 270° the engine draws an off-centre anchor (the ring) beside the object's "
                          "position (the cross). The game will look like this.");
}

} // namespace wolf
