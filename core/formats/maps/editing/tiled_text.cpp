#include "core/formats/maps/editing/tiled_text.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/maps/map_tree.h"
#include "core/formats/xml/xml_text.h"

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

struct ListSpelling {
    QString member;       ///< in JSON
    QStringList elements; ///< in XML
    QString wrapper;      ///< the element around those, if any
    bool isOptional = true;
};

const ListSpelling& spellingOfList(TiledList list) {
    // In the order of TiledList.
    static const ListSpelling spellings[] = {{"layers", {"layer", "objectgroup", "imagelayer", "group"}, {}, false},
                                             {"tilesets", {"tileset"}, {}, false},
                                             {"tiles", {"tile"}},
                                             {"objects", {"object"}, {}, false},
                                             {"properties", {"property"}, "properties"},
                                             {"animation", {"frame"}, "animation"},
                                             {"chunks", {"chunk"}, "data", false},
                                             {"wangsets", {"wangset"}, "wangsets"},
                                             {"colors", {"wangcolor"}, {}, false},
                                             {"wangtiles", {"wangtile"}, {}, false},
                                             {"terrains", {"terrain"}, "terraintypes"}};
    return spellings[static_cast<int>(list)];
}

/// Tiled reads some elements only after others, and writes them in this order.
int rankOfElement(const QString& name) {
    static const QStringList order{"editorsettings", "tileoffset", "grid",    "properties", "image",
                                   "terraintypes",   "tile",       "tileset", "wangcolor"};
    return static_cast<int>(order.contains(name) ? order.indexOf(name) : order.size());
}

/// The line end and the indentation that a text ends with, if it does.
QString lineStartIn(const QString& lead) {
    qsizetype start = lead.lastIndexOf('\n');
    if (start < 0 || !QStringView(lead).sliced(start).trimmed().isEmpty())
        return {};
    start -= start > 0 && lead[start - 1] == '\r' ? 1 : 0;
    return lead.mid(start);
}

void gatherTiledLayers(const TiledNode& holder, bool isLocked, std::vector<TiledLayer>& layers) {
    for (const TiledNode& node : holder.list(TiledList::Layers)) {
        if (node.type() == u"group")
            gatherTiledLayers(node, isLocked || node.truth("locked"), layers);
        else
            layers.push_back({node, holder, isLocked || node.truth("locked")});
    }
}

} // namespace

TiledNode::TiledNode(TextNode& node, QString lineStart, bool asciiOnly)
    : m_node(&node), m_lineStart(std::move(lineStart)), m_asciiOnly(asciiOnly) {}

TiledNode TiledNode::inner(TextNode& node) const {
    const QString own = lineStartIn(node.lead);
    return {node, own.isEmpty() ? m_lineStart : own, m_asciiOnly};
}

TextNode* TiledNode::find(const QString& key) const {
    std::list<TextNode>& keys = isXml() ? m_node->attributes : m_node->children;
    const auto found = std::ranges::find(keys.rbegin(), keys.rend(), key, &TextNode::name);
    return found == keys.rend() ? nullptr : &*found;
}

TextNode& TiledNode::ensure(const QString& key) const {
    if (TextNode* found = find(key))
        return *found;
    if (isXml())
        return m_node->attributes.emplace_back(TextNode{.name = key, .lead = " ", .head = key + '='});
    const bool isSpaced = !m_node->children.empty() && m_node->children.back().head.endsWith(' ');
    return insert(m_node->children.end(), {.name = key, .head = '"' + key + (isSpaced ? "\": " : "\":")});
}

TextNode& TiledNode::insert(std::list<TextNode>::iterator before, TextNode node) const {
    std::list<TextNode>& children = m_node->children;
    if (m_node->shape == TextNode::Shape::Scalar)
        throw Failure("this file is not as Tiled writes it; save it again in Tiled");
    if (!children.empty()) {
        node.lead = lineStartIn(children.back().lead);
    } else if (!m_lineStart.isEmpty()) {
        node.lead = m_lineStart + ' ';
        if (m_node->tail.trimmed().isEmpty())
            m_node->tail = m_lineStart;
    }
    if (isXml() && m_node->closing.isEmpty())
        m_node->closing = "</" + m_node->name + '>';
    return *children.insert(before, std::move(node));
}

