#include "tests/support/process.h"

#include <QProcess>

namespace wolf::test {

Outcome run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
#if defined(WOLFASSET_SANITIZED) && defined(Q_OS_UNIX)
    // Makes Qt fork. Otherwise the child shares our memory, and ThreadSanitizer takes us for the child.
    process.setChildProcessModifier([] {});
#endif
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(600'000))
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace wolf::test
