#include "core/base/folder_lock.h"

#include <QDir>

#include <set>

#ifdef Q_OS_WIN
#include <QCryptographicHash>
#include <QLockFile>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace wolf {
namespace {

thread_local std::set<QString> heldByThisThread;

} // namespace

struct FolderLock::Held {
    QString folder;

#ifdef Q_OS_WIN
    QLockFile file;

    explicit Held(const QString& path)
        : folder(path),
          file(QDir::temp().filePath(
              "wolfasset-" + QCryptographicHash::hash(path.toLower().toUtf8(), QCryptographicHash::Sha1).toHex())) {
        file.setStaleLockTime(0);
        file.lock();
    }
#else
    int descriptor;

    explicit Held(const QString& path)
        : folder(path), descriptor(::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
        while (descriptor >= 0 && ::flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
        }
    }

    ~Held() {
        if (descriptor >= 0)
            ::close(descriptor);
    }
#endif
};

FolderLock::FolderLock(const QString& folder) {
    const QString canonical = QDir(folder).canonicalPath();
    if (!canonical.isEmpty() && heldByThisThread.insert(canonical).second)
        m_held = std::make_unique<Held>(canonical);
}

FolderLock::~FolderLock() {
    if (m_held)
        heldByThisThread.erase(m_held->folder);
}

} // namespace wolf
