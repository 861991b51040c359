#pragma once

#include "core/model/artwork.h"

#include <map>

namespace wolf {

/// Plays tags as Aseprite does: one inside another keeps its direction and repeats, and turns round with the outer one.
class TagPlayer {
public:
    /// A player without tags plays no inner tags. Tags that are passed to a player must outlive it.
    TagPlayer() = default;
    TagPlayer(const std::vector<Tag>& tags, int maxSteps);

    /// The frames of some passes, or with 0 those of one round of a loop. A ping-pong turns after each pass, and shows
    /// what it turns on once. With tags inside, it stops soon after maxSteps.
    std::vector<int> play(const Tag& tag, int passes, bool mirrored = false);

private:
    /// Each is a frame, or all that an inner tag plays.
    using Stretches = std::vector<std::vector<int>>;

    Stretches pass(const Tag& tag, bool backwards);

    std::size_t m_maxSteps = 0;
    std::vector<const Tag*> m_inner; ///< those that play otherwise than once, forward
    std::map<std::pair<const Tag*, bool>, std::vector<int>> m_played;
};

/// How many passes through the tag's own frames fit in a sequence.
int mostPasses(const Tag& tag, int maxSteps);

} // namespace wolf
