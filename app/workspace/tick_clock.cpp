#include "app/workspace/tick_clock.h"

#include "app/workspace/document.h"

namespace wolf {

TickClock::TickClock(const Document& document) : m_document(document) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &TickClock::count);
}

void TickClock::start() {
    m_tickMicroseconds = m_document.project().device.tickMicroseconds;
    m_ticks = 0;
    m_elapsed.start();
    schedule();
}

// Ticks are counted from the start, so that a timer in whole milliseconds does not drift.
void TickClock::schedule() {
    const std::int64_t dueUs = (m_ticks + 1) * m_tickMicroseconds - m_elapsed.nsecsElapsed() / 1000;
    constexpr int shortestWaitMs = 8; // Ticks that are shorter are passed on several at a time.
    const int least = m_tickMicroseconds < shortestWaitMs * 1000 ? shortestWaitMs : 0;
    m_timer.start(static_cast<int>(std::max<std::int64_t>(least, (dueUs + 999) / 1000)));
}

void TickClock::count() {
    if (m_tickMicroseconds != m_document.project().device.tickMicroseconds)
        return start();
    const std::int64_t ticks = m_elapsed.nsecsElapsed() / 1000 / m_tickMicroseconds - m_ticks;
    m_ticks += ticks;
    schedule();
    emit passed(ticks);
}

} // namespace wolf
