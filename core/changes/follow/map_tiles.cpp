#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/maps/editable_map.h"
#include "core/formats/maps/editing/renumber_tiles.h"
#include "core/formats/maps/read_map.h"
#include "core/formats/maps/tilesets.h"
#include "core/formats/png/png.h"
#include "core/kinds/map/map_kind.h"
#include "core/sources/references.h"

#include <algorithm>

namespace wolf {
namespace {

/// What has become of a tileset whose picture was rearranged.
struct MovedTileset {
    MapTileset now; ///< with the picture's new size as `statedSize`
    TileNumbers numbers;
};

/// The number of the tile that is exactly this part of the picture.
std::optional<int> tileAtArea(const MapTileset& tileset, Rect area) {
    const int tile =
        (area.y - tileset.margin) / (tileset.tile.height + tileset.spacing) * tileset.gridIn(tileset.statedSize).width +
        (area.x - tileset.margin) / (tileset.tile.width + tileset.spacing);
    return tileset.areaOf(tile, tileset.statedSize) == area ? std::optional(tile) : std::nullopt;
}

/// Tiles that are the sprite's frames take the frames' new size, and are drawn so that their pixels stay in place.
void followCanvasOfTiles(MapTileset& tileset, const Rearrangement& moves) {
    const Size size = moves.after.front().area.size();
    if (std::ranges::none_of(moves.canvas, [](const CanvasChange& change) { return change.turn.has_value(); })) {
        const Rect art = moves.areaNow({0, 0, tileset.tile.width, tileset.tile.height});
        tileset.offset = {tileset.offset.x - art.x, tileset.offset.y + size.height - art.y - art.height};
    }
    tileset.tile = size;
}

MovedTileset movedTileset(const MapTileset& old, const Rearrangement& moves, const QString& file, Size was, Size is) {
    MovedTileset moved{old};
    moved.now.statedSize = is;
    const bool areFrames = old.tile == moves.before.front().area.size();
    if (areFrames)
        followCanvasOfTiles(moved.now, moves);
    moved.numbers.count = static_cast<int>(moved.now.gridIn(is).area());
    for (int tile = 0; const std::optional<Rect> area = old.areaOf(tile, was); ++tile) {
        const auto frame = std::ranges::find_if(moves.before, [&](const FileArea& place) {
            return place.file == file && intersection(place.area, *area) == *area;
        });
        const bool isInFrame = frame != moves.before.end();
        const std::optional<int> now =
            isInFrame ? moves.frameNow(static_cast<int>(frame - moves.before.begin())) : std::nullopt;
        Rect place = *area;
        if (now) {
            const Rect to = moves.after[*now].area;
            place = moves.areaNow({area->x - frame->area.x, area->y - frame->area.y, area->width, area->height});
            place = areFrames ? to : Rect{place.x + to.x, place.y + to.y, place.width, place.height};
        }
        // A tile that no longer lies on the grid keeps its number. The check of the edit then shows what that does.
        const bool isGone = (isInFrame && (!now || moves.after[*now].file != file)) || !place.fitsIn(is);
        const std::optional<int> number = tileAtArea(moved.now, place);
        const bool isTaken = !isInFrame && std::ranges::count(moves.after, FileArea{file, place}) > 0;
        moved.numbers.now.push_back(isGone || isTaken ? TileNumbers::deleted : number.value_or(tile));
    }
    return moved;
}

void writeMovedTileset(const TiledNode& node, const MovedTileset& moved) {
    const MapTileset& now = moved.now;
    renumberInTileset(node, moved.numbers);
    const auto update = [](const TiledNode& holder, const QString& key, int value) {
        if (holder.has(key))
            holder.setNumber(key, value);
    };
    update(node, "tilewidth", now.tile.width);
    update(node, "tileheight", now.tile.height);
    update(node, "tilecount", moved.numbers.count);
    update(node, "columns", now.gridIn(now.statedSize).width);
    const TiledNode image = node.child("image").value_or(node);
    update(image, node.isXml() ? "width" : "imagewidth", now.statedSize.width);
    update(image, node.isXml() ? "height" : "imageheight", now.statedSize.height);
    if (now.offset != Point{} || node.child("tileoffset")) {
        node.ensureChild("tileoffset").setNumber("x", now.offset.x);
        node.ensureChild("tileoffset").setNumber("y", now.offset.y);
    }
}

/// Follows the rearranged pictures in every file of Tiled, whether or not a map that is exported uses it.
class TileFollower {
public:
    TileFollower(const Project& before, Edit& edit) : m_before(before), m_edit(edit), m_files(before.snapshot) {}

