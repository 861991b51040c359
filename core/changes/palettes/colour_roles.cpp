#include "core/changes/palettes/colour_roles.h"

#include "core/changes/effects/slot_names.h"
#include "core/changes/palettes/slot_use.h"
#include "core/convert/matcher.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace wolf {
namespace {

/// A photograph could fill assets.toml with entries. Its rarest colours go without.
constexpr std::size_t mostRoleEntries = 64;

/// What each effect does to one slot, as numbers that are equal where it does the same.
using Treatment = std::vector<std::int64_t>;

struct SlotTreatments {
    std::array<Treatment, slotCount> ofSlot;
    SlotSet cycled;

    void add(const Effect& effect, const EffectBase& base) {
        const Effect numbered = withNumberedSlots(effect, base);
        for (int slot = 1; slot < slotCount; ++slot) {
            const bool isChosen = std::ranges::count(numbered.chosen, SlotName(slot)) > 0;
            const auto exact = std::ranges::find(numbered.set, SlotName(slot), &std::pair<SlotName, Rgb>::first);
            ofSlot[slot].push_back(!isChosen ? 0 : effect.cycle ? slot : 1);
            ofSlot[slot].push_back(exact == numbered.set.end() ? -1 : std::int64_t{hexOf(exact->second)});
            cycled[slot] = cycled[slot] || (isChosen && effect.cycle);
        }
    }
};

using RoleEntry = std::pair<Rgb, ColourRole>;

std::vector<RoleEntry> commonestFirst(const ColourRoles& roles) {
    std::vector<RoleEntry> entries(roles.begin(), roles.end());
    std::ranges::stable_sort(entries, std::greater(), [](const RoleEntry& entry) { return entry.second.pixels; });
    return entries;
}

/// Which role has which slot of a palette.
class SlotClaims {
public:
    explicit SlotClaims(const Palette& palette) : m_palette(palette) { m_roles.fill(unclaimed); }

    std::ptrdiff_t countOf(int role) const { return std::ranges::count(m_roles, role); }
    bool isOpenTo(int slot, const ColourRole& role) const {
        return m_roles[slot] == role.role || (m_roles[slot] == unclaimed && !(role.cycles && countOf(role.role) > 0));
    }
    bool canBeSpared(int slot) const { return m_roles[slot] == unclaimed || countOf(m_roles[slot]) > 1; }
    void claim(int slot, const ColourRole& role) { m_roles[slot] = role.role; }

    /// Claims the nearest of the slots that are allowed, and returns it; 0 when none is.
    int claimNearest(const RoleEntry& entry, Distance distance, const std::function<bool(int slot)>& isAllowed) {
        Matcher::Keys keys;
        for (int slot = 1; slot < slotCount; ++slot) {
            if (const std::optional<Slot>& defined = m_palette.entries[slot]; defined && isAllowed(slot))
                keys[slot] = defined->key();
        }
        const int slot = Matcher(keys, distance).nearest(entry.first);
        if (slot > 0)
            claim(slot, entry.second);
        return slot;
    }

private:
    static constexpr int unclaimed = -1;

    const Palette& m_palette;
    std::array<int, slotCount> m_roles{};
};

} // namespace

bool hasRoles(const Asset& asset, const Palette* palette) {
    const Effects& own = asset.settings().effects;
    const auto counts = [&](const Effect& effect) { return tellsSlotsApart(effect) && !findEffect(own, effect.name); };
    return std::ranges::any_of(own, tellsSlotsApart) || (palette && std::ranges::any_of(palette->effects, counts));
}

ColourRoles rolesOf(std::shared_ptr<const Artwork> artwork, const Asset& asset, const Palette* palette) {
    const auto use = hasRoles(asset, palette) ? slotUseOf(std::move(artwork), asset, palette) : std::nullopt;
    if (!use || !use->built.converted->cellPalettes.empty())
        return {};
    SlotTreatments treatments;
    for (const Effect& effect : asset.settings().effects)
        treatments.add(effect, use->base);
    for (const Effect& effect : effectsFromPalette(asset.settings().effects, palette))
        treatments.add(effect, baseOfPalette(*palette));
    ColourRoles roles;
    for (const auto& [colour, counts] : use->colours) {
        const int slot = mainSlotOf(counts);
        const auto role = std::ranges::find(treatments.ofSlot, treatments.ofSlot[slot]) - treatments.ofSlot.begin();
        roles[colour] = {static_cast<int>(role), std::reduce(counts.begin(), counts.end()), treatments.cycled[slot]};
    }
    return roles;
}

std::vector<Rgb> cycledColours(const ColourRoles& roles) {
    std::vector<Rgb> colours;
    std::set<int> seen;
    for (const auto& [colour, role] : commonestFirst(roles)) {
        if (role.cycles && seen.insert(role.role).second)
            colours.push_back(colour);
    }
    return colours;
}

ColourMap mapKeepingRolesApart(const ColourRoles& roles, const Palette& palette, Distance distance, ColourMap map) {
    if (roles.empty() || colourCount(palette) == 0)
        return map;
    const Matcher matcher(palette, distance, map);
    const std::vector<RoleEntry> entries = commonestFirst(roles);
    SlotClaims claims(palette);

    // A slot goes to the role of the colour that is nearest to it.
    std::vector<RoleEntry> byFit = entries;
    std::ranges::stable_sort(byFit, {}, [&](const RoleEntry& entry) {
        return squaredDistance(entry.first, matcher.key(matcher.slotFor(entry.first)));
    });
    for (const auto& [colour, role] : byFit) {
        if (const int slot = matcher.slotFor(colour); claims.isOpenTo(slot, role))
            claims.claim(slot, role);
    }
    for (const RoleEntry& entry : entries) {
        if (claims.countOf(entry.second.role) == 0)
            claims.claimNearest(entry, distance, [&](int slot) { return claims.canBeSpared(slot); });
    }
    for (const RoleEntry& entry : entries) {
        const auto isOpen = [&](int slot) { return claims.isOpenTo(slot, entry.second); };
        if (isOpen(matcher.slotFor(entry.first)) || map.size() >= mostRoleEntries)
            continue;
        if (const int slot = claims.claimNearest(entry, distance, isOpen); slot > 0)
            map[entry.first] = slot;
    }
    return map;
}

} // namespace wolf
