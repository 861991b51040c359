#include "core/project/palette_problems.h"

#include "core/base/file_roles.h"

#include <map>

namespace wolf {
std::vector<NameClaim> claimsOf(const PaletteFile& file, std::size_t position) {
    if (file.palette.name.isEmpty())
        return {};
    std::vector<NameClaim> claims = {{position, file.palette.name, file.metaLocations.at("name")},
                                     {position, file.palette.enumType, file.metaLocations.at("enum")},
                                     {position, file.palette.header, file.metaLocations.at("header")}};
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const auto& entry = file.palette.entries[slot]; entry && !entry->enumerator.isEmpty())
            claims.push_back({position, entry->enumerator, file.enumeratorLocations[slot], slot});
    }
    return claims;
}

void checkPaletteNames(std::vector<PaletteFile>& palettes, Diagnostics& problems) {
    std::map<QString, NameClaim> taken;
    for (std::size_t position = 0; position < palettes.size(); ++position) {
        for (const NameClaim& claim : claimsOf(palettes[position], position)) {
            // Headers are files, so letter case does not tell them apart.
            const QString key = claim.name.contains('.') ? foldedPath(claim.name) : claim.name;
            const auto [earlier, fresh] = taken.emplace(key, claim);
            if (fresh)
                continue;
            PaletteFile& first = palettes[earlier->second.palette];
            PaletteFile& second = palettes[position];
            // One header of the engine's may hold several palettes.
            if (key.contains('.') && !first.palette.managed && !second.palette.managed)
                continue;
            // The engine's palette cannot be renamed, so a managed one gives way, unless sprites cannot tell them
            // apart.
            const bool equals =
                first.palette.managed == second.palette.managed || first.palette.name == second.palette.name;
            first.usable = first.usable && !equals && !first.palette.managed;
            second.usable = second.usable && !equals && !second.palette.managed;
            const bool blameFirst = first.palette.managed && !second.palette.managed;
            const NameClaim& blamed = blameFirst ? earlier->second : claim;
            const Location& other = (blameFirst ? claim : earlier->second).location;
            problems.push_back(error(Code::SymbolConflict, blamed.location,
                                     QString("\"%1\" is also used at %2:%3; rename one of them")
                                         .arg(blamed.name, other.file, QString::number(other.line))));
            problems.back().slot = blamed.slot;
        }
    }
}

} // namespace wolf
