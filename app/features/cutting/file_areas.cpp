#include "app/features/cutting/file_areas.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/edit/shapes.h"
#include "core/sources/atlas_entries.h"

#include <algorithm>

namespace wolf {

bool isCutByGrid(const Asset& asset) {
    return asset.hasFile() && asset.origin != Asset::Origin::Entry && asset.givesSprites() &&
           asset.companion.isEmpty() && asset.sequence.size() <= 1;
}

std::vector<Rect> areasTaken(const Project& project, const Asset& asset, const AssetSettings& settings,
                             const Artwork& whole) {
    if (isCutByGrid(asset))
        return cutAreas(whole, settings, asset.format->framing).value_or(std::vector<Rect>());
    if (!asset.isAtlas() && asset.origin != Asset::Origin::Entry)
        return {};
    const auto entries = atlasEntries(project.snapshot, asset);
    std::vector<Rect> areas;
    for (int number = 0; number < std::ssize(*entries); ++number) {
        const AtlasEntry& entry = (*entries)[number];
        if (!entry.problem && (asset.isAtlas() ? entry.page == 0 : number == asset.entry))
            areas.push_back(entry.area);
    }
    return areas;
}

QString gridSummary(const Asset& asset, const std::vector<Rect>& cells, Size picture) {
    QString text = "The picture is " + sizeText(picture) + '.';
    if (!isCutByGrid(asset))
        return text + (asset.sequence.size() > 1 ? " It is the first of its frames." : " Its own list lays it out.");
    if (!cells.empty())
        text += " It gives " + counted(std::ssize(cells), "cell") + " of " + sizeText(cells.front().size()) + '.';
    if (!asset.settings().declared.runtime)
        text += " It is not exported itself.";
    QStringList clips;
    for (const ClipSettings& clip : asset.settings().clips)
        clips << clip.name;
    return clips.isEmpty() ? text : text + " Clips: " + clips.join(", ") + '.';
}

std::vector<Rect> areasOfOthers(const Project& project, const Asset& asset) {
    std::vector<Rect> areas;
    for (const Asset* other : project.assetsOf(asset.path)) {
        if (other->id != asset.id && other->settings().rect && isCutByGrid(*other))
            areas.push_back(*other->settings().rect);
    }
    return areas;
}

Rect inWholeBlocks(Rect area, int shrink, Size picture) {
    const auto down = [shrink](int place) { return place / shrink * shrink; };
    const Point last{down(area.x + area.width - 1) + shrink - 1, down(area.y + area.height - 1) + shrink - 1};
    return intersection(rectBetween({down(area.x), down(area.y)}, last),
                        {0, 0, down(picture.width), down(picture.height)});
}

IslandSprites spritesOfIslands(const Project& project, const Asset& asset, const std::vector<Rect>& islands,
                               Size picture) {
    constexpr std::size_t mostIslands = 1024;
    if (islands.size() > mostIslands)
        throw Failure(QString("there are %1 islands, and the limit is %2; cut a grid instead")
                          .arg(islands.size())
                          .arg(mostIslands));
    const AssetSettings& settings = asset.settings();
    const std::vector<Rect> taken = areasOfOthers(project, asset);
    IslandSprites found;
    for (const Rect& island : islands) {
        const Rect area = inWholeBlocks(island, settings.shrink, picture);
        if (std::max(area.width, area.height) > project.device.maxSpriteSide * settings.shrink && !settings.resize)
            ++found.tooLarge;
        else if (area != Rect{} && area != settings.rect && std::ranges::count(taken, area) == 0)
            found.sprites.push_back({{}, area});
    }
    if (found.sprites.empty())
        throw Failure("no island is left that fits in a sprite; if the background has a colour, make it transparent");
    const QStringList names = freePartNames(project, asset, std::ssize(found.sprites));
    for (qsizetype at = 0; at < names.size(); ++at)
        found.sprites[at].name = names[at];
    return found;
}

} // namespace wolf
