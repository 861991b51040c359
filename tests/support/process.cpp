#include "tests/support/process.h"

#include <QProcess>

#ifdef __SANITIZE_THREAD__
#include <QTemporaryFile>

#include <sys/wait.h>
#endif

namespace wolf::test {

#ifdef __SANITIZE_THREAD__
// QProcess lets the child share our memory, and ThreadSanitizer then takes us for the child and allows no more threads.
Outcome run(const QString& program, const QStringList& arguments, const QString& folder) {
    const auto quoted = [](QString word) { return " '" + word.replace('\'', "'\\''") + '\''; };
    QTemporaryFile out;
    QTemporaryFile err;
    if (!out.open() || !err.open())
        return {-1, {}, "cannot make a temporary file"};
    QString command = "cd" + quoted(folder.isEmpty() ? "." : folder) + " && exec" + quoted(program);
    for (const QString& argument : arguments)
        command += quoted(argument);
    command += " </dev/null >" + quoted(out.fileName()) + " 2>" + quoted(err.fileName());
    const int status = std::system(command.toUtf8().constData());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, QString::fromUtf8(out.readAll()),
            QString::fromUtf8(err.readAll())};
}
#else
Outcome run(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(600'000))
        return {-1, {}, program + ": " + process.errorString()};
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}
#endif

} // namespace wolf::test
