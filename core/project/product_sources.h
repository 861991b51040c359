#pragma once

#include "core/project/source_files.h"
#include "core/sources/source_format.h"

/// Finds the files of the assets that give a Product, such as maps and fonts.
namespace wolf {

/// Adds the files of the kinds' own formats to which a table or a pattern gives the kind. Each takes the place of the
/// candidate that a sprite's format made of the same file. The candidates that they refer to are marked.
std::vector<Candidate> withProductSources(std::vector<Candidate> candidates, Project& project, const FileFinder& files,
                                          const std::vector<AssetTable>& tables);

/// Adds the files that the asset's settings name to its inputs.
void addFilesOfSettings(Asset& asset, const ProjectSnapshot& snapshot);

/// Why the asset's file cannot be made into its kind; nothing when it can.
std::optional<Diagnostic> unsuitableSource(const Asset& asset);

} // namespace wolf
