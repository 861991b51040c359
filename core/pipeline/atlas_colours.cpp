#include "core/pipeline/atlas_colours.h"

#include "core/base/failure.h"
#include "core/base/file_memo.h"
#include "core/convert/cut/transparency.h"
#include "core/convert/own_palette.h"
#include "core/settings/settings_table.h"

namespace wolf {
namespace {

std::vector<Rgb565> gatherAtlasColours(const OpenAtlas& atlas, const AssetSettings& settings, bool drawsBlack) {
    std::vector<Rgb565> colours;
    for (std::size_t number = 0; number < atlas.entries().size(); ++number) {
        try {
            Artwork artwork = atlas.entry(number);
            keyAndScale(artwork, settings);
            Picture& picture = artwork.frames.front().picture;
            settleAlpha(picture, settings.alpha);
            if (!gatherColours(picture, drawsBlack, colours))
                return {};
        } catch (const Failure&) {
            // The failure is ignored here, since that entry's own build reports it.
        }
    }
    return colours;
}

} // namespace

std::vector<Rgb565> coloursOfAtlas(const ProjectSnapshot& snapshot, const Asset& entry, const OpenAtlas& atlas) {
    static FileMemo<std::vector<Rgb565>> memo;
    QString question = entry.path + '\n' + entry.target().name();
    for (const char* key : {"layers", "transparent", "shrink", "resize", "alpha"})
        question += '\n' + findSetting(key)->toml(entry.settings());
    QByteArrayList files;
    for (const QString& path : entry.inputs)
        files << snapshot.read(path);
    return *memo.get(question, files,
                     [&] { return gatherAtlasColours(atlas, entry.settings(), entry.device.drawsBlack); });
}

} // namespace wolf
