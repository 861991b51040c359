#include "app/features/scenes/tile_picker.h"

#include "app/features/scenes/scene_session.h"
#include "app/widgets/images.h"
#include "app/workspace/dragged_items.h"

#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace wolf {
namespace {

constexpr int tileSide = 32;
constexpr int tileBorder = 3;

class TileModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Figure& figure() const { return m_figure; }
    void setFigure(const Figure& figure) {
        if (figure.art && std::ssize(figure.art->imageOfFrame) == rowCount({})) {
            m_figure = figure;
            return;
        }
        beginResetModel();
        m_figure = figure;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_figure.art && !parent.isValid() ? static_cast<int>(m_figure.art->imageOfFrame.size()) : 0;
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const bool isText = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
        return isText ? QVariant("Tile " + QString::number(index.row())) : QVariant();
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
    }
    QStringList mimeTypes() const override { return {draggedItemsType}; }
    QMimeData* mimeData(const QModelIndexList& rows) const override {
        return draggedItems({{.sprite = m_figure.symbol.name, .tile = rows.first().row()}});
    }

private:
    Figure m_figure;
};

struct TileDelegate : QStyledItemDelegate {
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {tileSide + 2 * tileBorder, tileSide + 2 * tileBorder};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ConvertedAsset& art = *static_cast<const TileModel*>(index.model())->figure().art;
        if (option.state.testFlag(QStyle::State_Selected))
            paintFrame(*painter, option.rect, tileBorder, option.palette.color(QPalette::Text));
        painter->drawImage(option.rect.topLeft() + QPoint(tileBorder, tileBorder),
                           squareThumbnail(imageOf(devicePicture(art, index.row())), tileSide,
                                           painter->device()->devicePixelRatioF()));
    }
};

class TilePicker : public QListView {
public:
    explicit TilePicker(SceneSession& session) : m_session(session), m_tiles(new TileModel(this)) {
        setObjectName("scene.tiles");
        setAccessibleName("Tiles");
        setModel(m_tiles);
        setItemDelegate(new TileDelegate(this));
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setUniformItemSizes(true);
        setDragDropMode(DragOnly);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        // Not at the press, which may begin a drag.
        connect(this, &QListView::clicked, this, [this](const QModelIndex& tile) { m_session.chooseTile(tile.row()); });
        connect(&session, &SceneSession::changed, this, &TilePicker::showTiles);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const QModelIndex before = currentIndex();
        QListView::keyPressEvent(event);
        if (currentIndex() != before)
            m_session.chooseTile(currentIndex().row());
    }

private:
    void showTiles() {
        m_tiles->setFigure(m_session.hasTilesSelected() ? m_session.selectedActor()->figure : Figure());
        if (state() == NoState && currentIndex().row() != m_session.tile())
            setCurrentIndex(m_tiles->index(m_session.tile()));
        viewport()->update();
    }

    SceneSession& m_session;
    TileModel* m_tiles;
};

} // namespace

QWidget* makeTilePicker(SceneSession& session) {
    return new TilePicker(session);
}

} // namespace wolf
