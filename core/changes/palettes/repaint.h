#pragma once

#include "core/pipeline/build.h"

/// Repainting the PNGs of a palette's users in the palette's new keys. All functions throw Failure.
namespace wolf {

struct PaletteUser {
    const Asset* asset = nullptr;
    BuiltAsset built; ///< with the palette as it is
    /// The files that may be repainted for the asset. If the asset is cut, each has the areas that are taken from it.
    std::map<QString, std::vector<Rect>> files;
    QString whyFixed; ///< why it has no such files; it continues "X depends on it, and "

    bool isDithered() const;
};

/// Fills in `files` or `whyFixed` for all users of one palette. A file that is cut is repainted for all that read it,
/// or for none.
void findRepaintable(const Project& project, std::vector<PaletteUser>& users);

/// The new bytes of a PNG, which `readers` pair with the name under which each user reads it.
QByteArray repaintedPng(const ProjectSnapshot& snapshot,
                        const std::vector<std::pair<const PaletteUser*, QString>>& readers, const Palette& before,
                        const Palette& after);

} // namespace wolf
