#include "core/base/files.h"

#include "core/base/disk.h"
#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/windows_names.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wolf {

QByteArray readFile(const QString& path) {
#ifdef Q_OS_WIN
    // Opening con.png would wait for the keyboard.
    if (const QString name = QFileInfo(path).fileName(); isDeviceName(name))
        throw Failure(error(Code::UnportableName, {}, windowsNameFault(name) + "; rename the file"));
#endif
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Failure("cannot read the file: " + file.errorString());
    const qint64 size = file.size();
    if (size > limits::fileBytes) {
        throw Failure(error(Code::TooLarge, {},
                            QString("the file has %1 MB, and the limit is %2 MB; make it smaller or move it away")
                                .arg((size >> 20) + 1)
                                .arg(limits::fileBytes >> 20)));
    }
    // A pipe has no size.
    QByteArray bytes = file.read(size > 0 ? size : file.isSequential() ? limits::textBytes + 1 : 0);
    if (file.error() != QFileDevice::NoError)
        throw Failure("cannot read the file: " + file.errorString());
    return bytes;
}

bool fileHolds(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    // Reading a pipe would wait for ever.
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) &&
           file.read(bytes.size() + 1) == bytes;
}

bool fileHoldsText(const QString& path, QByteArray text) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    QByteArray held = file.read(std::min<qint64>(file.size(), 2 * text.size() + 1));
    // Most files are equal byte for byte, and the search for line ends costs far more than the comparison.
    return held == text || held.replace("\r\n", "\n") == text.replace("\r\n", "\n");
}

QByteArray contentDigest(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    const QFileInfo info(path);
    // The rename would put a file in the place of a pipe or a device.
    if (info.exists() && !info.isFile() && !info.isDir())
        throw Failure(error(Code::WriteFailed, {path}, "this is a pipe or a device; name an ordinary file"));
    QDir().mkpath(info.path());
    QSaveFile file(path);
    const auto write = [&] {
        // Unbuffered, because Qt 6.4 commits a file whose last flush has failed.
        if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
            failToWrite(path, file.errorString());
        return file.commit();
    };
    if (!tryWhileInUse(write))
        failToWrite(path, file.errorString());
}

bool writeTextIfChanged(const QString& path, const QByteArray& text) {
    if (fileHoldsText(path, text))
        return false;
    writeFile(path, text);
    return true;
}

void writeInPlace(const QString& path, const QByteArray& bytes, const QString& blamed) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        failToWrite(blamed, file.errorString());
#ifdef Q_OS_WIN
    const bool synced = _commit(file.handle()) == 0;
#else
    const bool synced = fsync(file.handle()) == 0 || errno == EINVAL;
#endif
    if (!synced)
        failToWrite(blamed, "it did not reach the disk");
}

void failToWrite(const QString& path, const QString& reason) {
    throw Failure(error(Code::WriteFailed, {path},
                        "cannot write the file: " + reason + "; check its folder's permissions and the free space"));
}

bool entryExists(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymbolicLink();
}

QString realPathOf(const QString& path) {
    const QFileInfo info(path);
    if (QString real = info.canonicalFilePath(); !real.isEmpty())
        return real;
    return path.isEmpty() || info.path() == path ? path : QDir(realPathOf(info.path())).filePath(info.fileName());
}

QString existingFolderAbove(const QString& path) {
    const QFileInfo folder(QFileInfo(path).path());
    const QString above = folder.filePath();
    return above == path || (folder.isDir() && folder.canonicalFilePath() == above) ? above
                                                                                    : existingFolderAbove(above);
}

QString fileIdentity(const QString& path) {
    const FileFacts facts = factsOf(path);
    return facts.names > 1 ? QString("%1:%2").arg(facts.disk).arg(facts.number) : realPathOf(path);
}

} // namespace wolf
