#pragma once

#include "exporters/code/product_code.h"

namespace wolf {

/// The text of all maps of a project, which share their tiles, their flags and their classes.
ProductCode mapCode(std::span<const NamedProduct> all, const CodeNames& names);

} // namespace wolf
