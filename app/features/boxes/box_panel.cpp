#include "app/features/boxes/box_panel.h"

#include "app/features/boxes/box_session.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "core/settings/box_setting.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>

namespace wolf {

BoxPanel::BoxPanel(Shell& shell, BoxSession& session)
    : m_session(session), m_list(new QListWidget), m_details(new QWidget),
      m_kind(calmComboBox("boxes.kind", "Kind of box")) {
    m_list->setMinimumHeight(56);
    m_list->setObjectName("boxes.list");
    m_list->setAccessibleName("Boxes");
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto textButton = [&shell](CommandId id) {
        QToolButton* button = actionButton(shell.command(id));
        button->setAutoRaise(false);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return button;
    };
    auto* commands = new QHBoxLayout;
    commands->setSpacing(2);
    commands->addWidget(textButton("boxes.new"), 1);
    commands->addWidget(actionButton(shell.command("boxes.rename")));
    commands->addWidget(actionButton(shell.command("boxes.delete")));
    QToolButton* slices = textButton("boxes.slices");
    slices->hide();
    connect(shell.command("boxes.slices"), &QAction::enabledChanged, slices, &QWidget::setVisible);

    auto* inFrame = new QHBoxLayout;
    inFrame->addWidget(textButton("boxes.repeat"));
    inFrame->addWidget(textButton("boxes.clear"));
    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(4);
    details->addWidget(m_kind);
    details->addLayout(makeNumbers());
    details->addLayout(inFrame);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(4);
    column->addLayout(commands);
    column->addWidget(slices);
    column->addWidget(m_list, 1);
    column->addWidget(m_details);

    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        const QList<QListWidgetItem*> items = m_list->selectedItems();
        m_session.select(items.isEmpty() ? QString() : items.first()->text());
    });
    connect(m_list, &QListWidget::doubleClicked, shell.command("boxes.rename"), &QAction::trigger);
    connect(m_kind, &QComboBox::activated, this, [this](int row) { m_session.setKind(boxKinds[row]); });
    connect(&session, &BoxSession::changed, this, &BoxPanel::showList);
    connect(&session, &BoxSession::changed, this, &BoxPanel::showSelected);
    showSelected();
}

QLayout* BoxPanel::makeNumbers() {
    const std::pair<const char*, int Rect::*> fields[] = {
        {"x", &Rect::x}, {"y", &Rect::y}, {"width", &Rect::width}, {"height", &Rect::height}};
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int at = 0; at < std::ssize(fields); ++at) {
        const QString name = fields[at].first;
        QSpinBox* field = m_numbers[at] =
            numberField(at < 2 ? -spelling::farthestBoxSide : 1, spelling::farthestBoxSide);
        field->setObjectName("boxes." + name);
        field->setAccessibleName("The box's " + name);
        field->setToolTip("In pixels, from the frame's corner. The game gets x and y from the anchor.");
        field->setKeyboardTracking(false);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(new QLabel(name.left(1)), at / 2, at % 2 * 2);
        grid->addWidget(field, at / 2, at % 2 * 2 + 1);
        grid->setColumnStretch(at % 2 * 2 + 1, 1);
        connect(field, &QSpinBox::valueChanged, this, [this, member = fields[at].second](int value) {
            if (Rect area = m_session.area(); area != Rect{}) {
                area.*member = value;
                m_session.setArea(area);
            }
        });
    }
    return grid;
}

void BoxPanel::showList() {
    const QSignalBlocker quiet(m_list);
    const std::vector<ShownBox>& boxes = m_session.boxes();
    while (m_list->count() > std::ssize(boxes))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(boxes); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(boxes[row].setting.name);
        item->setData(Qt::DecorationRole, boxes[row].colour);
        item->setSelected(&boxes[row] == m_session.selected());
    }
}

void BoxPanel::showSelected() {
    const ShownBox* box = m_session.selected();
    m_details->setVisible(box != nullptr);
    if (!box)
        return;
    setItems(*m_kind, m_session.kindNames());
    m_kind->setCurrentIndex(static_cast<int>(std::ranges::find(boxKinds, box->setting.kind) - boxKinds));
    const Rect area = m_session.area();
    const std::array values{area.x, area.y, area.width, area.height};
    for (std::size_t at = 0; at < values.size(); ++at) {
        const QSignalBlocker quiet(m_numbers[at]);
        const bool wasBlank = !m_numbers[at]->isEnabled();
        m_numbers[at]->setEnabled(area != Rect{});
        if (area == Rect{})
            m_numbers[at]->clear();
        else if (wasBlank || m_numbers[at]->value() != values[at])
            m_numbers[at]->setValue(values[at]);
    }
}

} // namespace wolf
