#pragma once

#include "core/model/artwork.h"
#include "core/model/palette.h"
#include "core/sources/asset.h"

#include <memory>

/// Colours of the art that all of an asset's effects treat alike have one role, and may share a slot. Others may not.
namespace wolf {

struct ColourRole {
    int role = 0;
    std::uint32_t pixels = 0;
    bool cycles = false; ///< the role is one place in a cycle, so it takes exactly one slot
};
using ColourRoles = std::map<Rgb, ColourRole>;

/// As the setting `map`.
using ColourMap = std::map<Rgb, int>;

/// Whether the asset, or its palette, has an effect that tells slots apart.
bool hasRoles(const Asset& asset, const Palette* palette);

/// Empty unless it hasRoles() and can be converted.
ColourRoles rolesOf(std::shared_ptr<const Artwork> artwork, const Asset& asset, const Palette* palette);

/// The commonest colour of each place in a cycle.
std::vector<Rgb> cycledColours(const ColourRoles& roles);

/// `map`, with the entries that keep each slot of `palette` to one role, as far as there are slots enough.
ColourMap mapKeepingRolesApart(const ColourRoles& roles, const Palette& palette, Distance distance, ColourMap map);

} // namespace wolf
