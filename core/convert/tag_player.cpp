#include "core/convert/tag_player.h"

#include <algorithm>

namespace wolf {
namespace {

bool bounces(const Tag& tag) {
    return tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
}

/// Two tags over the same frames are two ways to play them, and neither is inside the other.
bool liesInside(const Tag& inner, const Tag& outer) {
    return inner.from >= outer.from && inner.to <= outer.to && (inner.from != outer.from || inner.to != outer.to);
}

} // namespace

TagPlayer::TagPlayer(const std::vector<Tag>& tags, int maxSteps) : m_maxSteps(maxSteps) {
    for (const Tag& tag : tags) {
        if (tag.frames.empty() && tag.from >= 0 && tag.from <= tag.to &&
            (tag.direction != Direction::Forward || tag.repeat > 1))
            m_inner.push_back(&tag);
    }
    // The longest first: of those that hold a frame, it is the outermost.
    std::ranges::stable_sort(m_inner, std::greater<>(), [](const Tag* tag) { return tag->to - tag->from; });
}

TagPlayer::Stretches TagPlayer::pass(const Tag& tag, bool backwards) {
    std::vector<const Tag*> inside = m_inner;
    std::erase_if(inside, [&](const Tag* inner) { return !liesInside(*inner, tag); });
    Stretches stretches;
    for (int frame = backwards ? tag.to : tag.from; frame >= tag.from && frame <= tag.to; frame += backwards ? -1 : 1) {
        const auto found =
            std::ranges::find_if(inside, [&](const Tag* inner) { return inner->from <= frame && frame <= inner->to; });
        if (found == inside.end()) {
            stretches.push_back({frame});
            continue;
        }
        const Tag& inner = **found;
        std::vector<int>& played = m_played[{&inner, backwards}];
        if (played.empty()) // One that loops plays once, or there and back.
            played = play(inner, inner.repeat > 0 ? inner.repeat : bounces(inner) ? 2 : 1, backwards);
        stretches.push_back(played);
        frame = backwards ? inner.from : inner.to;
    }
    return stretches;
}

std::vector<int> TagPlayer::play(const Tag& tag, int passes, bool mirrored) {
    const bool backwards =
        (tag.direction == Direction::Reverse || tag.direction == Direction::PingPongReverse) != mirrored;
    const bool turns = bounces(tag) && tag.from < tag.to;
    const Stretches there = pass(tag, backwards);
    const Stretches back = turns ? pass(tag, !backwards) : there;
    const bool goesRound = passes == 0 && turns;
    const int count = goesRound ? 2 : std::max(1, passes);
    std::vector<int> frames;
    const auto isFull = [&] { return !m_inner.empty() && frames.size() > m_maxSteps; };
    for (int number = 0; number < count && !isFull(); ++number) {
        const Stretches& way = number % 2 == 0 ? there : back;
        const std::size_t end = way.size() - (goesRound && number == 1 ? 1 : 0);
        for (std::size_t at = turns && number > 0 ? 1 : 0; at < end && !isFull(); ++at)
            frames.insert(frames.end(), way[at].begin(), way[at].end());
    }
    if (isFull())
        frames.resize(m_maxSteps + 1);
    return frames;
}

int mostPasses(const Tag& tag, int maxSteps) {
    const int length = tag.to - tag.from + 1;
    return bounces(tag) && length > 1 ? (maxSteps - 1) / (length - 1) : maxSteps / length;
}

} // namespace wolf
