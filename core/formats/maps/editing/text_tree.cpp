#include "core/formats/maps/editing/text_tree.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/json/json_tree.h"

#include <QXmlStreamReader>

namespace wolf {
namespace {

using Shape = TextNode::Shape;

class TextTreeParser {
public:
    explicit TextTreeParser(const QString& text) : m_text(text) {}

    TextTree parse() {
        const bool isXml = QStringView(m_text).trimmed().startsWith('<');
        QString lead = isXml ? takeXmlText() : takeSpaces();
        TextTree tree{isXml ? element(0) : value(0)};
        tree.root.lead = std::move(lead);
        tree.rest = m_text.mid(m_at);
        return tree;
    }

private:
    [[noreturn]] void refuse() const {
        throw Failure("this text cannot be edited safely; save the file again in Tiled",
                      static_cast<int>(QStringView(m_text).left(m_at).count('\n') + 1));
    }

    QChar next() const {
        if (m_at >= m_text.size())
            refuse();
        return m_text[m_at];
    }

    bool comes(QStringView start) const { return QStringView(m_text).sliced(m_at).startsWith(start); }

    qsizetype placeOf(QStringView mark, qsizetype from) const {
        const qsizetype place = m_text.indexOf(mark, from);
        if (place < 0)
            refuse();
        return place;
    }

    QString takeUpTo(qsizetype end) {
        const qsizetype begin = std::exchange(m_at, end);
        return m_text.mid(begin, end - begin);
    }

    QString takeSpaces() {
        qsizetype end = m_at;
        while (end < m_text.size() && m_text[end].isSpace())
            ++end;
        return takeUpTo(end);
    }

    QString takeWord() {
        qsizetype end = m_at;
        while (end < m_text.size() && !m_text[end].isSpace() && !QStringView(u"<>/=,:[]{}\"'").contains(m_text[end]))
            ++end;
        if (end == m_at)
            refuse();
        return takeUpTo(end);
    }

    /// An XML name may have a prefix.
    QString takeName() {
        QString name = takeWord();
        return next() == ':' ? name + takeUpTo(m_at + 1) + takeWord() : name;
    }

    /// A sign with the spaces around it.
    QString takeSign(QChar sign) {
        QString text = takeSpaces();
        if (next() != sign)
            refuse();
        text += takeUpTo(m_at + 1);
        return text + takeSpaces();
    }

    void count(int depth) {
        if (depth > limits::nesting + 1 || ++m_nodes > limits::mapValues)
            refuse();
    }

    /// All up to the next start tag or end tag.
    QString takeXmlText() {
        for (qsizetype end = m_at;;) {
            end = placeOf(u"<", end);
            const QStringView rest = QStringView(m_text).sliced(end);
            if (rest.startsWith(u"<!--"))
                end = placeOf(u"-->", end);
            else if (rest.startsWith(u"<![CDATA["))
                end = placeOf(u"]]>", end);
            else if (rest.startsWith(u"<!") || rest.startsWith(u"<?"))
                end = placeOf(u">", end);
            else
                return takeUpTo(end);
        }
    }

    TextNode attribute(QString lead) {
        count(0);
        TextNode node{.name = takeName(), .lead = std::move(lead)};
        node.head = node.name + takeSign('=');
        if (next() != '"' && next() != '\'')
            refuse();
        node.raw = takeUpTo(placeOf(next() == '"' ? u"\"" : u"'", m_at + 1) + 1);
        return node;
    }

    TextNode element(int depth) {
        count(depth);
        ++m_at;
        TextNode node{.shape = Shape::Element, .name = takeName()};
        for (node.trail = takeSpaces(); next() != '>' && !comes(u"/>"); node.trail = takeSpaces())
            node.attributes.push_back(attribute(node.trail));
        if (takeUpTo(placeOf(u">", m_at) + 1) == u"/>")
            return node;
        for (node.tail = takeXmlText(); !comes(u"</"); node.tail = takeXmlText()) {
            if (comes(u"<tile") && (node.name == u"data" || node.name == u"chunk")) {
                node.tail += takeUpTo(placeOf(QString("</" + node.name), m_at));
                break;
            }
            node.children.push_back(element(depth + 1));
            node.children.back().lead = node.tail;
        }
        node.closing = takeUpTo(placeOf(u">", m_at) + 1);
        return node;
    }

