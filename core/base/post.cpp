#include "core/base/post.h"

#include <QObject>

#include <mutex>

namespace wolf {

void postTo(QObject& receiver, std::function<void()> work) {
    // Qt orders the two threads already, but with locks that ThreadSanitizer cannot see.
    static std::mutex handover;
    const std::lock_guard posting(handover);
    auto receive = [work = std::move(work)] {
        std::unique_lock(handover).unlock();
        work();
    };
    QMetaObject::invokeMethod(&receiver, std::move(receive), Qt::QueuedConnection);
}

} // namespace wolf
