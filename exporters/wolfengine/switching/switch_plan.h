#pragma once

#include "core/sources/snapshot.h"

namespace wolf {

/// What makes the builds of an engine checkout run the exporter in place of the Python converter.
struct SwitchPlan {
    ProjectSnapshot read; ///< the build files that were found; commit `changes` against it
    FileChanges changes;
    QString diff;
    /// For each file that is left alone although it needs a change: its name, why, and what to do.
    std::vector<QString> instructions;
    bool runsConverter = false; ///< before the changes
};

enum class SwitchScope {
    Converter,
    WithDesktop ///< also mends the engine's desktop build, and adds the game's sources to it
};

/// Changes nothing.
SwitchPlan planSwitch(const QString& root, SwitchScope scope = SwitchScope::Converter);

bool hasDesktopBuild(const SwitchPlan& plan);

/// The commands that build the game for the desktop and start it, each on an indented line.
inline const QString desktopCommands = QStringLiteral("    cmake -S desktop -B desktop/build\n"
                                                      "    cmake --build desktop/build\n"
                                                      "    desktop/build/WolfEngine_Desktop");

} // namespace wolf
