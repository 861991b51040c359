#pragma once

#include "core/model/converted.h"

namespace wolf {

/// How long to play clips and effects together before starting again: until all loops meet, and all else has ended
/// and rested; but no longer than ten seconds, or the longest of them.
class PlayLength {
public:
    explicit PlayLength(const Device& device);

    void add(const Clip& clip);
    void add(const EffectColours& effect);
    /// Anything else that plays for so many ticks.
    void add(std::int64_t length, bool loops);

    int ticks() const;
    /// Whether something plays only once.
    bool ends() const { return m_ends; }

private:
    std::int64_t m_second;
    std::int64_t m_loop = 1;
    std::int64_t m_longest = 1;
    bool m_ends = false;
};

} // namespace wolf
