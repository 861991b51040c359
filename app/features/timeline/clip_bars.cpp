#include "app/features/timeline/clip_bars.h"

#include "app/features/timeline/frame_strip.h"
#include "app/features/timeline/player.h"
#include "app/widgets/theme.h"
#include "app/workspace/view_state.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace wolf {
namespace {

constexpr int laneHeight = 20;
/// Clips that overlap more deeply are still in the list of clips.
constexpr int mostLanes = 4;

QColor colourOfClip(int clip) {
    constexpr int hues[] = {215, 145, 35, 290, 0, 180, 60, 325};
    return QColor::fromHsl(hues[clip % std::ssize(hues)], 170, currentTheme() == Theme::Dark ? 150 : 120);
}

} // namespace

ClipBars::ClipBars(Player& player, const ViewState& view, const FrameStrip& frames)
    : m_player(player), m_view(view), m_frames(frames) {
    setObjectName("timeline.bars");
    setAccessibleName("Clips");
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&player, &Player::holdsChanged, this, &ClipBars::layOut);
    connect(frames.horizontalScrollBar(), &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    layOut();
}

void ClipBars::layOut() {
    m_bars.clear();
    if (const auto& converted = m_view.currentBuilt().converted) {
        for (const Clip& clip : converted->clips) {
            const std::set<int> frames(clip.steps.begin(), clip.steps.end());
            m_bars.push_back({clip.tag, {frames.begin(), frames.end()}});
        }
    }
    int lanes = 0;
    for (Bar& bar : m_bars) {
        if (bar.name.isEmpty() || bar.frames.empty())
            continue;
        const auto isTaken = [&](int lane) {
            return std::ranges::any_of(m_bars, [&](const Bar& other) {
                return other.lane == lane && other.frames.front() <= bar.frames.back() &&
                       bar.frames.front() <= other.frames.back();
            });
        };
        int lane = 0;
        while (lane < mostLanes && isTaken(lane))
            ++lane;
        bar.lane = lane < mostLanes ? lane : -1;
        lanes = std::max(lanes, bar.lane + 1);
    }
    setFixedHeight(lanes * laneHeight);
    update();
}

QRect ClipBars::barOf(int clip) const {
    const Bar& bar = m_bars[clip];
    if (bar.lane < 0)
        return {};
    return {QPoint(m_frames.cardRect(bar.frames.front()).left() + 2, bar.lane * laneHeight + 1),
            QPoint(m_frames.cardRect(bar.frames.back()).right() - 2, (bar.lane + 1) * laneHeight - 2)};
}

int ClipBars::clipAt(QPoint point) const {
    for (int clip = 0; clip < std::ssize(m_bars); ++clip) {
        if (barOf(clip).contains(point))
            return clip;
    }
    return -1;
}

void ClipBars::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int clip = 0; clip < std::ssize(m_bars); ++clip) {
        const QRect area = barOf(clip);
        if (!area.intersects(rect()))
            continue;
        const bool isShown = m_player.showsNamedClip() && clip == m_view.currentClip();
        QColor fill = colourOfClip(clip);
        fill.setAlpha(isShown ? 120 : 45);
        painter.setPen(isShown ? QPen(colourOfClip(clip)) : QPen(Qt::NoPen));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        // A line marks the frames that it shows, since a clip may skip some.
        for (const int frame : m_bars[clip].frames) {
            const QRect card = m_frames.cardRect(frame);
            painter.fillRect(QRect(card.x(), area.bottom() - 1, card.width(), 2) & area, colourOfClip(clip));
        }
        const QRect text = (area & rect()).adjusted(6, 0, -4, -2);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(m_bars[clip].name, Qt::ElideRight, text.width()));
    }
}

void ClipBars::mousePressEvent(QMouseEvent* event) {
    if (const int clip = clipAt(event->pos()); clip >= 0) {
        m_player.showClip(clip);
        emit clicked();
    }
}

void ClipBars::mouseDoubleClickEvent(QMouseEvent* event) {
    if (clipAt(event->pos()) >= 0)
        emit doubleClicked();
}

} // namespace wolf
