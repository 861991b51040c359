#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace wolf {

class Document;

/// The one way to work off the GUI thread: a piece at a time, of which only the newest matters. An exception in a
/// piece becomes Document::failed(). Destroying the job cancels, and waits for the last piece.
class Job : public QObject {
public:
    /// The handle through which a running piece of work talks to its job.
    class Run {
    public:
        /// Whether a newer piece waits, or cancel() was called. The piece should then end soon.
        bool isCancelled() const { return m_job.m_latest != m_number; }
        /// Ends the piece then, by an exception that is not reported.
        void stopIfCancelled() const;
        /// Runs `work` in the GUI thread, unless the piece is cancelled by then.
        void deliver(std::function<void()> work) const;
        /// Delivers the work even if the piece was cancelled. Use it for results that stay valid.
        void post(std::function<void()> work) const;
        /// Returns a Progress for core's slow functions. It ends the piece once that is cancelled, and delivers each of
        /// `steps` to `show`.
        Progress progress(int steps, std::function<void(int)> show) const;

    private:
        friend class Job;
        Run(Job& job, unsigned number) : m_job(job), m_number(number) {}

        Job& m_job;
        unsigned m_number;
    };
    using Work = std::function<void(const Run&)>;

    explicit Job(Document& document) : m_document(document) {}
    ~Job() override;

    /// Cancels the piece under way, and takes the place of one that has not begun. `ended` runs in the GUI thread
    /// once the piece is over, however it ended, unless a newer one was started.
    void start(Work work, std::function<void()> ended = {});
    void cancel() { ++m_latest; }
    bool isBusy() const { return m_busy; }
    /// For those who must see the window at rest, such as a screenshot.
    static bool anyIsBusy();

private:
    void serve();

    Document& m_document;
    bool m_busy = false;
    unsigned m_started = 0;
    std::atomic<unsigned> m_latest = 0;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::function<void()> m_next;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace wolf
