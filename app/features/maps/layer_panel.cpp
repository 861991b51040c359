#include "app/features/maps/map_panels.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/workspace/workspace.h"
#include "core/changes/maps/layer_edits.h"

#include <QAction>
#include <QCheckBox>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace wolf {
namespace {

/// The others are selected on the map.
constexpr std::size_t mostObjectsListed = 1000;

QString titleOfObject(const MapObject& object) {
    if (object.name.isEmpty())
        return (object.className.isEmpty() ? QString("Object") : object.className) + ' ' + QString::number(object.id);
    return object.className.isEmpty() ? object.name : object.name + " (" + object.className + ')';
}

/// Rows are kept where they can be, since one of them may be in the middle of an edit.
void setRowCount(QTreeWidgetItem& parent, std::size_t count) {
    while (parent.childCount() > static_cast<int>(count))
        delete parent.child(parent.childCount() - 1);
    while (parent.childCount() < static_cast<int>(count))
        parent.addChild(new QTreeWidgetItem);
}

class LayerPanel : public QWidget {
public:
    explicit LayerPanel(MapSession& session)
        : m_session(session), m_deleteLayer(actionButton(session.shell().command("map.deleteLayer"))),
          m_deleteObject(actionButton(session.shell().command("map.deleteObject"))) {
        m_tree->setObjectName("map.layers");
        m_tree->setAccessibleName("Layers and objects");
        m_tree->setHeaderHidden(true);
        m_tree->setUniformRowHeights(true);
        m_tree->setIndentation(14);
        m_tree->setEditTriggers(QTreeWidget::DoubleClicked | QTreeWidget::EditKeyPressed);
        m_tree->setExpandsOnDoubleClick(false);
        m_tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_tree->setMinimumHeight(3 * fontMetrics().height());
        m_tree->installEventFilter(this);
        m_front->setObjectName("map.front");
        m_front->setToolTip("The game draws this layer in front of the sprites");
        auto* buttons = new QHBoxLayout;
        buttons->setSpacing(0);
        for (const CommandId id : CommandIds{"map.addTileLayer", "map.addObjectLayer", "map.layerUp", "map.layerDown"})
            buttons->addWidget(actionButton(session.shell().command(id)));
        buttons->addWidget(m_deleteLayer);
        buttons->addWidget(m_deleteObject);
        buttons->addStretch();
        buttons->addWidget(m_front);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 4, 6, 2);
        column->setSpacing(2);
        column->addWidget(m_tree, 1);
        column->addLayout(buttons);

        connect(m_tree, &QTreeWidget::currentItemChanged, this, &LayerPanel::selectRow);
        connect(m_tree, &QTreeWidget::itemChanged, this, &LayerPanel::takeRow);
        connect(m_front, &QCheckBox::clicked, this, &LayerPanel::setInFront);
        connect(&session, &MapSession::changed, this, &LayerPanel::showLayers);
    }

protected:
    // Elsewhere in the window, Delete is about pixels or slots.
    bool eventFilter(QObject* /*tree*/, QEvent* event) override {
        if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
            !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete))
            return false;
        event->accept();
        if (event->type() == QEvent::KeyPress)
            m_deleteObject->defaultAction()->trigger();
        return true;
    }

private:
    std::size_t layerOfRow(QTreeWidgetItem* row) const {
        return static_cast<std::size_t>(m_tree->topLevelItemCount() - 1 - m_tree->indexOfTopLevelItem(row));
    }

    void selectRow(QTreeWidgetItem* row) {
        if (m_showing || !row || !m_session.map())
            return;
        if (QTreeWidgetItem* layer = row->parent())
            m_session.selectObject(ObjectPlace{layerOfRow(layer), static_cast<std::size_t>(layer->indexOfChild(row))});
        else
            m_session.selectLayer(layerOfRow(row));
    }

    void takeRow(QTreeWidgetItem* row) {
        if (m_showing || row->parent() || !m_session.map())
            return;
        const std::size_t layer = layerOfRow(row);
        const QString name = row->text(0);
        const bool visible = row->checkState(0) == Qt::Checked;
        const bool renames = name != m_session.level().layers[layer].name;
        m_session.edit(renames   ? "Rename layer"
                       : visible ? "Show layer"
                                 : "Hide layer",
                       renames ? Aspects() : paintingAspects, [&](const Project& project, const EditableMap& map) {
                           return renames ? renameLayer(project, map, layer, name)
                                          : showLayer(project, map, layer, visible);
                       });
    }

    void setInFront(bool inFront) {
        m_session.edit(inFront ? "Put layer in front" : "Put layer behind", paintingAspects,
                       [&](const Project& project, const EditableMap& map) {
                           return putLayerInFront(project, map, m_session.layer().value_or(0), inFront);
                       });
    }

    void showRow(QTreeWidgetItem& row, std::size_t position) const {
        const MapLayer& layer = m_session.level().layers[position];
        const bool isLocked = m_session.isEditable() && m_session.map()->lockedLayers[position];
        const Qt::ItemFlags editing =
            m_session.isEditable() ? Qt::ItemIsEditable | Qt::ItemIsUserCheckable : Qt::ItemFlags();
        row.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | editing);
        row.setText(0, layer.name);
        row.setCheckState(0, layer.visible ? Qt::Checked : Qt::Unchecked);
        row.setIcon(0, icon(isLocked                                ? "lock"
                            : layer.kind == MapLayer::Kind::Tiles   ? "map"
                            : layer.kind == MapLayer::Kind::Objects ? "map-object"
                                                                    : "file"));
        row.setToolTip(0, plainToolTip((layer.groups + QStringList(layer.name)).join(" / ")));
        setRowCount(row, std::min(layer.objects.size(), mostObjectsListed));
        for (int at = 0; at < row.childCount(); ++at)
            row.child(at)->setText(0, titleOfObject(layer.objects[at]));
    }

    void showLayers() {
        if (!m_session.isShown())
            return;
        const QScopedValueRollback showing(m_showing, true);
        const std::size_t count = m_session.map() ? m_session.level().layers.size() : 0;
        setRowCount(*m_tree->invisibleRootItem(), count);
        const auto rowOf = [&](std::size_t layer) { return m_tree->topLevelItem(static_cast<int>(count - 1 - layer)); };
        for (std::size_t layer = 0; layer < count; ++layer)
            showRow(*rowOf(layer), layer);
        const std::optional<std::size_t> layer = m_session.layer();
        const std::optional<ObjectPlace> place = m_session.objectPlace();
        if (layer)
            m_tree->setCurrentItem(place && place->object < mostObjectsListed
                                       ? rowOf(*layer)->child(static_cast<int>(place->object))
                                       : rowOf(*layer));
        // The bin deletes the selected row, and never the whole layer of a selected object.
        m_deleteLayer->setVisible(!place);
        m_deleteObject->setVisible(place.has_value());
        const MapLayer* selected = layer ? &m_session.level().layers[*layer] : nullptr;
        const Asset* asset = selected ? m_session.workspace().project().find(m_session.map()->id) : nullptr;
        m_front->setEnabled(m_session.isEditable() && selected && selected->kind != MapLayer::Kind::Objects);
        m_front->setChecked(asset && isFrontLayer(*selected, optionsOfMap(*asset)));
    }

    MapSession& m_session;
    QTreeWidget* m_tree = new QTreeWidget;
    QToolButton* m_deleteLayer;
    QToolButton* m_deleteObject;
    QCheckBox* m_front = new QCheckBox("In front");
    bool m_showing = false;
};

} // namespace

QWidget* makeLayerPanel(MapSession& session) {
    return new LayerPanel(session);
}

} // namespace wolf
