#include "core/changes/follow/effect_slots.h"

#include "core/base/failure.h"
#include "core/base/parallel.h"
#include "core/changes/effects/slot_names.h"
#include "core/changes/follow/slot_changes.h"
#include "core/changes/follow/slot_shift.h"
#include "core/changes/palettes/colour_roles.h"
#include "core/formats/toml/effects_toml.h"
#include "core/project/inheritance.h"

#include <algorithm>

namespace wolf {
namespace {

/// At most this many versions of a shared effect are tried on all of its assets.
constexpr std::size_t mostVersionsTried = 8;

struct ShiftedAsset {
    const SlotChange* change = nullptr;
    std::optional<SlotShift> shift; ///< none when no effect needs it, or the asset has errors
    bool takesEffects = true;       ///< a tileset whose cells have palettes of their own does not

    /// Whether the two give its pixels the same colours.
    bool looksAlike(const Effect& effect, const EffectBase& base, const Effect& wanted) const {
        return withNumberedSlots(effect, base, shift->used) == withNumberedSlots(wanted, shift->to, shift->used);
    }
};

/// Converts the art before and after, unless the palette's file says all.
ShiftedAsset shiftedAsset(const SlotChange& change, const ProjectSnapshot& before,
                          const std::optional<ProjectSnapshot>& after) {
    const Effects& own = change.before->settings().effects;
    const bool mayGetCellPalettes = !change.paletteAfter && change.after->kind().hasCells;
    if (change.newPalette ? !hasRoles(*change.before, change.paletteBefore) && !mayGetCellPalettes
                          : std::ranges::none_of(own, tellsSlotsApart))
        return {&change};

    // While the asset keeps its palette, painting and slot edits go by slot, so its effects stay with their slots.
    ShiftedAsset shifted{&change};
    if (change.paletteBefore && !change.newPalette && (change.redrawn || change.hasSlotEdits())) {
        shifted.shift = shiftOfSlots(*change.paletteBefore, *change.paletteAfter);
        if (!change.redrawn || namedColours(own).empty())
            return shifted;
    }
    // A placeholder's colours say nothing of the drawing that replaces it.
    if (!change.before->hasFile() || !change.after->hasFile()) {
        if (change.newPalette && change.paletteBefore && change.paletteAfter && colourCount(*change.paletteAfter) > 0)
            shifted.shift = shiftOfKeys(*change.paletteBefore, *change.paletteAfter, change.after->settings().distance);
        return shifted;
    }
    const auto was = slotUseOf(readableArtwork(before, *change.before), *change.before, change.paletteBefore);
    const auto now =
        slotUseOf(readableArtwork(after ? *after : before, *change.after), *change.after, change.paletteAfter);
    shifted.takesEffects = !now || now->built.converted->cellPalettes.empty();
    if (!was || !now || !was->built.converted->cellPalettes.empty() || !shifted.takesEffects)
        return shifted;
    if (shifted.shift) {
        shifted.shift->from = was->base;
        shifted.shift->to = now->base;
    } else {
        shifted.shift = shiftOfArt(*was, *now);
        shifted.shift->painted = change.redrawn && !change.newPalette;
    }
    return shifted;
}

std::vector<ShiftedAsset> shiftedAssets(const Project& before, const Edit& edit, const SlotChanges& changes) {
    std::vector<const SlotChange*> concerned;
    for (const SlotChange& change : changes.assets()) {
        if (change.newPalette || std::ranges::any_of(change.before->settings().effects, tellsSlotsApart))
            concerned.push_back(&change);
    }
    std::optional<ProjectSnapshot> after;
    if (std::ranges::any_of(concerned, [](const SlotChange* change) {
            return change->redrawn || change->before->inputs != change->after->inputs;
        }))
        after = withChanges(before.snapshot, edit.files);
    std::vector<ShiftedAsset> assets(concerned.size());
    parallelFor(assets.size(), 0,
                [&](std::size_t at) { assets[at] = shiftedAsset(*concerned[at], before.snapshot, after); });
    return assets;
}

/// The effects of a palette that the edit changes, or makes.
Effects followedPaletteEffects(const ChangedPalette& palette, const std::vector<ShiftedAsset>& assets) {
    Effects effects = palette.after->effects;
    const auto shiftFrom = [&](const Palette& source) {
        std::vector<const SlotShift*> shifts;
        for (const ShiftedAsset& asset : assets) {
            if (asset.shift && asset.change->paletteEdit == &palette && asset.change->paletteBefore == &source)
                shifts.push_back(&*asset.shift);
        }
        return pooledShift(source, *palette.after, shifts);
    };
    if (palette.before && palette.before->entries != palette.after->entries) {
        const SlotShift shift =
            palette.rebuilt ? shiftFrom(*palette.before) : shiftOfSlots(*palette.before, *palette.after);
        for (Effect& effect : effects) {
            if (std::ranges::count(palette.before->effects, effect) > 0)
                effect = shiftedEffect(effect, shift);
        }
    }
    for (const ShiftedAsset& asset : assets) {
        const Palette* source = asset.change->paletteBefore;
        if (asset.change->paletteEdit != &palette || !source || source == palette.before ||
            (palette.before && !palette.rebuilt))
            continue;
        for (const Effect& effect : effectsFromPalette(effects, source))
            effects.push_back(shiftedEffect(effect, shiftFrom(*source)));
    }
    return effects;
}

/// The effects to write into assets.toml.
class EffectMends {
public:
    /// For an effect of the asset's table, its atlas or a pattern.
    void follow(const ShiftedAsset& asset, const Effect& effect) {
        const Effect wanted = shiftedEffect(effect, *asset.shift);
        m_holders[{tableGiving(*asset.change->after, "effects." + effect.name), effect.name}].push_back(
            {&asset, &effect, wanted});
    }

