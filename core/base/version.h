#pragma once

namespace wolf {

const char* version();

} // namespace wolf
