#pragma once

#include "core/formats/toml/toml_merge.h"
#include "core/project/project.h"

/// A picture that is cut by settings which were made for another picture is garbled, so the two go together.
namespace wolf {

struct Versions {
    const ProjectSnapshot& base;
    const ProjectSnapshot& mine;
    const ProjectSnapshot& theirs;
};

/// The changes that cannot be mixed, and so are taken from the winning side alone.
struct Dispute {
    std::set<QString> files;
    std::map<QString, TomlKeys> keys; ///< by file
};

/// Adds each picture that one side laid out anew while the other changed how it is cut, and then all that is tied to
/// something in dispute. `tomls` has the TOML files that differ and can be merged.
void tieCutsToPictures(const Versions& versions, const std::map<QString, TomlMerge>& tomls, Version winner,
                       Dispute& dispute);

/// The keys of assets.toml that cut these pictures or name places in them, whether they are set or not.
TomlKeys keysTiedTo(const Project& project, const std::set<QString>& pictures);

} // namespace wolf
