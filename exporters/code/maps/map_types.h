#pragma once

#include "exporters/code/maps/map_names.h"

namespace wolf {

/// For the header: the flags, the classes and the enums, and each class's fields with the function that reads them.
/// Flags are macros, unless the header `isCpp`, where a macro could meet an asset's symbol.
std::string mapTypes(const MapNames& names, bool isCpp);

/// Returns the type of one value of the field, even if the field is a list.
std::string typeOfField(const MapField& field);
std::string typeOfClass(const QString& symbol);

} // namespace wolf