    /// For an effect of its former palette. `shared` are those of the palette that it has now.
    void bringAlong(const ShiftedAsset& asset, const Effect& effect, const Effects& shared) {
        const Effect* successor = findEffect(shared, effect.name);
        Effect wanted = effect;
        if (asset.shift) {
            SlotShift shift = *asset.shift;
            shift.from = baseOfPalette(*asset.change->paletteBefore);
            wanted = shiftedEffect(effect, shift);
        }
        const bool isServed =
            successor && (asset.shift ? asset.looksAlike(*successor, baseOfPalette(*asset.change->paletteAfter), wanted)
                                      : *successor == effect || tellsSlotsApart(effect));
        if (!isServed)
            m_writes.try_emplace({ownTableOf(*asset.change->after), effect.name}, Write{{}, {wanted}});
    }

    void write(const Project& before, const Project& after, Edit& edit) {
        for (const auto& [place, holders] : m_holders)
            settle(after, place, holders);
        if (m_writes.empty())
            return;
        amendToml(before, edit, before.assetsToml, [&](TomlEditor& editor) {
            for (const auto& [place, effects] : m_writes)
                writeEffects(editor, {place.first}, effects.before, effects.after);
        });
    }

private:
    using Place = std::pair<QString, QString>; ///< a table's key, and the effect's name
    struct Write {
        Effects before;
        Effects after;
    };
    struct Holder {
        const ShiftedAsset* asset = nullptr;
        const Effect* written = nullptr;
        Effect wanted;

        bool isSuitedBy(const Effect& effect) const {
            return effect == wanted || asset->looksAlike(effect, asset->shift->to, wanted);
        }
    };

    void settle(const Project& after, const Place& place, const std::vector<Holder>& holders) {
        const Effect& written = *holders.front().written;
        const auto suitsAll = [&](const Effect& effect) {
            return std::ranges::all_of(holders, [&](const Holder& holder) { return holder.isSuitedBy(effect); });
        };
        if (suitsAll(written))
            return;
        const QString setting = "effects." + place.second;
        const auto hasIt = [&](const Asset& asset) {
            return !asset.settings().effects.empty() && asset.givesSprites() &&
                   tableGiving(asset, setting) == place.first;
        };
        // A pattern's effect must go on suiting the pattern's own palette, for the files that come later.
        const auto leavesItsPalette = [&place](const Holder& holder) {
            const SlotChange& change = *holder.asset->change;
            return tableGiving(*change.before, "palette") == place.first &&
                   tableGiving(*change.after, "palette") != place.first;
        };
        if (place.first == ownTableOf(*holders.front().asset->change->after) ||
            (std::ranges::count_if(after.assets, hasIt) == std::ssize(holders) &&
             std::ranges::none_of(holders, leavesItsPalette))) {
            for (const Holder& holder : std::span(holders).first(std::min(holders.size(), mostVersionsTried))) {
                if (suitsAll(holder.wanted)) {
                    m_writes[place] = {{written}, {holder.wanted}};
                    return;
                }
            }
        }
        for (const Holder& holder : holders) {
            if (!holder.isSuitedBy(written))
                m_writes[{ownTableOf(*holder.asset->change->after), place.second}] = {{written}, {holder.wanted}};
        }
    }

    std::map<Place, std::vector<Holder>> m_holders;
    std::map<Place, Write> m_writes;
};

} // namespace

void followSlotsInEffects(const Project& before, Edit& edit) {
    const SlotChanges changes(before, edit, [](const Asset& asset, const Palette* palette) {
        if (std::ranges::any_of(asset.settings().effects, tellsSlotsApart))
            return SlotChanges::Watch::Art;
        return palette && !palette->effects.empty() ? SlotChanges::Watch::Palette : SlotChanges::Watch::Nothing;
    });
    const std::vector<ShiftedAsset> assets = shiftedAssets(before, edit, changes);

    std::map<const Palette*, Effects> ofPalettes;
    for (const ChangedPalette& palette : changes.palettes()) {
        if (!palette.after)
            continue;
        const Effects& effects = ofPalettes[&*palette.after] =
            inFile(palette.path, [&] { return followedPaletteEffects(palette, assets); });
        if (effects != palette.after->effects) {
            amendToml(before, edit, palette.path,
                      [&](TomlEditor& editor) { writeEffects(editor, {}, palette.after->effects, effects); });
        }
    }

    EffectMends mends;
    for (const ShiftedAsset& asset : assets) {
        const SlotChange& change = *asset.change;
        const Effects& had = change.before->settings().effects;
        const Effects& has = change.after->settings().effects;
        // An effect that the edit has written itself is meant for the slots as they are now.
        for (const Effect& effect : has) {
            if (asset.shift && tellsSlotsApart(effect) && std::ranges::count(had, effect) > 0)
                inFile(before.assetsToml, [&] { mends.follow(asset, effect); });
        }
        if (!change.newPalette || !asset.takesEffects)
            continue;
        const Palette* now = change.paletteAfter;
        const Effects& shared = ofPalettes.try_emplace(now, now ? now->effects : Effects()).first->second;
        for (const Effect& effect : effectsFromPalette(had, change.paletteBefore)) {
            if (!findEffect(has, effect.name))
                mends.bringAlong(asset, effect, shared);
        }
    }
    mends.write(before, changes.settingsAfter(), edit);
}

} // namespace wolf
