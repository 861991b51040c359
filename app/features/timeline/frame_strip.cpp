#include "app/features/timeline/frame_strip.h"

#include "app/features/timeline/player.h"
#include "app/widgets/theme.h"
#include "app/workspace/view_state.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <algorithm>

namespace wolf {

FrameStrip::FrameStrip(Player& player, const ViewState& view, Lists lists)
    : CardList(lists == Lists::Frames ? "timeline.frames" : "timeline.steps",
               lists == Lists::Frames ? "Frames" : "Steps of the clip", lists == Lists::Frames ? 48 : 0,
               lists == Lists::Frames ? 68 : 96),
      m_player(player), m_view(view), m_lists(lists) {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The wheel and the keys scroll the steps.
    setHorizontalScrollBarPolicy(lists == Lists::Frames ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight(cardHeight() + (lists == Lists::Frames ? horizontalScrollBar()->sizeHint().height() : 0));
    viewport()->setBackgroundRole(QPalette::Window);
    setContextMenuPolicy(Qt::CustomContextMenu);
    m_scrolling.setInterval(16);
    connect(&m_scrolling, &QTimer::timeout, this, [this] {
        constexpr int edge = 24;
        const int beyond = m_pointer.x() - std::clamp(m_pointer.x(), edge, std::max(edge, viewport()->width() - edge));
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + beyond / 2);
        dragTo(m_pointer);
    });
}

int FrameStrip::editableCount() const {
    return m_player.stepsThroughEffect() ? 0 : model()->rowCount();
}

bool FrameStrip::listsFrames() const {
    return m_lists == Lists::Frames && !m_player.stepsThroughEffect();
}

int FrameStrip::position() const {
    return listsFrames() ? m_view.currentFrame() : m_player.position();
}

void FrameStrip::goTo(int card) {
    const QScopedValueRollback moving(m_moving, true);
    if (listsFrames())
        m_player.goToFrame(card);
    else
        m_player.goTo(card);
}

std::set<int> FrameStrip::chosen() const {
    if (hasPicks() && *m_picked.rbegin() < editableCount())
        return m_picked;
    return position() >= 0 && position() < editableCount() ? std::set{position()} : std::set<int>();
}

void FrameStrip::choose(std::set<int> cards) {
    m_picked = std::move(cards);
    viewport()->update();
    emit chosenChanged();
}

void FrameStrip::showPosition() {
    mark(position());
    if (!m_pressed)
        setCurrentIndex(model()->index(position(), 0));
}

void FrameStrip::dropPicksWithoutPosition() {
    if (hasPicks() && !m_moving && !m_player.isPlaying() && !m_picked.contains(position()))
        choose({});
}

void FrameStrip::pickUpTo(int card) {
    if (!hasPicks())
        m_rangeStart = std::max(0, position());
    goTo(card);
    std::set<int> range;
    for (int other = std::min(m_rangeStart, card); other <= std::max(m_rangeStart, card); ++other)
        range.insert(other);
    choose(range);
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    const int card = indexAt(event->pos()).row();
    if (card < 0 || m_pressed)
        return;
    emit used();
    const bool picks = event->button() == Qt::LeftButton && editableCount() > 0;
    if (picks && event->modifiers().testFlag(Qt::ShiftModifier))
        return pickUpTo(card);
    if (picks && event->modifiers().testFlag(Qt::ControlModifier)) {
        std::set<int> cards = chosen();
        if (cards.erase(card) == 0 || cards.empty())
            cards.insert(card);
        m_rangeStart = cards.contains(card) ? card : *cards.begin();
        goTo(m_rangeStart);
        return choose(cards);
    }
    if (picks)
        m_pressed = event->pos();
    if (!m_picked.contains(card))
        choose({});
    goTo(card);
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return endDrag();
    if (m_pressed && (m_gap || (event->pos() - *m_pressed).manhattanLength() >= QApplication::startDragDistance())) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        if (!m_scrolling.isActive())
            m_scrolling.start();
        dragTo(event->pos());
    }
}

void FrameStrip::dragTo(QPoint position) {
    m_pointer = position;
    const QRect first = cardRect(0);
    const int width = std::max(1, first.width());
    m_gap = std::clamp((position.x() - first.x() + width / 2) / width, 0, editableCount());
    viewport()->update();
}

void FrameStrip::endDrag() {
    m_pressed.reset();
    m_scrolling.stop();
    viewport()->unsetCursor();
    if (std::exchange(m_gap, std::nullopt))
        viewport()->update();
}

void FrameStrip::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_pressed)
        return;
    const std::optional<int> gap = m_gap;
    endDrag();
    if (gap)
        emit moved(*gap);
    else
        choose({});
    showPosition();
}

void FrameStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex card = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && card.row() == position())
        emit doubleClicked(card);
    else
        mousePressEvent(event);
}

void FrameStrip::stepByKey(int by, Qt::KeyboardModifiers keys) {
    const std::set<int> cards = chosen();
    if (keys.testFlag(Qt::ControlModifier) && !cards.empty()) {
        emit moved(std::clamp(by < 0 ? *cards.begin() - 1 : *cards.rbegin() + 2, 0, editableCount()));
    } else if (keys.testFlag(Qt::ShiftModifier) && !cards.empty()) {
        pickUpTo(std::clamp(position() + by, 0, editableCount() - 1));
    } else if (const int count = model()->rowCount(); count > 0) {
        choose({});
        goTo((std::max(0, position()) + by + count) % count);
    }
}

void FrameStrip::keyPressEvent(QKeyEvent* event) {
    emit used();
    const int key = event->key();
    if (key == Qt::Key_Escape && m_pressed) {
        endDrag();
    } else if (key == Qt::Key_Escape) {
        choose({});
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepByKey(key == Qt::Key_Left ? -1 : 1, event->modifiers());
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        choose({});
        goTo(key == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit removalAsked();
    } else if (event->matches(QKeySequence::SelectAll)) {
        std::set<int> all;
        for (int card = 0; card < editableCount(); ++card)
            all.insert(card);
        choose(all);
    } else {
        event->ignore();
    }
}

void FrameStrip::paintEvent(QPaintEvent* event) {
    QPainter ground(viewport());
    QColor picked = toneColour(Tone::Accent);
    picked.setAlpha(70);
    for (const int card : m_picked)
        ground.fillRect(cardRect(card), picked);
    ground.end();
    CardList::paintEvent(event);
    if (m_gap) {
        const QRect first = cardRect(0);
        const int x = std::max(0, first.x() + *m_gap * first.width() - 3);
        QPainter(viewport()).fillRect(x, first.y(), 3, first.height(), palette().color(QPalette::Text));
    }
}

} // namespace wolf
