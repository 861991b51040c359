#include "core/formats/maps/map_paths.h"

#include "core/base/failure.h"
#include "core/formats/maps/map_tree.h"
#include "core/formats/xml/xml_text.h"

#include <algorithm>

namespace wolf {
namespace {

struct PlacedPath {
    MapPath path;
    JsonSpan span;
};

std::optional<MapPath::Role> roleOfMember(const JsonNode& member, const JsonNode& holder) {
    using enum MapPath::Role;
    static const std::map<QString, MapPath::Role> roles{
        {"image", Picture}, {"relPath", Picture}, {"__tilesetRelPath", Picture}, {"bgRelPath", Picture},
        {"source", Text},   {"template", Text},   {"externalRelPath", Level}};
    if (const JsonNode* type = member.key == u"value" ? holder.find("type") : nullptr; type && type->string == u"file")
        return Property;
    const auto found = roles.find(member.key);
    return found == roles.end() ? std::nullopt : std::optional(found->second);
}

void gatherMapPaths(const JsonNode& node, std::vector<PlacedPath>& paths) {
    // The keys of these are the user's own, and may be called "image" too.
    const bool hasUsersKeys = node.key == u"properties" || node.key == u"value" || node.key == u"fields";
    if ((hasUsersKeys && node.type == JsonNode::Type::Object) || node.key == u"tileproperties")
        return;
    for (const JsonNode& member : node.children) {
        if (member.type != JsonNode::Type::String) {
            gatherMapPaths(member, paths);
            continue;
        }
        // Text between XML tags has the span of its element, and is no path.
        const bool isPath =
            !member.string.isEmpty() && !member.string.startsWith(':') && member.span.begin != node.span.begin;
        if (const auto role = isPath ? roleOfMember(member, node) : std::nullopt)
            paths.push_back({{member.string, *role}, member.span});
    }
}

std::vector<PlacedPath> placedMapPaths(const MapTree& tree) {
    std::vector<PlacedPath> paths;
    gatherMapPaths(tree.root, paths);
    std::ranges::sort(paths, {}, [](const PlacedPath& path) { return path.span.begin; });
    return paths;
}

} // namespace

std::vector<MapPath> pathsInMapFile(const QByteArray& bytes) {
    std::vector<MapPath> paths;
    try {
        std::ranges::transform(placedMapPaths(parseMapTree(bytes)), std::back_inserter(paths), &PlacedPath::path);
    } catch (const Failure&) {
        return {}; // The build reads the file again, and says what is wrong.
    }
    return paths;
}

QByteArray withMapPaths(const QByteArray& bytes, const std::function<QString(const MapPath&)>& renamed) {
    const MapTree tree = parseMapTree(bytes);
    const bool asciiOnly = hasNarrowEncoding(bytes);
    QString text;
    qsizetype copied = 0;
    for (const auto& [path, span] : placedMapPaths(tree)) {
        const QString name = renamed(path);
        if (name == path.name)
            continue;
        text += QStringView(tree.text).sliced(copied, span.begin + 1 - copied);
        text += escapedMapText(name, tree.isXml, asciiOnly);
        copied = span.end - 1;
    }
    return copied == 0 ? bytes : encodeLike(bytes, text + tree.text.mid(copied));
}

} // namespace wolf