void TiledNode::erase(const TextNode& child) const {
    std::list<TextNode>& children = m_node->children;
    const auto found = std::ranges::find_if(children, [&](const TextNode& node) { return &node == &child; });
    const QString comments = child.lead.chopped(lineStartIn(child.lead).size());
    const auto next = children.erase(found);
    if (!comments.trimmed().isEmpty())
        (next == children.end() ? m_node->tail : next->lead).prepend(comments);
    if (children.empty() && m_node->tail.trimmed().isEmpty())
        m_node->tail = m_node->closing = {};
}

QString TiledNode::type() const {
    return isXml() ? m_node->name : text("type");
}

QString TiledNode::raw(const QString& key) const {
    const TextNode* value = find(key);
    return value ? value->raw : QString();
}

QString TiledNode::text(const QString& key) const {
    const TextNode* value = find(key);
    return value && value->raw != u"null" ? plainText(*value, isXml()) : QString();
}

double TiledNode::number(const QString& key, double otherwise) const {
    bool valid = false;
    const double value = text(key).toDouble(&valid);
    return valid && std::isfinite(value) ? value : otherwise;
}

int TiledNode::whole(const QString& key, int otherwise) const {
    return roundedInMap(number(key, otherwise));
}

bool TiledNode::truth(const QString& key) const {
    return text(key) == u"true" || number(key) != 0;
}

std::vector<int> TiledNode::numbers(const QString& key) const {
    std::vector<int> values;
    const QStringList words = text(key).remove('[').remove(']').split(',');
    values.reserve(words.size());
    for (const QString& word : words) {
        bool valid = false;
        const int value = word.trimmed().toInt(&valid);
        values.push_back(valid ? value : -1);
    }
    return values;
}

void TiledNode::setRaw(const QString& key, QString raw) const {
    TextNode& value = ensure(key);
    value.shape = TextNode::Shape::Scalar;
    value.children.clear();
    value.raw = std::move(raw);
}

void TiledNode::setText(const QString& key, const QString& text) const {
    if (!(isXml() ? has(key) : raw(key).startsWith('"')) || this->text(key) != text)
        setRaw(key, '"' + escapedMapText(text, isXml(), m_asciiOnly) + '"');
}

void TiledNode::setNumber(const QString& key, double number) const {
    const QString digits = QString::number(number, 'g', 15);
    if (this->number(key, number + 1) != number || (!isXml() && raw(key).startsWith('"')))
        setRaw(key, isXml() ? '"' + digits + '"' : digits);
}

void TiledNode::setTruth(const QString& key, bool truth) const {
    if (isXml())
        setNumber(key, truth ? 1 : 0);
    else
        setRaw(key, truth ? "true" : "false");
}

void TiledNode::setNumbers(const QString& key, const std::vector<int>& numbers) const {
    QStringList words;
    for (const int number : numbers)
        words << QString::number(number);
    setRaw(key, isXml() ? '"' + words.join(',') + '"' : '[' + words.join(", ") + ']');
}

void TiledNode::unset(const QString& key) const {
    if (isXml())
        m_node->attributes.remove_if([&](const TextNode& attribute) { return attribute.name == key; });
    while (const TextNode* member = find(key))
        erase(*member);
}

void TiledNode::setContent(QString raw) const {
    if (m_node->closing.isEmpty() && !raw.isEmpty())
        m_node->closing = "</" + m_node->name + '>';
    m_node->tail = std::move(raw);
}

bool TiledNode::hasOnly(const QString& key) const {
    return has(key) && m_node->attributes.size() + m_node->children.size() == 1 && m_node->tail.trimmed().isEmpty();
}

std::optional<TiledNode> TiledNode::child(const QString& name) const {
    const auto found = std::ranges::find(m_node->children, name, &TextNode::name);
    if (found == m_node->children.end() || found->shape == TextNode::Shape::Scalar)
        return std::nullopt;
    return inner(*found);
}

TiledNode TiledNode::ensureChild(const QString& name) const {
    if (const std::optional<TiledNode> found = child(name))
        return *found;
    if (!isXml()) {
        TextNode& member = ensure(name);
        member.shape = TextNode::Shape::Object;
        return inner(member);
    }
    const auto later = std::ranges::find_if(
        m_node->children, [&](const TextNode& other) { return rankOfElement(other.name) > rankOfElement(name); });
    return inner(insert(later, {.shape = TextNode::Shape::Element, .name = name}));
}

