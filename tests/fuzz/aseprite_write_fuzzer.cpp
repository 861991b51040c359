#include "core/formats/aseprite/aseprite.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/random_layer_edit.h"

#include <QHash>

namespace wolf::fuzz {
namespace {

/// Large sprites are allowed, slow, and show nothing that a small one does not.
bool isSmall(const aseprite::Sprite& sprite) {
    constexpr int most = 128;
    const auto isNear = [](const auto& entry) {
        const Rect bounds = entry.second.bounds();
        return std::max({std::abs(bounds.x), std::abs(bounds.y), bounds.width, bounds.height}) <= most;
    };
    return std::max(sprite.size.width, sprite.size.height) <= most && sprite.frameCount() <= most &&
           std::ranges::all_of(sprite.layers,
                               [&](const aseprite::Layer& layer) { return std::ranges::all_of(layer.cels, isNear); });
}

void check(const QByteArray& original) {
    aseprite::Sprite sprite = openAseprite(original);
    std::mt19937 random(static_cast<unsigned>(qHash(original, 0)));
    constexpr int steps = 8;
    for (int step = 0; step < steps && isSmall(sprite); ++step) {
        const Strip before = stripOf(sprite);
        aseprite::Sprite edited = sprite;
        LayerEditMade made;
        QByteArray bytes;
        try {
            made = editAtRandom(edited, random);
            bytes = write(edited);
        } catch (const Failure&) {
            continue;
        }
        try {
            sprite = aseprite::parse(bytes);
        } catch (const Failure&) {
            require(false, "a written file can be read");
        }
        require(holdTheSame(edited, sprite), "a written file holds the sprite");
        const Strip after = stripOf(sprite);
        require(after == stripOf(edited), "a written file is drawn as the sprite is");
        require(!made.looks || after.frames == made.looks(before).frames, "an edit changes only what it means to");
    }
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
