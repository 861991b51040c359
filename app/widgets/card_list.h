#pragma once

#include <QListView>

#include <functional>

namespace wolf {

/// For any list of cards: rows of items of one size, and what lies behind each.
void layOutAsCards(QListView& list);
void paintCardGround(QPainter& painter, const QStyleOptionViewItem& option, bool marked);

struct Card {
    std::function<QImage()> picture; ///< called only for cards in sight
    QString title;
    QString detail;
    QString tip;
    bool marked = false; ///< the one in use
    bool enabled = true;
};

/// Crisp pictures with two lines of text under each. Selecting one never tints it. With a `pictureSide` of 0 a card is
/// one line of text.
class CardList : public QListView {
public:
    CardList(const QString& id, const QString& accessibleName, int pictureSide, int cardWidth);

    /// Keeps the scroll position and the keyboard's place when there are as many as before.
    void setCards(std::vector<Card> cards);
    void mark(int row);
    int cardHeight() const;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace wolf
