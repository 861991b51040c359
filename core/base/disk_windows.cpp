#include "core/base/disk.h"
#include "core/base/files.h"

#ifdef Q_OS_WIN

#include <QDeadlineTimer>
#include <QDir>
#include <QHash>

#include <optional>

#include <windows.h>

namespace wolf {
namespace {

/// The spelling that has no limit on its length.
std::wstring extendedPath(const QString& path) {
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QDir::current().absoluteFilePath(path)));
    return (native.startsWith(u"\\\\") ? "\\\\?\\UNC" + native.mid(1) : "\\\\?\\" + native).toStdWString();
}

/// Through any links. When there is nothing, GetLastError() says why.
std::optional<BY_HANDLE_FILE_INFORMATION> informationAt(const QString& path) {
    const std::wstring name = extendedPath(path);
    const HANDLE file = CreateFileW(name.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return std::nullopt;
    BY_HANDLE_FILE_INFORMATION information{};
    const bool known = GetFileInformationByHandle(file, &information) != 0;
    CloseHandle(file);
    return known ? std::optional(information) : std::nullopt;
}

EntryKind kindOfAttributes(DWORD attributes) {
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::Folder : EntryKind::File;
}

/// A symbolic link or a junction. OneDrive's files are reparse points too, with another tag; Wine gives no tag.
bool isLink(const WIN32_FIND_DATAW& found) {
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           (found.dwReserved0 == 0 || IsReparseTagNameSurrogate(found.dwReserved0) != 0);
}

QString lastFault() {
    return qt_error_string(static_cast<int>(GetLastError()));
}

} // namespace

EntryKind kindAt(const QString& path) {
    SetLastError(ERROR_SUCCESS);
    if (const auto information = informationAt(path))
        return kindOfAttributes(information->dwFileAttributes);
    const DWORD fault = GetLastError();
    return fault == ERROR_FILE_NOT_FOUND || fault == ERROR_PATH_NOT_FOUND ? EntryKind::Missing : EntryKind::Unknown;
}

FolderListing listFolder(const QString& folder) {
    FolderListing listing;
    WIN32_FIND_DATAW found{};
    const std::wstring pattern = extendedPath(folder + "/*");
    const HANDLE search = FindFirstFileW(pattern.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        // The root of an empty disk has not even a "." to find.
        if (GetLastError() != ERROR_FILE_NOT_FOUND || !QDir(folder).isRoot())
            listing.fault = lastFault();
        return listing;
    }
    do {
        const QString name = QString::fromWCharArray(found.cFileName);
        if (isLink(found))
            listing.entries.push_back({name, kindAt(folder + '/' + name), true});
        else if (name != u"." && name != u"..")
            listing.entries.push_back({name, kindOfAttributes(found.dwFileAttributes)});
    } while (FindNextFileW(search, &found) != 0);
    if (GetLastError() != ERROR_NO_MORE_FILES)
        listing.fault = lastFault();
    FindClose(search);
    return listing;
}

std::size_t timeAndSizeHash(const QString& path) {
    const auto known = informationAt(path).value_or(BY_HANDLE_FILE_INFORMATION{});
    return qHashMulti(0, known.ftLastWriteTime.dwHighDateTime, known.ftLastWriteTime.dwLowDateTime, known.nFileSizeLow);
}

bool tryWhileInUse(const std::function<bool()>& step) {
    for (const QDeadlineTimer patience(1000); !patience.hasExpired(); Sleep(10)) {
        if (step())
            return true;
    }
    return step();
}

void replaceFile(const QString& from, const QString& to, const QString& blamed) {
    const std::wstring source = extendedPath(from);
    const std::wstring target = extendedPath(to);
    if (!tryWhileInUse([&] { return MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0; }))
        failToWrite(blamed.isEmpty() ? to : blamed, lastFault());
}

QString linkAt(const QString& path) {
    const QFileInfo info(path);
    return info.isSymbolicLink() ? info.symLinkTarget() : info.isJunction() ? info.junctionTarget() : QString();
}

FileFacts factsOf(const QString& path) {
    const auto known = informationAt(path).value_or(BY_HANDLE_FILE_INFORMATION{});
    return {known.dwVolumeSerialNumber, quint64{known.nFileIndexHigh} << 32 | known.nFileIndexLow,
            known.nNumberOfLinks};
}

} // namespace wolf

#endif
