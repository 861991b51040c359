#include "app/features/scenes/item_panel.h"

#include "app/features/scenes/scene_commands.h"
#include "app/features/scenes/scene_session.h"
#include "app/features/scenes/text_fields.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/roomy_rows.h"
#include "app/widgets/severity_icon.h"
#include "app/workspace/project_fonts.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QToolButton>

namespace wolf {
namespace {

QString itemRowText(const Actor& actor) {
    const SceneItem& item = actor.item;
    if (item.text)
        return '"' + item.text->words.simplified() + '"';
    if (item.floor)
        return item.sprite + " floor";
    const int copies = item.repeat.width * item.repeat.height;
    return item.sprite + (actor.figure.hasTiles() ? QString("[%1]").arg(item.tile) : QString()) +
           (copies > 1 ? QString(" ×%1").arg(copies) : QString());
}

/// Its clips, variants and mirrors.
QStringList siblingSymbols(const Asset& asset, const ConvertedAsset& art) {
    QStringList names;
    for (const ExportedSymbol& symbol : symbolsOf(asset.symbol, art))
        names << symbol.name;
    return names;
}

} // namespace

ItemPanel::ItemPanel(SceneSession& session)
    : m_session(session), m_list(new QListWidget), m_details(new QWidget),
      m_symbol(calmComboBox("scene.symbol", "The item's clip, variant, mirror or font")),
      m_effect(calmComboBox("scene.effect", "The item's effect")) {
    m_list->setMinimumHeight(64);
    m_list->setItemDelegate(new RoomyRows(m_list));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { offerSceneCommands(m_session, m_list->viewport()->mapToGlobal(at)); });
    m_list->setObjectName("scene.items");
    m_list->setAccessibleName("Items, from front to back");
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize({14, 14});
    m_list->installEventFilter(this);
    auto* commands = new QHBoxLayout;
    commands->setSpacing(0);
    for (const CommandId id : CommandIds{"scene.add", "scene.text", "scene.duplicate", "scene.rotate", "scene.forward",
                                         "scene.back", "scene.remove"})
        commands->addWidget(actionButton(session.shell().command(id)));

    constexpr int farthest = SceneItem::farthest;
    auto* grid = new QGridLayout(m_details);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_symbol, 0, 0, 1, 3);
    m_at = addPair(*grid, "at", "At", -farthest, farthest, [](SceneItem& item, Point at) { item.at = at; });
    m_repeat = addPair(*grid, "repeat", "Repeat", 1, SceneItem::mostCopies, [](SceneItem& item, Point count) {
        item.repeat = {count.x, count.y};
    });
    m_step = addPair(*grid, "step", "Step", -farthest, farthest, [](SceneItem& item, Point by) { item.step = by; });
    grid->addWidget(new QLabel("Effect"), 4, 0);
    grid->addWidget(m_effect, 4, 1, 1, 2);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 4);
    column->setSpacing(4);
    column->addLayout(commands);
    column->addWidget(m_list, 1);
    column->addWidget(new TextFields(session));
    column->addWidget(m_details);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_session.select(row < 0 ? -1 : m_list->count() - 1 - row); });
    connect(m_list, &QListWidget::doubleClicked, this, [this] {
        if (const Actor* actor = m_session.selectedActor(); actor && !actor->figure.id.isEmpty())
            m_session.workspace().view().select({actor->figure.id});
    });
    connect(m_symbol, &QComboBox::activated, this, [this](int row) {
        m_session.change("Change item", [&](SceneItem& item) { item.sprite = m_symbols.at(row); });
    });
    connect(m_effect, &QComboBox::activated, this, [this](int row) {
        m_session.change("Change item", [&](SceneItem& item) { item.effect = row > 0 ? m_effect->itemText(row) : ""; });
    });
    connect(&session, &SceneSession::changed, this, &ItemPanel::showList);
    connect(&session, &SceneSession::changed, this, &ItemPanel::showSelected);
}

