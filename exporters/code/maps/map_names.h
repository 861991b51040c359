#pragma once

#include "core/model/converted_map.h"

#include <span>
#include <string>

namespace wolf {

/// One member of the struct that holds a class's custom properties.
struct MapField {
    QString name; ///< as the artist wrote it
    std::string member;
    std::string countMember; ///< of a list; otherwise empty
    MapProperty::Type type = MapProperty::Type::Text;
    QString enumName;
};

/// The names that all maps of a project share, so that one piece of a game's code serves every level.
struct MapNames {
    /// The bit of each flag, by its symbol. A flag that is declared but that no cell has gets none.
    std::map<QString, std::optional<int>> flags;
    std::map<QString, std::vector<MapField>> classes;    ///< by classSymbol()
    std::vector<MapField> properties;                    ///< of the maps themselves
    std::map<QString, std::map<QString, QString>> enums; ///< the constant of each member of each enum

    /// 0 for objects without a class.
    int numberOfClass(const QString& symbol) const;
    /// From 1, and 0 for none.
    int numberOfMember(const QString& enumName, const QString& member) const;
};

MapNames namesOfMaps(std::span<const ConvertedMap* const> maps);

/// What follows MAP_CLASS_. An object without a class has NONE.
QString classSymbol(const QString& className);

/// Users' text as a string literal of C and C++.
std::string stringLiteral(const QString& text);

} // namespace wolf