    void follow(const QString& path) {
        TiledEdit change;
        try {
            change = changeOf(path);
        } catch (const Failure&) {
            return; // A file that cannot be read shows nothing that could change.
        }
        if (change)
            m_edit.files.merge(editTiledFile(m_before.snapshot, path, change));
    }

private:
    std::optional<MovedTileset> moved(const MapTileset& tileset) const {
        const QString file = tileset.image.path.isEmpty() ? QString() : findReference(m_files, {}, tileset.image.path);
        const auto edited = m_edit.files.find(file);
        if (edited == m_edit.files.end() || !edited->second)
            return std::nullopt;
        for (const auto& [id, moves] : m_edit.pictures.rearranged) {
            // A part that is turned with its sheet has a rearrangement too, but that covers only its own `rect`.
            if (std::ranges::count(moves.before, file, &FileArea::file) > 0 && !m_before.find(id)->settings().rect)
                return movedTileset(tileset, moves, file, pngSize(m_before.snapshot.read(file)),
                                    pngSize(*edited->second));
        }
        return std::nullopt;
    }

    std::optional<QByteArray> bytesOf(const QString& path) const {
        const QString found = findReference(m_files, {}, path);
        return found.isEmpty() ? std::nullopt : std::optional(m_before.snapshot.read(found));
    }

    TiledEdit changeOfMap(const QString& path) const {
        TileMap read = readMap(path, [this](const QString& file) { return bytesOf(file); });
        std::map<Gid, MovedTileset> byFirstGid;
        std::map<std::size_t, TileNumbers> numbers;
        for (std::size_t at = 0; at < read.tilesets.size(); ++at) {
            if (const std::optional<MovedTileset> own = moved(read.tilesets[at])) {
                byFirstGid[own->now.firstGid] = *own;
                numbers[at] = own->numbers;
            }
        }
        if (numbers.empty())
            return {};
        return [byFirstGid, numbers, read = std::move(read)](const TiledNode& root) {
            for (const TiledNode& entry : root.list(TiledList::Tilesets)) {
                if (const auto own = byFirstGid.find(static_cast<Gid>(entry.whole("firstgid")));
                    own != byFirstGid.end() && !entry.has("source"))
                    writeMovedTileset(entry, own->second);
            }
            renumberInMap(root, read, numbers);
        };
    }

    TiledEdit changeOf(const QString& path) const {
        const MapTree tree = parseMapTree(m_before.snapshot.read(path));
        const MapFields root(tree.root, path);
        if (root.has("orientation"))
            return changeOfMap(path);
        if (root.has("object")) {
            const QString file = pathNamedBy(path, root.object("tileset").text("source"));
            const MapTree tileset = parseMapTree(bytesOf(file).value_or(QByteArray()));
            const std::optional<MovedTileset> own = moved(readTiledTileset({tileset.root, file}, {}));
            return own ? [own](const TiledNode& node) { renumberInTemplate(node, own->numbers); } : TiledEdit();
        }
        const std::optional<MovedTileset> own = moved(readTiledTileset(root, {}));
        return own ? [own](const TiledNode& node) { writeMovedTileset(node, *own); } : TiledEdit();
    }

    const Project& m_before;
    Edit& m_edit;
    FileFinder m_files;
};

} // namespace

void followTilesInMaps(const Project& before, Edit& edit) {
    if (edit.pictures.rearranged.empty())
        return;
    TileFollower follower(before, edit);
    const auto isEdited = [&](const QString& path) { return edit.files.contains(path); };
    const FileFinder files(before.snapshot);
    std::vector<QString> reached;
    for (const auto& [path, file] : before.snapshot.files) {
        if (mayRefer(mapFormat, path) && !isEdited(path) &&
            std::ranges::any_of(referredFiles(files, mapFormat, path), isEdited))
            reached.push_back(path);
    }
    for (const QString& path : reached)
        follower.follow(path);
}

} // namespace wolf
