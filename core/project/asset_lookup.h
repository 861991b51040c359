#pragma once

#include "core/project/project.h"

/// Finds the assets that the user names in a command.
namespace wolf {

/// Whether art with `runtime = false` counts when it lies among sprites of the game. By itself it always does.
enum class ReferenceArt { Taken, LeftOut };

/// Without their reference art, unless nothing else in them is drawn.
std::vector<const Asset*> withoutReferenceArt(std::vector<const Asset*> assets);

/// The assets that symbols, files and folders stand for, each once, in the order named. Paths are taken from the
/// working folder, the project's root or Images/. Throws Failure (`unknown-asset`) with the nearest symbol.
std::vector<const Asset*> assetsNamed(const Project& project, const std::vector<QString>& names,
                                      ReferenceArt reference = ReferenceArt::Taken);

/// Throws Failure (`would-overwrite`) when `path` is one of the project's own files.
void requireNotASource(const Project& project, const QString& path);

} // namespace wolf
