#include "core/model/target.h"
#include "exporters/wolfengine/wolfengine_target.h"

namespace wolf {

std::span<const Target* const> allTargets() {
    static const std::array targets{&wolfEngineTarget()};
    return targets;
}

const Device& defaultDevice() {
    static const Device device = defaultTarget().device();
    return device;
}

} // namespace wolf