void TiledNode::removeChild(const QString& name) const {
    if (const auto found = std::ranges::find(m_node->children, name, &TextNode::name); found != m_node->children.end())
        erase(*found);
}

void TiledNode::assign(const TiledNode& other) const {
    const QString lead = m_node->lead;
    *m_node = *other.m_node;
    m_node->lead = lead;
}

std::optional<TiledNode> TiledNode::holderOf(TiledList list) const {
    const ListSpelling& spelling = spellingOfList(list);
    if (isXml())
        return spelling.wrapper.isEmpty() ? *this : child(spelling.wrapper);
    std::optional<TiledNode> array = child(spelling.member);
    if (array && array->m_node->shape == TextNode::Shape::Object && !array->m_node->children.empty()) {
        throw Failure("its \"" + spelling.member +
                      "\" are in the JSON of Tiled before 1.2; save it again in a newer Tiled");
    }
    return array;
}

std::vector<TiledNode> TiledNode::list(TiledList list) const {
    std::vector<TiledNode> items;
    if (const std::optional<TiledNode> holder = holderOf(list)) {
        for (TextNode& node : holder->m_node->children) {
            if (!isXml() || spellingOfList(list).elements.contains(node.name))
                items.push_back(holder->inner(node));
        }
    }
    return items;
}

TiledNode TiledNode::add(TiledList list, const QString& element) const {
    const ListSpelling& spelling = spellingOfList(list);
    const std::optional<TiledNode> known = holderOf(list);
    const TiledNode holder = known ? *known : ensureChild(isXml() ? spelling.wrapper : spelling.member);
    std::list<TextNode>& children = holder.m_node->children;
    if (!isXml()) {
        holder.m_node->shape = TextNode::Shape::Array;
        return holder.inner(holder.insert(children.end(), {.shape = TextNode::Shape::Object}));
    }
    const QString name = element.isEmpty() ? spelling.elements.front() : element;
    const auto isEarlier = [&](const TextNode& other) { return rankOfElement(other.name) <= rankOfElement(name); };
    const auto place = std::find_if(children.rbegin(), children.rend(), isEarlier).base();
    return holder.inner(holder.insert(place, {.shape = TextNode::Shape::Element, .name = name}));
}

void TiledNode::remove(TiledList list, const TiledNode& item) const {
    const std::optional<TiledNode> holder = holderOf(list);
    if (!holder)
        return;
    holder->erase(*item.m_node);
    const TextNode& rest = *holder->m_node;
    if (spellingOfList(list).isOptional && &rest != m_node && rest.children.empty() && rest.tail.isEmpty())
        erase(rest);
}

void TiledNode::move(TiledList list, const TiledNode& item, std::size_t position) const {
    std::vector<TiledNode> others = this->list(list);
    std::erase(others, item);
    const std::optional<TiledNode> holder = holderOf(list);
    if (!holder || others.empty())
        return;
    std::list<TextNode>& children = holder->m_node->children;
    const auto placeOf = [&](const TiledNode& wanted) {
        return std::ranges::find_if(children, [&](const TextNode& node) { return &node == wanted.m_node; });
    };
    children.splice(position < others.size() ? placeOf(others[position]) : std::next(placeOf(others.back())), children,
                    placeOf(item));
}

TiledText::TiledText(const QByteArray& bytes) : m_original(bytes) {
    const QString text = decodeAsDeclared(bytes);
    m_tree = parseTextTree(text);
    if (const qsizetype first = QStringView(text).trimmed().indexOf('\n'); first > 0)
        m_lineEnd = QStringView(text).trimmed()[first - 1] == '\r' ? "\r\n" : "\n";
}

TiledNode TiledText::root() {
    return {m_tree.root, m_lineEnd, hasNarrowEncoding(m_original)};
}

QByteArray TiledText::bytes() const {
    return encodeLike(m_original, textOfTree(m_tree));
}

std::vector<TiledLayer> tiledLayersOf(const TiledNode& map) {
    std::vector<TiledLayer> layers;
    gatherTiledLayers(map, false, layers);
    return layers;
}

} // namespace wolf
