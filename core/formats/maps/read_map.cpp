#include "core/formats/maps/read_map.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/maps/map_readers.h"

#include <algorithm>

namespace wolf {

const MapTree& MapTrees::tree(const QString& path, const QString& what, const Location& namedAt) {
    if (const auto known = m_trees.find(path); known != m_trees.end())
        return known->second;
    if (std::ssize(m_trees) >= limits::mapFiles) {
        throw Failure(
            error(Code::TooLarge, namedAt, QString("a map may read at most %1 files; split it").arg(limits::mapFiles)));
    }
    const std::optional<QByteArray> bytes = inFile(path, [&] { return m_files(path); });
    if (!bytes) {
        throw Failure(
            error(Code::MissingFile, namedAt,
                  "the " + what + " \"" + path + "\" is missing; put it there, or mend the path in its editor"));
    }
    return m_trees[path] = inFile(path, [&] { return parseMapTree(*bytes); });
}

MapFields MapTrees::named(const MapFields& holder, const char* key, const QString& what) {
    const QString path = pathNamedBy(holder.file(), holder.text(key));
    return {tree(path, what, holder.place(key)).root, path};
}

std::uint8_t byteOfShare(double share) {
    return static_cast<std::uint8_t>(roundedInMap(std::clamp(share, 0.0, 1.0) * 255));
}

int parallaxOfFactor(double factor) {
    return std::clamp(roundedInMap(factor * 256), -INT16_MAX, int{INT16_MAX});
}

TileMap readMap(const QString& path, const MapFileReader& files, const QString& tiledProject) {
    MapTrees trees(files);
    const MapTree& tree = trees.tree(path, "map", {path});
    const MapFields root(tree.root, path);
    if (root.has("defs"))
        return readLdtkProject(root, trees);
    if (!root.has("orientation"))
        root.refuse("", "this is no map of Tiled or LDtk; give the kind \"map\" to maps only", Code::Unreadable);
    TileMap map = readTiledMap(root, trees, tiledProject);
    map.format = tree.isXml ? TileMap::Format::Tmx : TileMap::Format::TiledJson;
    return map;
}

bool looksLikeMap(const QByteArray& bytes) {
    const QString text = decodeLossily(bytes);
    if (QStringView(text).trimmed().startsWith('<'))
        return text.contains(u"<map ") && text.contains(u"tilewidth");
    return (text.contains(u"\"orientation\"") && text.contains(u"\"layers\"") && text.contains(u"\"tilesets\"")) ||
           (text.contains(u"\"jsonVersion\"") && text.contains(u"\"defs\""));
}

} // namespace wolf
