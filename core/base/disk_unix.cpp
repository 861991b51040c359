#include "core/base/disk.h"
#include "core/base/files.h"

#ifndef Q_OS_WIN

#include <QFile>
#include <QHash>

#include <cerrno>
#include <filesystem>

#include <dirent.h>
#include <sys/stat.h>

namespace wolf {
namespace {

namespace fs = std::filesystem;

EntryKind kindOfType(fs::file_type type) {
    switch (type) {
    case fs::file_type::regular:
        return EntryKind::File;
    case fs::file_type::directory:
        return EntryKind::Folder;
    case fs::file_type::not_found:
        return EntryKind::Missing;
    case fs::file_type::none:
        return EntryKind::Unknown;
    default:
        return EntryKind::Special;
    }
}

/// The listing has the usual answers, which spares a call to the system for each.
FolderEntry entryOf(const QString& folder, const dirent& found) {
    const QString name = QString::fromUtf8(found.d_name);
    if (found.d_type == DT_REG || found.d_type == DT_DIR)
        return {name, found.d_type == DT_REG ? EntryKind::File : EntryKind::Folder, false};
    const QString path = folder + '/' + name;
    std::error_code ignored;
    return {name, kindAt(path), fs::is_symlink(path.toStdString(), ignored)};
}

} // namespace

EntryKind kindAt(const QString& path) {
    std::error_code ignored;
    return kindOfType(fs::status(path.toStdString(), ignored).type());
}

FolderListing listFolder(const QString& folder) {
    FolderListing listing;
    // std::filesystem would take each path apart, which costs more than the rest of a scan.
    const std::string path = folder.toStdString();
    const std::unique_ptr<DIR, int (*)(DIR*)> opened(opendir(path.c_str()), closedir);
    while (opened) {
        errno = 0;
        const dirent* found = readdir(opened.get());
        if (!found)
            break;
        if (const std::string_view name = found->d_name; name != "." && name != "..")
            listing.entries.push_back(entryOf(folder, *found));
    }
    if (const int fault = errno)
        listing.fault = qt_error_string(fault);
    return listing;
}

std::size_t timeAndSizeHash(const QString& path) {
    const fs::path file(path.toStdString());
    std::error_code missing; // Both calls then give a value of their own.
    const auto time = fs::last_write_time(file, missing).time_since_epoch().count();
    return qHashMulti(0, static_cast<qint64>(time), quint64{fs::file_size(file, missing)});
}

bool tryWhileInUse(const std::function<bool()>& step) {
    return step();
}

void replaceFile(const QString& from, const QString& to, const QString& blamed) {
    // QFile::rename refuses to overwrite.
    std::error_code fault;
    fs::rename(from.toStdString(), to.toStdString(), fault);
    if (fault)
        failToWrite(blamed.isEmpty() ? to : blamed, qt_error_string(fault.value()));
}

QString linkAt(const QString& path) {
    std::error_code noLink;
    return QString::fromStdString(fs::read_symlink(path.toStdString(), noLink).native());
}

FileFacts factsOf(const QString& path) {
    if (struct stat status{}; ::stat(QFile::encodeName(path).constData(), &status) == 0)
        return {static_cast<quint64>(status.st_dev), status.st_ino, status.st_nlink, status.st_uid, status.st_gid};
    return {};
}

} // namespace wolf

#endif
