#pragma once

#include "core/changes/maps/editable_map.h"

namespace wolf {

/// An object by its layer's position and its own, since those of old maps have no ids.
struct ObjectPlace {
    std::size_t layer = 0;
    std::size_t object = 0;

    bool operator==(const ObjectPlace&) const = default;
};

/// As the last of its layer, with a new id. An area of 0x0 makes a point.
FileChanges addObject(const Project& project, const EditableMap& map, std::size_t layer, const MapObject& object);

/// A copy of all that is written of it, as the last of its layer, so many pixels away.
FileChanges duplicateObject(const Project& project, const EditableMap& map, ObjectPlace place, Point by);

/// Writes the name, the class and the area where they differ. Fractions of a pixel stay.
FileChanges changeObject(const Project& project, const EditableMap& map, ObjectPlace place, const MapObject& after);

/// A polygon or a line has no size but that of its points.
bool canBeResized(const MapObject& object);

/// Properties of other objects that name it then name none.
FileChanges deleteObject(const Project& project, const EditableMap& map, ObjectPlace place);

/// What has custom properties: the map, a layer, or one of a layer's objects.
struct PropertyOwner {
    std::optional<std::size_t> layer;
    std::optional<std::size_t> object;
};

FileChanges setMapProperty(const Project& project, const EditableMap& map, PropertyOwner owner,
                           const MapProperty& property);
/// Refuses one that a class, a template, a tile or a group gives.
FileChanges removeMapProperty(const Project& project, const EditableMap& map, PropertyOwner owner, const QString& name);

} // namespace wolf
