#pragma once

#include "core/base/symbols.h"
#include "core/model/geometry.h"

#include <QStringList>

#include <map>
#include <vector>

namespace wolf {

/// One value of a custom property. Only the members that its type names are set.
struct MapValue {
    double number = 0; ///< of Bool, Int and Float; 0xRRGGBB of a Colour; the id of an Object, or 0
    QString text;      ///< of Text and File; the member's name of an Enum, or empty
    Point point;

    bool operator==(const MapValue&) const = default;
};

/// A custom property of Tiled, or a field of LDtk.
struct MapProperty {
    enum class Type { Bool, Int, Float, Text, File, Colour, Object, Enum, Point };

    QString name; ///< a member of a nested class is "outer.inner"
    Type type = Type::Text;
    std::vector<MapValue> values; ///< exactly one, unless it is a list
    bool isList = false;
    QString enumName;

    bool operator==(const MapProperty&) const = default;
};

using MapProperties = std::vector<MapProperty>;

/// An object of Tiled or an entity of LDtk, with what its template, its tile and its class give it.
struct MapObject {
    int id = 0; ///< Tiled's own; LDtk's entities are counted from 1 through the whole project
    QString name;
    QString className;
    Rect area; ///< in the map's pixels, rounded, and before any rotation
    /// A polygon or a line also has "points" here, a text "text", and a turned object "rotation".
    MapProperties properties;

    bool operator==(const MapObject&) const = default;
};

/// What a map's files declare, whether or not a level uses it. A game may name all of it.
struct MapVocabulary {
    std::map<QString, MapProperties> classes; ///< with their defaults
    std::map<QString, QStringList> enums;
    QStringList flags;

    bool operator==(const MapVocabulary&) const = default;
};

/// What follows MAP_FLAG_ or MAP_CLASS_. Names that give one symbol are one flag, or one class.
inline QString flagSymbol(const QString& name) {
    return symbolFromName('_' + name).mid(1);
}

} // namespace wolf
