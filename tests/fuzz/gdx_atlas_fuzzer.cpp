#include "core/formats/atlas/atlas.h"
#include "tests/fuzz/atlas_promises.h"

namespace wolf::fuzz {
namespace {

void check(const QByteArray& bytes) {
    std::optional<Atlas> atlas = readGdxAtlas(bytes);
    if (!atlas)
        return;
    requireSoundAtlas(*atlas);
    for (qsizetype page = 0; page < atlas->pages.size(); ++page)
        atlas->pages[page] = QString("page%1.png").arg(page);
    atlas->image = atlas->pages.front();
    require(readGdxAtlas(withGdxPages(bytes, atlas->pages)) == atlas, "renaming the pages changes nothing else");
}

} // namespace
} // namespace wolf::fuzz

FUZZ_WITH(wolf::fuzz::check)
