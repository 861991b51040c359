#include "core/formats/atlas/atlas.h"
#include "tests/fuzz/atlas_promises.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    const std::optional<Atlas> atlas = bytes.startsWith('{') ? readJsonAtlas(bytes) : readXmlAtlas(bytes);
    if (atlas)
        requireSoundAtlas(*atlas);
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
