#include "app/features/overview/overview_grid.h"

#include "app/features/overview/try_on.h"
#include "app/widgets/card_list.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/model/playhead.h"
#include "core/review/causes.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace wolf {
namespace {

constexpr int cardMargin = 5;
constexpr int pictureGap = 2;
constexpr int usualSide = 64;

} // namespace

class OverviewGrid::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(OverviewGrid& grid) : QAbstractItemDelegate(&grid), m_grid(grid) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {2 * (m_grid.m_side + 3 * cardMargin), m_grid.m_side + 3 * option.fontMetrics.height() + 2 * cardMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        m_grid.paintCard(*painter, option, index);
        painter->restore();
    }

private:
    OverviewGrid& m_grid;
};

OverviewGrid::OverviewGrid(Workspace& workspace, const TryOn& tryOn)
    : m_workspace(workspace), m_tryOn(tryOn), m_rows(new OverviewModel(workspace, this)), m_pictures(workspace) {
    setObjectName("overview.grid");
    setAccessibleName("Each sprite's source beside its result");
    setModel(m_rows);
    setItemDelegate(new Delegate(*this));
    layOutAsCards(*this);
    setWrapping(true);
    setSelectionMode(ExtendedSelection);
    setLarge(false);
    m_clock.start();
    m_nextTick.setSingleShot(true);
    connect(&m_nextTick, &QTimer::timeout, this, [this] { viewport()->update(std::exchange(m_moving, {})); });

    connect(this, &QListView::clicked, this, &OverviewGrid::tellSelection);
    const auto repaint = [this] { viewport()->update(); };
    connect(&workspace.builds(), &Builds::assetsBuilt, this, repaint);
    connect(&workspace.reviews(), &Reviews::reviewed, this, repaint);
    connect(&tryOn, &TryOn::changed, this, repaint);
    connect(&m_pictures, &CardPictures::loaded, this, repaint);
    for (const auto signal : {&ViewState::selectionChanged, &ViewState::currentAssetChanged})
        connect(&workspace.view(), signal, this, [this] {
            if (m_choosing || !isVisible())
                return;
            showSelection();
            if (m_workspace.view().selection().size() == 1)
                scrollTo(currentIndex());
        });
}

void OverviewGrid::setLarge(bool large) {
    m_side = large ? 2 * usualSide : usualSide;
    scheduleDelayedItemsLayout();
}

void OverviewGrid::list(const OverviewQuery& query) {
    const QScopedValueRollback following(m_following, true);
    if (m_rows->list(query))
        viewport()->update();
    showSelection();
}

void OverviewGrid::showSelection() {
    const QScopedValueRollback following(m_following, true);
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(m_rows->indexOf(m_workspace.view().currentId()), QItemSelectionModel::NoUpdate);
    if (const QItemSelection wanted = m_rows->rowsOf(m_workspace.view().selection());
        wanted != selectionModel()->selection()) {
        // Or Qt would compare every range with every other.
        const QSignalBlocker quiet(selectionModel());
        selectionModel()->clearSelection();
        selectionModel()->select(wanted, QItemSelectionModel::Select);
        viewport()->update();
    }
    setAutoScroll(true);
}

void OverviewGrid::tellSelection() {
    if (m_following || !isVisible())
        return;
    QStringList ids;
    for (const QModelIndex& index : selectedIndexes())
        ids << m_rows->ids()[index.row()];
    // A click beside the cards keeps the selection.
    if (ids.isEmpty())
        return;
    const QString current = m_rows->ids().value(currentIndex().row());
    const QScopedValueRollback choosing(m_choosing, true);
    m_workspace.view().select(ids, ids.contains(current) ? current : QString());
}

void OverviewGrid::selectAll() {
    QListView::selectAll();
    tellSelection();
}

void OverviewGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    tellSelection();
    if (!m_following && !selectionModel()->hasSelection())
        QTimer::singleShot(0, this, &OverviewGrid::showSelection);
}

void OverviewGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (selectionModel()->isSelected(current))
        tellSelection();
}

QStringList OverviewGrid::idsInSight() const {
    const QSize card = sizeHintForIndex(m_rows->index(0));
    if (card.isEmpty())
        return {};
    const qsizetype columns = std::max(1, viewport()->width() / card.width());
    const int first = std::max(0, indexAt({1, 1}).row());
    return m_rows->ids().mid(first, columns * (viewport()->height() / card.height() + 2));
}

