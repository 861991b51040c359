#include "app/widgets/card_list.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"

#include <QAbstractItemDelegate>
#include <QAbstractListModel>
#include <QPainter>

namespace wolf {
namespace {

constexpr int padding = 4;

} // namespace

void paintCardGround(QPainter& painter, const QStyleOptionViewItem& option, bool marked) {
    QColor fill = toneColour(Tone::Accent);
    fill.setAlpha(marked ? 60 : option.state.testFlag(QStyle::State_MouseOver) ? 25 : 0);
    painter.setBrush(fill);
    painter.setPen(Qt::NoPen);
    if (marked)
        painter.setPen(QPen(toneColour(Tone::Accent), 1.5));
    else if (option.state.testFlag(QStyle::State_HasFocus))
        painter.setPen(QPen(toneColour(Tone::MutedText), 1, Qt::DotLine));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 4, 4);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void layOutAsCards(QListView& list) {
    list.setFlow(QListView::LeftToRight);
    list.setResizeMode(QListView::Adjust);
    list.setUniformItemSizes(true);
    list.setFrameShape(QListView::NoFrame);
    list.setHorizontalScrollMode(QListView::ScrollPerPixel);
    list.setVerticalScrollMode(QListView::ScrollPerPixel);
    list.viewport()->setAttribute(Qt::WA_Hover);
}

class CardList::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Card& card(int row) const { return m_cards[row]; }

    void setCards(std::vector<Card> cards) {
        const bool resized = cards.size() != m_cards.size();
        if (resized)
            beginResetModel();
        m_cards = std::move(cards);
        if (resized)
            endResetModel();
        else if (!m_cards.empty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
    }

    void mark(int marked) {
        for (int row = 0; row < rowCount({}); ++row)
            if (std::exchange(m_cards[row].marked, row == marked) != (row == marked))
                emit dataChanged(index(row), index(row));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && card(index.row()).enabled ? Qt::ItemIsEnabled : Qt::NoItemFlags;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Card& shown = card(index.row());
        switch (role) {
        case Qt::DisplayRole:
            return shown.title;
        case Qt::AccessibleDescriptionRole:
            return shown.detail;
        case Qt::ToolTipRole:
            return plainToolTip(shown.tip);
        case Qt::CheckStateRole:
            return shown.marked ? Qt::Checked : Qt::Unchecked;
        default:
            return {};
        }
    }

private:
    std::vector<Card> m_cards;
};

class CardList::Delegate : public QAbstractItemDelegate {
public:
    Delegate(Model* model, int side, int width)
        : QAbstractItemDelegate(model), m_model(*model), m_side(side), m_width(width) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        if (m_side == 0)
            return {m_width, option.fontMetrics.height() + 2 * padding};
        return {m_width, m_side + 2 * option.fontMetrics.height() + 2 * padding + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Card& card = m_model.card(index.row());
        painter->save();
        paintCardGround(*painter, option, card.marked);

        if (m_side == 0) {
            painter->setPen(option.palette.color(QPalette::Text));
            painter->drawText(option.rect, Qt::AlignCenter, card.title + " · " + card.detail);
            return painter->restore();
        }
        const QRect square(option.rect.x() + (m_width - m_side) / 2, option.rect.y() + padding, m_side, m_side);
        painter->fillRect(square, toneColour(Tone::CheckerDark));
        if (card.picture)
            painter->drawImage(square.topLeft(),
                               squareThumbnail(card.picture(), m_side, painter->device()->devicePixelRatioF()));

        QRect line(option.rect.x() + 2, square.bottom() + 3, m_width - 4, option.fontMetrics.height());
        const auto write = [&](const QString& text, const QColor& colour, Qt::TextElideMode cut) {
            painter->setPen(colour);
            painter->drawText(line, Qt::AlignCenter, option.fontMetrics.elidedText(text, cut, line.width()));
            line.translate(0, line.height());
        };
        write(card.title, card.enabled ? option.palette.color(QPalette::Text) : toneColour(Tone::MutedText),
              Qt::ElideMiddle);
        write(card.detail, toneColour(Tone::MutedText), Qt::ElideLeft);
        painter->restore();
    }

private:
    const Model& m_model;
    int m_side;
    int m_width;
};

CardList::CardList(const QString& id, const QString& accessibleName, int pictureSide, int cardWidth)
    : m_model(new Model(this)) {
    setObjectName(id);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new Delegate(m_model, pictureSide, cardWidth));
    layOutAsCards(*this);
    setSelectionMode(NoSelection);
}

void CardList::setCards(std::vector<Card> cards) {
    m_model->setCards(std::move(cards));
}

int CardList::cardHeight() const {
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    return itemDelegate()->sizeHint(option, {}).height();
}

void CardList::mark(int row) {
    m_model->mark(row);
}

} // namespace wolf