    QString takeJsonString() {
        qsizetype end = m_at + 1;
        while (end < m_text.size() && m_text[end] != '"')
            end += m_text[end] == '\\' ? 2 : 1;
        if (next() != '"' || end >= m_text.size())
            refuse();
        return takeUpTo(end + 1);
    }

    /// Where the array that starts here ends, if it holds numbers and nothing else; otherwise 0.
    qsizetype endOfNumbers() const {
        bool hasDigit = false;
        const char16_t* text = QStringView(m_text).utf16();
        for (qsizetype at = m_at + 1, size = m_text.size(); at < size; ++at) {
            const char16_t letter = text[at];
            if (letter >= '0' && letter <= '9')
                hasDigit = true;
            else if (letter == ']')
                return hasDigit ? at + 1 : 0;
            else if (letter == '"' || letter == '[' || letter == '{')
                break;
        }
        return 0;
    }

    TextNode member(int depth) {
        const TextNode key{.raw = takeJsonString()};
        const QString head = key.raw + takeSign(':');
        TextNode node = value(depth);
        node.name = plainText(key, false);
        node.head = head;
        return node;
    }

    TextNode value(int depth) {
        count(depth);
        if (const qsizetype end = next() == '[' ? endOfNumbers() : 0; end > 0)
            return {.raw = takeUpTo(end)};
        if (next() != '{' && next() != '[')
            return {.raw = next() == '"' ? takeJsonString() : takeWord()};
        const bool isObject = takeUpTo(m_at + 1) == u"{";
        const QChar end = isObject ? '}' : ']';
        TextNode node{.shape = isObject ? Shape::Object : Shape::Array, .tail = takeSpaces()};
        while (next() != end) {
            if (!node.children.empty()) {
                if (takeUpTo(m_at + 1) != u",")
                    refuse();
                node.children.back().trail = std::exchange(node.tail, takeSpaces());
            }
            node.children.push_back(isObject ? member(depth + 1) : value(depth + 1));
            node.children.back().lead = std::exchange(node.tail, takeSpaces());
        }
        ++m_at;
        return node;
    }

    const QString& m_text;
    qsizetype m_at = 0;
    int m_nodes = 0;
};

void appendTextOf(const TextNode& node, QString& text) {
    text += node.lead;
    text += node.head;
    if (node.shape == Shape::Scalar) {
        text += node.raw;
    } else if (node.shape == Shape::Element) {
        text += '<' + node.name;
        for (const TextNode& attribute : node.attributes)
            appendTextOf(attribute, text);
        text += node.trail + (node.closing.isEmpty() ? "/>" : ">");
        for (const TextNode& child : node.children)
            appendTextOf(child, text);
        text += node.tail;
        text += node.closing;
    } else {
        text += node.shape == Shape::Object ? '{' : '[';
        for (const TextNode& child : node.children) {
            appendTextOf(child, text);
            if (&child != &node.children.back())
                text += child.trail + ',';
        }
        text += node.tail + (node.shape == Shape::Object ? '}' : ']');
    }
}

} // namespace

TextTree parseTextTree(const QString& text) {
    return TextTreeParser(text).parse();
}

QString textOfTree(const TextTree& tree) {
    QString text;
    appendTextOf(tree.root, text);
    text += tree.rest;
    return text;
}

QString plainText(const TextNode& scalar, bool isXml) {
    const QString& raw = scalar.raw;
    if (!isXml && !raw.startsWith('"'))
        return raw;
    if (!raw.contains(isXml ? '&' : '\\'))
        return raw.mid(1, raw.size() - 2);
    if (!isXml)
        return parseJson(raw).string;
    QXmlStreamReader xml("<a b=" + raw + "/>");
    xml.readNextStartElement();
    return xml.attributes().value(QLatin1String("b")).toString();
}

} // namespace wolf
