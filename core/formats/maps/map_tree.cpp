#include "core/formats/maps/map_tree.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/xml/xml_text.h"

#include <QDir>

#include <algorithm>
#include <climits>
#include <cmath>

namespace wolf {

MapTree parseMapTree(const QByteArray& bytes) {
    MapTree tree{decodeAsDeclared(bytes)};
    tree.isXml = QStringView(tree.text).trimmed().startsWith('<');
    tree.root = tree.isXml ? treeOfTiledXml(tree.text) : parseLargeJson(tree.text);
    return tree;
}

QString escapedMapText(const QString& plain, bool isXml, bool asciiOnly) {
    QString text;
    for (const char32_t code : plain.toStdU32String()) {
        const QString letter = QString::fromUcs4(&code, 1);
        if (isXml && (code < ' ' || code == '\'' || (asciiOnly && code > 0x7F)))
            text += QString("&#%1;").arg(static_cast<uint>(code));
        else if (isXml)
            text += letter.toHtmlEscaped();
        else if (code < ' ')
            text += QString::asprintf("\\u%04x", static_cast<uint>(code));
        else
            text += code == '"' || code == '\\' ? '\\' + letter : letter;
    }
    return text;
}

const JsonNode* MapFields::find(const char* key) const {
    if (m_node->type != JsonNode::Type::Object)
        return nullptr;
    const QLatin1String name(key);
    const auto found = std::find_if(m_node->children.rbegin(), m_node->children.rend(),
                                    [&](const JsonNode& member) { return member.key == name; });
    return found == m_node->children.rend() || found->type == JsonNode::Type::Null ? nullptr : &*found;
}

Location MapFields::place(const char* key) const {
    const JsonNode* member = find(key);
    const JsonSpan& span = member ? member->span : m_node->span;
    return {m_file, span.line, span.column};
}

void MapFields::refuse(const char* key, const QString& message, Code code) const {
    throw Failure(error(code, place(key), message));
}

QString MapFields::text(const char* key) const {
    const JsonNode* member = find(key);
    if (member && member->type != JsonNode::Type::String)
        refuse(key, QString("\"%1\" must be text; save the file again in its editor").arg(key));
    return member ? member->string : QString();
}

bool MapFields::flag(const char* key, bool otherwise) const {
    const JsonNode* member = find(key);
    if (member && member->type == JsonNode::Type::Boolean)
        return member->boolean;
    if (member && (member->string == u"true" || member->string == u"false"))
        return member->string == u"true";
    return number(key, otherwise ? 1 : 0) != 0;
}

double MapFields::number(const char* key, double otherwise) const {
    const JsonNode* member = find(key);
    if (!member)
        return otherwise;
    bool valid = member->type == JsonNode::Type::Integer || member->type == JsonNode::Type::Real;
    const double value = valid ? member->real : member->string.toDouble(&valid);
    if (!valid || !std::isfinite(value))
        refuse(key, QString("\"%1\" must be a number; save the file again in its editor").arg(key));
    return value;
}

int MapFields::whole(const char* key, int least, int most, std::optional<int> otherwise) const {
    if (!has(key) && !otherwise)
        refuse(key, QString("\"%1\" is missing here; save the file again in its editor").arg(key), Code::MissingKey);
    const double value = number(key, otherwise.value_or(0));
    if (value < least || value > most)
        refuse(key, QString("\"%1\" must be from %2 to %3; change it in its editor").arg(key).arg(least).arg(most));
    return roundedInMap(value);
}

double MapFields::pixels(const char* key, double otherwise) const {
    whole(key, -limits::mapReach, limits::mapReach, 0);
    return number(key, otherwise);
}

std::optional<Rgba> MapFields::colour(const char* key) const {
    const QString written = text(key);
    if (written.isEmpty())
        return std::nullopt;
    const QStringView digits = QStringView(written).sliced(written.startsWith('#') ? 1 : 0);
    bool valid = false;
    const uint value = digits.toUInt(&valid, 16);
    if (!valid || (digits.size() != 6 && digits.size() != 8))
        refuse(key, QString("\"%1\" must be a colour such as #RRGGBB; choose it again in its editor").arg(key));
    Rgba result = opaque(rgbFromHex(value));
    result.a = digits.size() == 8 ? static_cast<std::uint8_t>(value >> 24) : result.a;
    return result;
}

std::span<const double> MapFields::numbers(const char* key, std::size_t least) const {
    const JsonNode* member = find(key);
    if (member ? !member->children.empty() || member->numbers.size() < least : least > 0)
        refuse(key, QString("\"%1\" must be a list of numbers; save the file again in its editor").arg(key));
    return member ? member->numbers : std::span<const double>();
}

MapFields MapFields::object(const char* key) const {
    static const JsonNode nothing;
    const JsonNode* member = find(key);
    return {member ? *member : nothing, m_file};
}

std::vector<MapFields> MapFields::list(const char* key) const {
    std::vector<MapFields> items;
    if (const JsonNode* member = find(key)) {
        items.reserve(member->children.size());
        for (const JsonNode& item : member->children)
            items.emplace_back(item, m_file);
    }
    return items;
}

int roundedInMap(double number) {
    return static_cast<int>(std::clamp(std::floor(number + 0.5), double{INT_MIN}, double{INT_MAX}));
}

QString pathNamedBy(const QString& holder, QString name) {
    name.replace('\\', '/');
    const bool isAbsolute = name.startsWith('/') || name.mid(1, 2) == u":/";
    return QDir::cleanPath(isAbsolute ? name : holder.left(holder.lastIndexOf('/') + 1) + name);
}

} // namespace wolf
