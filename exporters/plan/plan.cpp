#include "exporters/plan/plan.h"

#include <set>

namespace wolf {

std::vector<QString> expectedOutputs(const Project& project) {
    const auto willBeExported = [](const Asset& asset) {
        return !asset.blocked && asset.isForTheGame() && (asset.hasFile() || asset.settings().declared.size);
    };
    std::set<QString> paths;
    for (const OutputFile& file : project.target().files(project)) {
        if (!file.asset || willBeExported(project.assets[*file.asset]))
            paths.insert(file.path);
    }
    return {paths.begin(), paths.end()};
}

ExportPlan planExport(const Project& project, const ProjectBuild& build) {
    ExportPlan plan;
    for (OutputFile& file : project.target().files(project)) {
        if (!file.asset || build.assets[*file.asset].converted)
            plan.push_back({std::move(file.path), [&build, text = std::move(file.text)] { return text(build); }});
    }
    return plan;
}

} // namespace wolf
