#include "core/model/play_length.h"

#include <algorithm>
#include <numeric>

namespace wolf {

PlayLength::PlayLength(const Device& device) : m_second(std::max(1, 1'000'000 / device.tickMicroseconds)) {}

void PlayLength::add(const Clip& clip) {
    add(std::ssize(clip.timedSteps) * clip.ticksPerStep, clip.looping);
}

void PlayLength::add(const EffectColours& effect) {
    if (effect.ticksPerStep > 0)
        add(std::ssize(effect.steps) * effect.ticksPerStep, effect.cycles);
}

void PlayLength::add(std::int64_t length, bool loops) {
    m_ends = m_ends || !loops;
    m_longest = std::max(m_longest, loops ? length : length + m_second / 2);
    if (loops && std::lcm(m_loop, length) <= std::max(10 * m_second, length))
        m_loop = std::lcm(m_loop, length);
}

int PlayLength::ticks() const {
    return static_cast<int>(std::min((m_longest + m_loop - 1) / m_loop * m_loop, 60 * m_second));
}

} // namespace wolf
