#pragma once

#include "core/pipeline/build.h"

namespace wolf {

struct ExportOptions {
    bool check = false; ///< write nothing, and only say what would change
    bool strict = false;
    std::optional<std::int64_t> budget; ///< bytes of flash
    BuildOptions build;
};

struct ExportReport {
    ProjectBuild build;
    Diagnostics problems;         ///< the build's and the export's own
    std::vector<QString> written; ///< relative to the output folder; with `check`, what would be
    std::vector<QString> removed;
    int assets = 0;
    std::int64_t flashBytes = 0;
};

/// The whole export, for the command line and the window alike. Problems are in the result, not thrown.
ExportReport exportProject(const Project& project, const ExportOptions& options = {});

/// "12 assets, 3 files written, 9,340 bytes of flash".
QString summaryLine(const ExportReport& report, bool check = false);

} // namespace wolf
