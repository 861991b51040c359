#include "core/convert/colour_points.h"

#include "core/model/oklab.h"

#include <algorithm>
#include <cstring>
#include <limits>

#if defined(__x86_64__) && defined(__GNUC__)
#define WOLFASSET_AVX2
#include <immintrin.h>
#endif

namespace wolf {
namespace {

constexpr std::size_t lanes = PointBlock::lanes;
constexpr Match noMatch = std::numeric_limits<Match>::max();

#ifdef WOLFASSET_AVX2
__attribute__((target("avx2"))) inline __m256i squaresOf(const PointBlock& block, const ColourPoint& centre, int pair) {
    std::int32_t both = 0;
    std::memcpy(&both, &centre[2 * pair], sizeof both);
    const __m256i points = _mm256_load_si256(reinterpret_cast<const __m256i*>(block.pairs[pair]));
    const __m256i difference = _mm256_sub_epi16(points, _mm256_set1_epi32(both));
    return _mm256_madd_epi16(difference, difference);
}

template <bool WithSecond>
__attribute__((target("avx2"))) void matchWithAvx2(std::span<const PointBlock> blocks,
                                                   std::span<const ColourPoint> centres, Match* best, Match* second) {
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        __m256i least = _mm256_set1_epi32(noMatch);
        __m256i next = least;
        __m256i number = _mm256_setzero_si256();
        for (const ColourPoint& centre : centres) {
            const __m256i distance =
                _mm256_add_epi32(_mm256_add_epi32(squaresOf(blocks[at], centre, 0), squaresOf(blocks[at], centre, 1)),
                                 squaresOf(blocks[at], centre, 2));
            const __m256i match = _mm256_or_si256(_mm256_slli_epi32(distance, centreBits), number);
            if constexpr (WithSecond)
                next = _mm256_min_epi32(next, _mm256_max_epi32(least, match));
            least = _mm256_min_epi32(least, match);
            number = _mm256_add_epi32(number, _mm256_set1_epi32(1));
        }
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(best + at * lanes), least);
        if constexpr (WithSecond)
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(second + at * lanes), next);
    }
}
#endif

} // namespace

ColourPoint colourPointOf(Rgb colour) {
    const Oklab lab = toOklab(colour);
    const auto channel = [](int value) { return static_cast<std::int16_t>(value * unitsPerLevel); };
    // White is 2560 from black, and 2040 on each RGB axis. Any squared distance then leaves room for centreBits.
    const auto scaled = [](int value) { return static_cast<std::int16_t>((value * 5 + 16) >> 5); };
    return {channel(colour.r), channel(colour.g), channel(colour.b), scaled(lab.l), scaled(lab.a), scaled(lab.b)};
}

std::vector<PointBlock> blocksOf(std::span<const Sample> samples) {
    std::vector<PointBlock> blocks((samples.size() + lanes - 1) / lanes);
    for (std::size_t at = 0; at < samples.size(); ++at) {
        for (std::size_t pair = 0; pair < 3; ++pair)
            std::memcpy(blocks[at / lanes].pairs[pair][at % lanes], &samples[at].point[2 * pair],
                        2 * sizeof(ColourPoint::value_type));
    }
    return blocks;
}

void matchPoints(std::span<const PointBlock> blocks, std::span<const ColourPoint> centres, std::span<Match> best,
                 std::span<Match> second) {
#ifdef WOLFASSET_AVX2
    if (__builtin_cpu_supports("avx2")) {
        (second.empty() ? matchWithAvx2<false> : matchWithAvx2<true>)(blocks, centres, best.data(), second.data());
        return;
    }
#endif
    matchPointsPlainly(blocks, centres, best, second);
}

// The loops over lanes have a fixed length and no branches, so that compilers turn them into SSE2 or NEON.
void matchPointsPlainly(std::span<const PointBlock> blocks, std::span<const ColourPoint> centres, std::span<Match> best,
                        std::span<Match> second) {
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        std::int16_t axes[6][lanes];
        for (std::size_t axis = 0; axis < 6; ++axis) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                axes[axis][lane] = blocks[at].pairs[axis / 2][lane][axis % 2];
        }
        std::array<Match, lanes> least{};
        least.fill(noMatch);
        std::array<Match, lanes> next = least;
        Match number = 0;
        for (const ColourPoint centre : centres) {
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const auto square = [&](int axis) {
                    const auto difference = static_cast<std::int16_t>(axes[axis][lane] - centre[axis]);
                    return difference * difference;
                };
                const int distance = square(0) + square(1) + square(2) + square(3) + square(4) + square(5);
                const Match match = distance << centreBits | number;
                const Match held = least[lane];
                const Match loser = match < held ? held : match;
                next[lane] = loser < next[lane] ? loser : next[lane];
                least[lane] = match < held ? match : held;
            }
            ++number;
        }
        std::ranges::copy(least, &best[at * lanes]);
        if (!second.empty())
            std::ranges::copy(next, &second[at * lanes]);
    }
}

} // namespace wolf
