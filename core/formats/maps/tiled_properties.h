#pragma once

#include "core/formats/maps/map_tree.h"
#include "core/model/map_objects.h"

namespace wolf {

/// Reads Tiled's custom properties, with the classes and enums that a `.tiled-project` declares. Throws Failure.
class TiledTypes {
public:
    TiledTypes() = default;
    explicit TiledTypes(const MapFields& project);

    /// What stands in the file, without any defaults.
    MapProperties ownProperties(const MapFields& holder) const;
    /// Adds what a class declares.
    void addClassDefaults(MapProperties& properties, const QString& className) const;
    /// The enums, and the classes that objects may have.
    MapVocabulary vocabulary() const;

private:
    void add(MapProperties& properties, const QString& name, const MapFields& property) const;
    void addMembers(MapProperties& properties, const QString& name, const MapFields& property) const;

    MapVocabulary m_all;
    QStringList m_notForObjects;
};

/// Version 1.9 writes "class" where the others write "type".
QString tiledClassOf(const MapFields& fields);

} // namespace wolf
