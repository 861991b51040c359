#pragma once

#include "exporters/code/product_code.h"

namespace wolf {

ProductCode fontCode(std::span<const NamedProduct> fonts, const CodeNames& names);

} // namespace wolf
