#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <utility>

namespace wolf::bench {

/// In milliseconds. On a busy machine only `working`, the GUI thread's own processor time, means much.
struct Duration {
    double passed = 0;
    double working = 0;
};

class Stopwatch {
public:
    Stopwatch() { m_clock.start(); }

    Duration read() const { return {static_cast<double>(m_clock.nsecsElapsed()) / 1e6, threadTime() - m_start}; }

private:
    static double threadTime() {
        timespec time{};
#ifdef CLOCK_THREAD_CPUTIME_ID
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
#else
        std::timespec_get(&time, TIME_UTC);
#endif
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    }

    QElapsedTimer m_clock;
    double m_start = threadTime();
};

inline Duration percentile(std::vector<Duration> times, int percent) {
    const std::size_t place = times.size() * percent / 100;
    std::ranges::sort(times, {}, &Duration::passed);
    const double passed = times[place].passed;
    std::ranges::sort(times, {}, &Duration::working);
    return {passed, times[place].working};
}

/// Knows the longest that the GUI thread has spent on one event.
class WatchedApplication : public QApplication {
public:
    using QApplication::QApplication;

    Duration takeLongestStall() { return std::exchange(m_longest, {}); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const Stopwatch clock;
        const bool handled = QApplication::notify(receiver, event);
        const Duration took = clock.read();
        m_longest = {std::max(m_longest.passed, took.passed), std::max(m_longest.working, took.working)};
        return handled;
    }

private:
    Duration m_longest;
};

/// Knows the longest time in which the GUI thread did not come back to an event loop. Unlike an event's own time,
/// this leaves out a nested loop, in which the window repaints while another thread works.
class Heartbeat {
public:
    Heartbeat() {
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            const Duration gap = std::exchange(m_sinceBeat, {}).read();
            m_longest = {std::max(m_longest.passed, gap.passed), std::max(m_longest.working, gap.working)};
        });
        m_timer.start(1);
    }

    Duration longestGap() const { return m_longest; }

private:
    QTimer m_timer;
    Stopwatch m_sinceBeat;
    Duration m_longest;
};

inline void require(bool holds, const char* otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise);
}

inline void runUntil(const std::function<bool()>& done) {
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (done())
            loop.quit();
    });
    QTimer::singleShot(300'000, &loop, [&loop] { loop.exit(1); });
    poll.start(1);
    require(loop.exec() == 0, "the editor did not finish within five minutes");
}

/// One line for bench/editor.py, which lays out the table.
inline void printRow(const char* measure, Duration took, const char* target = "") {
    std::printf("%s\t%.1f\t%.1f\t%s\n", measure, took.passed, took.working, target);
}

} // namespace wolf::bench
