#pragma once

#include "app/widgets/card_list.h"

#include <QTimer>

#include <optional>
#include <set>

namespace wolf {

class Player;
class ViewState;

/// A row of cards, which can be chosen several at a time, and dragged.
class FrameStrip : public CardList {
    Q_OBJECT

public:
    enum class Lists {
        Frames, ///< all of the file's, or the steps of a still's effect
        Steps,  ///< of the shown clip, in the order of play
    };

    FrameStrip(Player& player, const ViewState& view, Lists lists);

    /// In the viewport. Rows above and under the frames line up by it.
    QRect cardRect(int card) const { return visualRect(model()->index(card, 0)); }

    /// The cards that edits act on: those that were picked, or else the current one.
    std::set<int> chosen() const;
    bool hasPicks() const { return !m_picked.empty(); }
    void choose(std::set<int> cards);
    void showPosition();
    /// Picks end when something else makes another frame the current one.
    void dropPicksWithoutPosition();

signals:
    /// The mouse or a key is about to act in it.
    void used();
    void chosenChanged();
    /// The chosen cards are wanted before this one, or after the last.
    void moved(int before);
    void removalAsked();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// 0 for the steps of an effect.
    int editableCount() const;
    bool listsFrames() const;
    int position() const;
    void goTo(int card);
    void pickUpTo(int card);
    void stepByKey(int by, Qt::KeyboardModifiers keys);
    void dragTo(QPoint position);
    void endDrag();

    Player& m_player;
    const ViewState& m_view;
    Lists m_lists;
    std::set<int> m_picked;
    int m_rangeStart = 0;
    bool m_moving = false; ///< the position changes at its own wish
    std::optional<QPoint> m_pressed;
    QPoint m_pointer;
    std::optional<int> m_gap; ///< where the dragged cards would go
    QTimer m_scrolling;
};

} // namespace wolf
