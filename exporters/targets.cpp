#include "core/model/target.h"
#include "exporters/c/c_target.h"
#include "exporters/wolfengine/wolfengine_target.h"

#include <algorithm>

namespace wolf {

std::span<const Target* const> allTargets() {
    static const std::array targets{&wolfEngineTarget(), &cTarget()};
    return targets;
}

std::vector<QString> targetNames() {
    std::vector<QString> names(allTargets().size());
    std::ranges::transform(allTargets(), names.begin(), &Target::name);
    return names;
}

const Target* findTarget(const QString& name) {
    const std::span targets = allTargets();
    const auto found = std::ranges::find(targets, name.toLower(), &Target::name);
    return found == targets.end() ? nullptr : *found;
}

const Device& defaultDevice() {
    static const Device device = defaultTarget().device();
    return device;
}

} // namespace wolf