void OverviewGrid::paintEvent(QPaintEvent* event) {
    m_pictures.setSide(m_side, devicePixelRatioF());
    QListView::paintEvent(event);
    m_pictures.load(idsInSight());
    if (!m_moving.isEmpty() && !m_nextTick.isActive())
        m_nextTick.start(std::max(16, m_workspace.project().device.millisecondsOf(1)));
}

/// The first clip, over and over.
int OverviewGrid::frameNow(const ConvertedAsset& converted) {
    if (converted.clips.empty() || converted.clips.front().timedSteps.empty())
        return 0;
    const Clip& clip = converted.clips.front();
    const std::int64_t ticks = m_clock.nsecsElapsed() / 1000 / m_workspace.project().device.tickMicroseconds;
    return clip.timedSteps[advanced({}, clip, ticks, true).step];
}

void OverviewGrid::paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const Asset* asset = m_workspace.project().find(m_rows->ids()[index.row()]);
    if (!asset)
        return;
    const BuiltAsset* built = m_workspace.builds().built(asset->id);
    const Trial* trial = m_tryOn.of(asset->id);
    const auto converted = trial ? trial->converted : built ? built->converted : nullptr;
    const AssetReview* review = m_workspace.reviews().of(asset->id);
    const Damage* damage = !converted ? nullptr : trial ? &trial->damage : review ? &review->damage : nullptr;
    paintCardGround(painter, option, option.state.testFlag(QStyle::State_Selected));

    const QRect inside = option.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    const QRect left(inside.x() + (inside.width() - pictureGap) / 2 - m_side, inside.y(), m_side, m_side);
    const QRect right = left.translated(m_side + pictureGap, 0);
    for (const QRect& square : {left, right}) {
        // A map or a font has no source picture to stand beside its result.
        if (square == left && asset->givesProduct())
            continue;
        painter.setBrushOrigin(square.topLeft());
        painter.fillRect(square, checkerboard(8));
    }
    const int frame = converted ? frameNow(*converted) : 0;
    if (const auto artwork = m_pictures.artwork(asset->id))
        painter.drawImage(left.topLeft(), m_pictures.source(artwork, frame));
    if (converted)
        painter.drawImage(right.topLeft(), m_pictures.result(converted, m_workspace.builds().sizeOf(asset->id), frame));
    const Product* product = built ? built->product.get() : nullptr;
    if (product && !product->thumbnail.pixels.empty())
        painter.drawImage(right.topLeft(), squareThumbnail(imageOf(product->thumbnail), m_side, devicePixelRatioF()));
    if (converted && !converted->clips.empty() && converted->images.size() > 1)
        m_moving += option.rect;

    QRect line(inside.x(), left.bottom() + 3, inside.width(), option.fontMetrics.height());
    const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side, Qt::TextElideMode cut) {
        painter.setPen(colour);
        painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter),
                         painter.fontMetrics().elidedText(text, cut, line.width()));
    };
    const QColor muted = toneColour(Tone::MutedText);
    const QColor plain = option.palette.color(QPalette::Text);
    const QColor alarm = damage && damage->figure >= noticeableDamage ? toneColour(Tone::Warning) : muted;
    const QString figure = damage ? damageText(damage->figure) : QString();
    write(figure, alarm, Qt::AlignRight, Qt::ElideNone);
    line.setWidth(inside.width() - option.fontMetrics.horizontalAdvance(figure + ' '));
    write(index.data().toString(), plain, Qt::AlignLeft, Qt::ElideMiddle);

    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    line = QRect(inside.x(), line.bottom(), inside.width(), line.height());
    if (converted)
        write(bytesText(m_workspace.project().target().flashBytes(*converted)) + " · " +
                  paletteLabel(converted->palette),
              muted, Qt::AlignLeft, Qt::ElideRight);
    else if (product)
        write(bytesText(product->flashBytes()) + " · " + asset->kind().name, muted, Qt::AlignLeft, Qt::ElideRight);
    else if (built)
        write("Has errors", toneColour(Tone::Error), Qt::AlignLeft, Qt::ElideRight);
    line.translate(0, line.height() - 2);
    if (damage && damage->figure >= noticeableDamage)
        write(causesOf(*damage).front(), alarm, Qt::AlignLeft, Qt::ElideRight);
}

} // namespace wolf
