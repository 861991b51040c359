#pragma once

#include "core/pipeline/build.h"

#include <string>

namespace wolf {

struct PlannedFile {
    QString path; ///< under the output folder
    /// Text is made on demand, being three times the size of what it describes.
    std::function<std::string()> text;
};

/// All that the output folder should hold. It refers to the project and the build, which must outlive it.
using ExportPlan = std::vector<PlannedFile>;

ExportPlan planExport(const Project& project, const ProjectBuild& build);

/// The files of a plan without errors, known before any picture is decoded. Build systems need them that early.
std::vector<QString> expectedOutputs(const Project& project);

} // namespace wolf
