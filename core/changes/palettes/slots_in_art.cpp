#include "core/changes/palettes/slots_in_art.h"

#include "core/changes/assets/asset_edits.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/palette_groups.h"
#include "core/changes/toml_file_edit.h"
#include "core/edit/slot_ops.h"

namespace wolf {

FileChanges nameAutoPalette(const Project& project, const QString& id, const QString& name) {
    const Asset* asset = project.find(id);
    const BuiltAsset built = asset ? buildAsset(project.snapshot, *asset, nullptr) : BuiltAsset();
    if (!built.converted)
        refuseEdit(id, "this sprite is not exported, so it has no palette yet");
    // The cells of a tileset may have a palette each. The one palette is then chosen for all of them.
    if (!built.converted->cellPalettes.empty())
        return storeGroups(project, {oneGroup(project, name, {{*asset, built.artwork}}, {})}, true).files;

    // A slot takes the art's own colour where it has just one, so that those pixels are sure to match it again.
    std::vector<NamedColour> colours;
    std::array<bool, slotCount> seen{};
    bool reduced = false;
    for (int slot = 1; slot < slotCount && built.converted->colours.has(slot); ++slot)
        colours.push_back({expand(built.converted->colours[slot]), {}});
    std::vector<NamedColour> artColours = colours;
    for (const int frame : exportedFrames(*built.converted)) {
        const SlotMap& slotMap = built.converted->frame(frame);
        for (std::size_t at = 0; at < slotMap.size(); ++at) {
            const int slot = slotMap[at];
            if (slot == 0 || slot > std::ssize(colours))
                continue;
            const Rgb source = built.artwork->frames[frame].picture.pixels[at].rgb();
            Rgb& colour = artColours[slot - 1].rgb;
            reduced |= (seen[slot] && colour != source) ||
                       built.converted->colours.pack(source) != built.converted->colours[slot];
            seen[slot] = true;
            colour = source;
        }
    }
    FileChanges changes = createPalette(
        project, makePalette(name, reduced ? colours : artColours, takenNames(project), project.target()));
    changes.merge(changeSettings(project, {id}, [&](AssetSettings& settings) {
        assignPalette(settings, name);
        if (reduced)
            settings.distance = Distance::Oklab;
    }));
    return changes;
}

} // namespace wolf