ItemPanel::PairField ItemPanel::addPair(QGridLayout& grid, const QString& name, const QString& title, int least,
                                        int most, void (*set)(SceneItem&, Point)) {
    const PairField pair{numberField(least, most), numberField(least, most), new QLabel(title)};
    const int row = grid.rowCount();
    grid.addWidget(pair.title, row, 0);
    for (QSpinBox* field : {pair.x, pair.y}) {
        const bool isX = field == pair.x;
        field->setObjectName("scene." + name + (isX ? ".x" : ".y"));
        field->setAccessibleName(title + (isX ? ", across" : ", down"));
        field->setToolTip(field->accessibleName());
        field->setKeyboardTracking(false);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid.addWidget(field, row, isX ? 1 : 2);
        grid.setColumnStretch(isX ? 1 : 2, 1);
        connect(field, &QSpinBox::valueChanged, this, [this, pair, set] {
            m_session.change("Change item", [&](SceneItem& item) { set(item, {pair.x->value(), pair.y->value()}); });
        });
    }
    return pair;
}

// The list has keys of its own, but none that removes or copies a row.
bool ItemPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto id = sceneCommandOfKey(*static_cast<QKeyEvent*>(event));
    if (id != CommandId("scene.remove") && id != CommandId("scene.duplicate"))
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_session.shell().command(*id)->trigger();
    return true;
}

void ItemPanel::showList() {
    const QSignalBlocker quiet(m_list);
    const std::vector<Actor>& actors = m_session.stage().actors;
    const auto count = static_cast<int>(actors.size());
    while (m_list->count() > count)
        delete m_list->takeItem(m_list->count() - 1);
    const std::vector<SceneFault>& faults = m_session.faults();
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* line = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const auto fault = std::ranges::find(faults, count - 1 - row, &SceneFault::item);
        const QString tip = fault == faults.end() ? QString() : plainToolTip(sentence(fault->message));
        line->setText(itemRowText(actors[count - 1 - row]));
        if (line->toolTip() != tip) {
            line->setToolTip(tip);
            line->setData(Qt::DecorationRole, tip.isEmpty() ? QVariant() : severityIcon(Severity::Warning));
        }
    }
    const int current = m_session.selected() < 0 ? -1 : count - 1 - m_session.selected();
    if (m_list->currentRow() != current || m_list->selectedItems().isEmpty() != (current < 0))
        m_list->setCurrentRow(current);
}

void ItemPanel::showSelected() {
    const Actor* actor = m_session.selectedActor();
    m_details->setVisible(actor != nullptr);
    if (!actor)
        return;
    const SceneItem& item = actor->item;
    const auto show = [](PairField pair, Point value, bool enabled) {
        for (const auto& [field, number] : {std::pair(pair.x, value.x), std::pair(pair.y, value.y)}) {
            const QSignalBlocker quiet(field);
            field->setEnabled(enabled);
            if (field->value() != number)
                field->setValue(number);
        }
    };
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_repeat.title, m_repeat.x, m_repeat.y, m_step.title, m_step.x, m_step.y})
        part->setVisible(!item.text);
    show(m_at, item.at, true);
    show(m_repeat, {item.grid().width, item.grid().height}, !item.floor);
    show(m_step, actor->figure.art ? actor->step() : item.step.value_or(Point{}), true);
    const Asset* asset = actor->figure.art ? m_session.workspace().project().find(actor->figure.id) : nullptr;
    m_symbols = asset ? siblingSymbols(*asset, *actor->figure.art) : QStringList(item.sprite);
    if (item.text) {
        m_symbols =
            QStringList(actor->font() ? actor->figure.symbol.name : item.sprite) + fontSymbols(m_session.workspace());
        m_symbols.removeDuplicates();
    }
    QStringList endings = m_symbols; // The list above has the whole symbol, for which there is no room here.
    for (QString& ending : endings)
        ending = asset && ending != asset->symbol ? "…" + ending.mid(asset->symbol.size()) : ending;
    setItems(*m_symbol, endings);
    m_symbol->setCurrentIndex(asset ? static_cast<int>(m_symbols.indexOf(actor->figure.symbol.name)) : 0);
    QStringList effects = QStringList("None") + m_session.art().effectNames(actor->figure);
    if (!item.effect.isEmpty() && effects.lastIndexOf(item.effect) < 1)
        effects << item.effect;
    setItems(*m_effect, effects);
    m_effect->setCurrentIndex(item.effect.isEmpty() ? 0 : static_cast<int>(effects.lastIndexOf(item.effect)));
}

} // namespace wolf
