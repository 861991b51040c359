#include "app/workspace/job.h"

#include "app/workspace/document.h"
#include "core/base/failure.h"
#include "core/base/post.h"

#include <utility>

namespace wolf {
namespace {

int busyJobs = 0; ///< only the GUI thread uses it

std::optional<Diagnostic> problemIn(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Failure& failure) {
        return failure.diagnostic();
    } catch (const std::bad_alloc&) {
        return error(Code::TooLarge, {}, "there is not enough memory for this; close other programs, and try again");
    } catch (const std::exception& fault) {
        return error(Code::Unreadable, {},
                     QString("WolfAsset could not finish this (%1); your work is unchanged").arg(fault.what()));
    }
}

} // namespace

void Job::Run::post(std::function<void()> work) const {
    postTo(m_job, std::move(work));
}

void Job::Run::deliver(std::function<void()> work) const {
    post([run = *this, work = std::move(work)] {
        if (!run.isCancelled())
            work();
    });
}

void Job::Run::stopIfCancelled() const {
    if (isCancelled())
        throw std::runtime_error("cancelled");
}

Progress Job::Run::progress(int steps, std::function<void(int)> show) const {
    return [run = *this, steps, show = std::move(show), shown = -1](std::size_t done, std::size_t total) mutable {
        run.stopIfCancelled();
        const auto step = static_cast<int>(done * steps / std::max<std::size_t>(total, 1));
        if (std::exchange(shown, step) != step)
            run.deliver([show, step] { show(step); });
    };
}

bool Job::anyIsBusy() {
    return busyJobs > 0;
}

Job::~Job() {
    busyJobs -= m_busy;
    cancel();
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_wake.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void Job::start(Work work, std::function<void()> ended) {
    const Run run(*this, m_started = ++m_latest);
    busyJobs += !std::exchange(m_busy, true);
    {
        const std::lock_guard lock(m_mutex);
        m_next = [this, run, work = std::move(work), ended = std::move(ended)] {
            run.post([this, run, ended, problem = problemIn([&] { work(run); })] {
                if (run.m_number != m_started)
                    return;
                busyJobs -= std::exchange(m_busy, false);
                if (problem && !run.isCancelled())
                    emit m_document.failed(*problem);
                if (ended)
                    ended();
            });
        };
    }
    m_wake.notify_one();
    if (!m_thread.joinable())
        m_thread = std::thread([this] { serve(); });
}

void Job::serve() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wake.wait(lock, [this] { return m_next || m_stopping; });
        if (!m_next)
            return;
        const auto work = std::exchange(m_next, nullptr);
        lock.unlock();
        work();
    }
}

} // namespace wolf
