#include "core/changes/palettes/import_export.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/changes/palettes/palette_files.h"
#include "core/edit/colour_sets.h"
#include "core/edit/slot_ops.h"

#include <algorithm>

namespace wolf {

const PaletteFile& requirePalette(const Project& project, const QString& name) {
    const PaletteFile* file = project.findPalette(name);
    if (!file) {
        throw Failure(error(Code::UnknownPalette, {project.snapshot.paths.palettes},
                            "no palette is named \"" + name + '"' + didYouMean(project.nearestPaletteName(name))));
    }
    if (!file->usable)
        throw Failure(error(Code::InvalidValue, {file->path}, name + " has errors; correct its file first"));
    return *file;
}

Palette emptyPalette(const Project& project, const QString& name) {
    if (!project.findPalette(name))
        return makePalette(name, {}, takenNames(project), project.target());
    const PaletteFile& file = requirePalette(project, name);
    if (!file.palette.managed) {
        throw Failure(error(Code::PaletteExists, {file.path},
                            name + " has a hand-written header, so it cannot be replaced; choose another name"));
    }
    Palette palette = file.palette;
    std::fill(palette.entries.begin() + 1, palette.entries.end(), std::nullopt);
    return palette;
}

Edit storePalette(const Project& project, const Palette& palette) {
    const PaletteFile* old = project.findPalette(palette.name);
    if (!old)
        return createPalette(project, palette);
    Edit edit = writePalette(project, old->path, palette);
    edit.colours.rebuilt.insert(palette.name);
    return edit;
}

std::vector<Swatch> importableSwatches(const SwatchFile& file) {
    std::vector<Swatch> swatches = file.swatches;
    const auto isColour = [](const Swatch& swatch) { return !swatch.blank(); };
    if (const std::size_t kept = swatches.size() - paddingOf(file);
        std::ranges::any_of(std::span(swatches).first(kept), isColour))
        swatches.resize(kept);
    while (!swatches.empty() && swatches.back().blank())
        swatches.pop_back();
    if (!swatches.empty() && swatches.front().blank())
        swatches.erase(swatches.begin());
    if (swatches.size() > maxColours)
        std::erase_if(swatches, std::mem_fn(&Swatch::blank));
    return swatches;
}

std::vector<bool> keptByMerging(const std::vector<Swatch>& swatches) {
    std::vector<Rgb> colours(swatches.size());
    std::ranges::transform(swatches, colours.begin(), &Rgba::rgb, &Swatch::colour);
    std::vector<bool> kept(swatches.size());
    for (const std::size_t standIn : mergeClosest(colours, maxColours))
        kept[standIn] = true;
    return kept;
}

std::vector<Swatch> reducedSwatches(const std::vector<Swatch>& swatches) {
    const std::vector<bool> kept = keptByMerging(swatches);
    std::vector<Swatch> left;
    for (std::size_t at = 0; at < swatches.size(); ++at) {
        if (kept[at])
            left.push_back(swatches[at]);
    }
    return left;
}

Palette importedPalette(const Project& project, const QString& name, const std::vector<Swatch>& swatches) {
    if (swatches.size() > maxColours) {
        throw Failure(error(Code::TooManyColours, {},
                            "the file has " + counted(std::ssize(swatches), "colour") +
                                ", and a palette holds 31; remove some, or merge the closest with --reduce"));
    }
    Palette palette = emptyPalette(project, name);
    const PaletteFile* old = project.findPalette(name);
    const QSet<QString> taken = takenNames(project); // the old slots' too, since some of them come back
    for (int slot = 1; slot <= std::ssize(swatches); ++slot) {
        const Swatch& swatch = swatches[slot - 1];
        const Rgb colour = swatch.colour.rgb();
        if (swatch.blank())
            continue;
        std::optional<Slot> entry = old ? old->palette.entries[slot] : std::nullopt;
        if (!entry || entry->key() != colour) {
            Slot fresh = *addSlot(palette, slot, {colour, swatch.name}, taken).entries[slot];
            fresh.artRgb.reset(); // Equal colours stay as the file has them.
            if (entry)
                fresh.enumerator = entry->enumerator;
            entry = fresh;
        } else if (!swatch.name.isEmpty()) {
            entry->name = swatch.name;
        }
        palette.entries[slot] = entry;
    }
    return palette;
}

SwatchFile exportedSwatches(const Palette& palette, SwatchFormat format, bool transparentFirst) {
    if (colourCount(palette) == 0)
        throw Failure(error(Code::InvalidValue, {}, palette.name + " has no colours; add some first"));
    SwatchFile file{format, palette.name, {}};
    // A blank first entry is read as slot 0, so an undefined slot 1 needs one before it.
    if (transparentFirst || !palette.entries[1])
        file.swatches.push_back({Rgba{}, "Transparent"});
    for (int slot = 1; slot < slotCount; ++slot) {
        const std::optional<Slot>& entry = palette.entries[slot];
        file.swatches.push_back(entry ? Swatch{opaque(entry->key()), entry->name} : Swatch{});
    }
    while (file.swatches.back().blank())
        file.swatches.pop_back();
    return file;
}

std::vector<QString> keysThatDiffer(const Palette& palette) {
    const DeviceColours device = deviceColours(palette);
    std::vector<QString> sentences;
    for (int slot = 1; slot < slotCount; ++slot) {
        if (const std::optional<Slot>& entry = palette.entries[slot]; entry && entry->key() != entry->rgb) {
            sentences.push_back(QString("slot %1 is written as %2, the colour to draw with; the device shows %3")
                                    .arg(QString::number(slot), hexText(entry->key()), hexText(expand(device[slot]))));
        }
    }
    return sentences;
}

} // namespace wolf
