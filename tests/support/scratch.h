#pragma once

#include "core/model/picture.h"
#include "tests/support/process.h"

#include <QTemporaryDir>

#include <map>

namespace wolf::test {

/// A project in a temporary folder, with an empty Images/. Paths are relative to its root.
class Scratch {
public:
    Scratch();

    QString root() const { return m_root; }
    QString path(const QString& relative) const { return m_root + '/' + relative; }

    void write(const QString& relative, const QByteArray& bytes) const;
    void write(const QString& relative, const Picture& picture) const;
    /// Empty when the file is missing.
    QByteArray read(const QString& relative) const;
    bool exists(const QString& relative) const;
    void remove(const QString& relative) const;
    /// Every file under a folder, hidden ones too, by its path in there.
    std::map<QString, QByteArray> contents(const QString& folder = {}) const;

    /// Copies a file, or a folder's files, from anywhere.
    void copy(const QString& from, const QString& relative) const;
    void addBuiltinPalettes() const;

    /// Runs wolfasset-export in the root.
    Outcome exporter(const QStringList& arguments = {}) const;

private:
    QTemporaryDir m_folder;
    QString m_root;
};

/// One character a pixel: `.` is transparent; `k`, `w`, `r`, `g`, `b` and `y` are black, white and pure colours.
Picture drawing(const QStringList& rows);

/// The rows of a file with tab-separated columns, by the names in its first row.
std::vector<std::map<QString, QString>> readTable(const QString& path);

} // namespace wolf::test
