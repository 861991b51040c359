#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <vector>

namespace wolf {

/// A path that stands in a map, a tileset, a template or a level's file.
struct MapPath {
    enum class Role {
        Picture,
        Text,     ///< a tileset or a template, which may name further files
        Level,    ///< a level of LDtk, whose paths count from its project and not from itself
        Property, ///< the value of a custom property, which the export does not read
    };

    QString name; ///< as written
    Role role = Role::Picture;

    bool operator==(const MapPath&) const = default;
};

/// In the order of the text. None when the file cannot be parsed.
std::vector<MapPath> pathsInMapFile(const QByteArray& bytes);

/// The file with each path replaced by what `renamed` gives for it. No other byte changes. Throws Failure.
QByteArray withMapPaths(const QByteArray& bytes, const std::function<QString(const MapPath&)>& renamed);

} // namespace wolf
