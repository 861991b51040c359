#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/maps/map_tree.h"
#include "core/formats/xml/xml_reader.h"

#include <algorithm>

namespace wolf {
namespace {

/// Turns Tiled's XML into the tree that the same file would give as JSON.
class TiledXml {
public:
    explicit TiledXml(const QString& text) : m_text(text), m_xml(text, "a map") {}

    JsonNode read() {
        JsonNode root;
        while (!m_xml.atEnd()) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement) {
                const QString name = m_xml.name().toString();
                root = element(0);
                setText(root, "type", name);
            }
        }
        m_xml.requireValid("save the file again in Tiled");
        return root;
    }

private:
    using Type = JsonNode::Type;

    [[noreturn]] void refuse(const QString& message, Code code = Code::Unreadable) const {
        const auto line = m_xml.lineNumber();
        throw Failure(error(code, {{}, static_cast<int>(line), static_cast<int>(m_xml.columnNumber() + 1)}, message));
    }

    /// Moves forward only.
    JsonSpan spanOf(qsizetype begin, qsizetype end) {
        for (; m_counted < begin; ++m_counted) {
            if (m_text[m_counted] == '\n') {
                ++m_line;
                m_lineStart = m_counted + 1;
            }
        }
        return {static_cast<int>(begin), static_cast<int>(end), m_line, static_cast<int>(begin - m_lineStart + 1)};
    }

    static JsonNode& member(JsonNode& object, const QString& key, Type type) {
        const auto found = std::ranges::find(object.children, key, &JsonNode::key);
        return found != object.children.end()
                   ? *found
                   : object.children.emplace_back(JsonNode{.type = type, .key = key, .span = object.span});
    }

    static void setText(JsonNode& object, const QString& key, const QString& text) {
        member(object, key, Type::String).string = text;
    }

    static void addTo(JsonNode& object, const QString& list, JsonNode item) {
        member(object, list, Type::Array).children.push_back(std::move(item));
    }

    static void setMember(JsonNode& object, const QString& key, JsonNode value) {
        value.key = key;
        member(object, key, Type::Null) = std::move(value);
    }

    static void moveMember(JsonNode& from, const QString& key, JsonNode& to, const QString& newKey) {
        const auto found = std::ranges::find(from.children, key, &JsonNode::key);
        if (found == from.children.end())
            return;
        JsonNode value = std::move(*found);
        from.children.erase(found);
        setMember(to, newKey, std::move(value));
    }

    /// The start tag, whose attributes become members. Qt does not tell where they stand, so the text is followed.
    JsonNode startTag() {
        const qsizetype read = m_xml.characterOffset();
        qsizetype at = std::max(m_counted, m_text.lastIndexOf('<', std::min(read, m_text.size()) - 2));
        JsonNode node{.type = Type::Object, .span = spanOf(at, read)};
        const QXmlStreamAttributes attributes = m_xml.attributes();
        m_values += attributes.size() + 1;
        if (m_values > limits::mapValues)
            refuse(QString("a map may hold at most %1 values; split it").arg(limits::mapValues), Code::TooLarge);
        node.children.reserve(attributes.size());
        for (const QXmlStreamAttribute& attribute : attributes) {
            while (at < m_text.size() - 1 && m_text[at] != '"' && m_text[at] != '\'')
                ++at;
            const qsizetype end = m_text.indexOf(m_text[at], at + 1) + 1;
            node.children.push_back({.type = Type::String,
                                     .key = attribute.name().toString(),
                                     .span = spanOf(at, end),
                                     .string = attribute.value().toString()});
            at = std::clamp(end, at, m_text.size() - 1);
        }
        return node;
    }

    JsonNode element(int depth) {
        if (depth > limits::nesting)
            refuse(QString("elements may be nested at most %1 deep; use fewer groups").arg(limits::nesting));
        const QString name = m_xml.name().toString();
        JsonNode node = startTag();
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::EndElement) {
            if (m_xml.isCharacters())
                node.string += m_xml.text();
            if (!m_xml.isStartElement())
                continue;
            const QString childName = m_xml.name().toString();
            if (childName == u"tile" && (name == u"data" || name == u"chunk")) {
                node.numbers.push_back(m_xml.attributes().value(QLatin1String("gid")).toDouble());
                m_xml.skipCurrentElement();
            } else {
                adopt(node, name, element(depth + 1), childName);
            }
        }
        node.span.end = static_cast<int>(m_xml.characterOffset());
        return node;
    }

    /// The cells that stand inside a <data> or a <chunk>.
    static JsonNode cellsIn(JsonNode& element) {
        return {.type = element.numbers.empty() ? Type::String : Type::Array,
                .span = element.span,
                .string = std::move(element.string),
                .numbers = std::move(element.numbers)};
    }

    static void adopt(JsonNode& parent, const QString& parentName, JsonNode child, const QString& name) {
        if (name == u"layer" || name == u"objectgroup" || name == u"imagelayer" || name == u"group") {
            setText(child, "type", name == u"layer" ? QString("tilelayer") : name);
            addTo(parent, "layers", std::move(child));
        } else if (name == u"image") {
            moveMember(child, "source", parent, "image");
            moveMember(child, "width", parent, "imagewidth");
            moveMember(child, "height", parent, "imageheight");
            moveMember(child, "trans", parent, "transparentcolor");
        } else if (name == u"data") {
            for (const char* key : {"encoding", "compression", "chunks"})
                moveMember(child, key, parent, key);
            setMember(parent, "data", cellsIn(child));
        } else if (name == u"chunk") {
            setMember(child, "data", cellsIn(child));
            addTo(parent, "chunks", std::move(child));
        } else if (name == u"properties" || name == u"animation") {
            moveMember(child, name == u"animation" ? "frames" : "items", parent, name);
        } else if (name == u"property" || name == u"item") {
            // Text of several lines stands between the tags.
            if (!child.find("value") && !child.find("items") && !child.find("properties"))
                setText(child, "value", child.string);
            moveMember(child, "items", child, "value");
            addTo(parent, "items", std::move(child));
        } else if (name == u"polygon" || name == u"polyline") {
            moveMember(child, "points", parent, name);
        } else if (name == u"text") {
            setText(child, "text", child.string);
            setMember(parent, name, std::move(child));
        } else if (parentName == u"template" || name == u"tileoffset") {
            setMember(parent, name, std::move(child));
        } else if (name == u"tileset" || name == u"tile" || name == u"frame" || name == u"object") {
            addTo(parent, name + 's', std::move(child));
        }
    }

    const QString& m_text;
    XmlReader m_xml;
    qsizetype m_counted = 0;
    qsizetype m_lineStart = 0;
    int m_line = 1;
    qsizetype m_values = 0;
};

} // namespace

JsonNode treeOfTiledXml(const QString& text) {
    return TiledXml(text).read();
}

} // namespace wolf
