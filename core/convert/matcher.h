#pragma once

#include "core/model/oklab.h"
#include "core/model/palette.h"
#include "core/model/settings.h"

#include <vector>

namespace wolf {

/// Finds the slot whose key is nearest to a colour. A tie goes to the lowest slot.
class Matcher {
public:
    using Keys = std::array<std::optional<Rgb>, slotCount>;

    Matcher(const Keys& keys, Distance distance);
    Matcher(const Palette& palette, Distance distance);

    /// 1 to 31, or 0 when no slot is defined.
    std::uint8_t nearest(Rgb colour) const;
    Rgb key(std::uint8_t slot) const { return m_keys[slot].value_or(Rgb{}); }

private:
    Keys m_keys;
    Distance m_distance;
    std::vector<std::uint8_t> m_defined;
    std::vector<Oklab> m_coordinates; ///< of each defined slot, in the space that `m_distance` names
};

} // namespace wolf
