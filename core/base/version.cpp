#include "core/base/version.h"

namespace wolf {

const char* version() {
    return WOLFASSET_VERSION;
}

} // namespace wolf
