#include "app/preview/latest_job.h"

namespace wolf {

LatestJob::LatestJob() {
    m_pool.setMaxThreadCount(1);
}

LatestJob::~LatestJob() {
    cancel();
    m_pool.waitForDone();
}

void LatestJob::cancel() {
    ++m_latest;
    m_pool.clear();
}

void LatestJob::start(Work work) {
    cancel();
    const auto cancelled = [this, mine = m_latest.load()] { return m_latest != mine; };
    m_pool.start([this, cancelled, work = std::move(work)] {
        const auto deliver = [cancelled, finish = work(cancelled)] {
            if (!cancelled())
                finish();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace wolf
