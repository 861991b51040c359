#include "core/formats/json/json_tree.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wolf {
namespace {

using Json = nlohmann::json;
using Type = JsonNode::Type;

[[noreturn]] void refuse(const QString& message, JsonSpan at) {
    throw Failure(error(Code::InvalidJson, {{}, at.line, at.column}, message));
}

/// Follows the parser token by token, because nlohmann/json tells the place of errors only.
class Cursor {
public:
    explicit Cursor(QStringView text) : m_text(text) {}

    /// The next key, scalar or bracket, which the parser has accepted.
    JsonSpan nextToken() {
        while (isSeparator(at(m_place.begin)))
            moveTo(m_place.begin + 1);
        JsonSpan token = m_place;
        token.end = token.begin + 1;
        if (at(token.begin) == '"') {
            while (at(token.end) != '"')
                token.end += at(token.end) == '\\' ? 2 : 1;
            ++token.end;
        } else if (isWord(at(token.begin))) {
            while (isWord(at(token.end)))
                ++token.end;
        }
        moveTo(token.end);
        return token;
    }

    /// Moves forward only.
    JsonSpan moveTo(qsizetype offset) {
        for (; m_place.begin < std::min(offset, m_text.size()); ++m_place.begin) {
            const QChar passed = at(m_place.begin);
            const bool endsLine = passed == '\n' || (passed == '\r' && at(m_place.begin + 1) != '\n');
            m_place.line += endsLine;
            m_place.column = endsLine ? 1 : m_place.column + !passed.isLowSurrogate();
        }
        return m_place;
    }

private:
    static bool isSeparator(QChar c) { return QStringView(u" \t\r\n,:\uFEFF").contains(c); }
    static bool isWord(QChar c) { return c.isLetterOrNumber() || c == '-' || c == '+' || c == '.'; }
    QChar at(int offset) const { return offset < m_text.size() ? m_text[offset] : QChar(); }

    QStringView m_text;
    JsonSpan m_place{0, 0, 1, 1};
};

QString toQString(const std::string& text) {
    // The space keeps a leading U+FEFF from being taken for a byte order mark.
    return text.starts_with("\xEF\xBB\xBF") ? QString::fromStdString(' ' + text).mid(1) : QString::fromStdString(text);
}

/// The usual slips, which the parser's own words don't explain.
QString knownCause(QStringView before, QChar found) {
    if (found == ']' || found == '}') {
        if (before.trimmed().endsWith(','))
            return QString("remove the comma before this \"") + found + '"';
    }
    if (found == '/' || found == '#')
        return "JSON has no comments; remove this one";
    if (found == '\'' || found == QChar(0x201C) || found == QChar(0x201D))
        return "use straight double quotes (\") here";
    if (found == QChar(0xA0))
        return "replace the no-break space with an ordinary one";
    return {};
}

class TreeBuilder : public nlohmann::json_sax<Json> {
public:
    TreeBuilder(const QString& text, const QByteArray& utf8, bool isLarge)
        : m_text(text), m_utf8(utf8), m_cursor(text), m_isLarge(isLarge) {}

    JsonNode takeRoot() { return std::move(m_root); }

    bool null() override { return add({.type = Type::Null}); }
    bool boolean(bool value) override { return add({.type = Type::Boolean, .boolean = value}); }
    bool number_integer(number_integer_t value) override {
        return pack(static_cast<double>(value)) ||
               add({.type = Type::Integer, .integer = value, .real = static_cast<double>(value)});
    }
    bool number_unsigned(number_unsigned_t value) override {
        return value > INT64_MAX ? number_float(static_cast<double>(value), {})
                                 : number_integer(static_cast<number_integer_t>(value));
    }
    bool number_float(number_float_t value, const string_t&) override {
        return pack(value) || add({.type = Type::Real, .real = value});
    }
    bool string(string_t& value) override { return add({.type = Type::String, .string = toQString(value)}); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Type::Object); }
    bool start_array(std::size_t) override { return open(Type::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        m_key = toQString(name);
        m_keySpan = m_cursor.nextToken();
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string&, const Json::exception& fault) override {
        qsizetype byte = static_cast<qsizetype>(bytesRead) - 1;
        if (byte >= m_utf8.size()) {
            refuse(m_text.trimmed().isEmpty() ? "the file is empty; save it again"
                                              : "the JSON is cut short; close every quote and bracket",
                   Cursor(m_text).moveTo(m_text.size()));
        }
        while (byte > 0 && (m_utf8[byte] & 0xC0) == 0x80)
            --byte;
        const qsizetype offset = QString::fromUtf8(' ' + m_utf8.left(byte)).size() - 1;
        QString reason = knownCause(QStringView(m_text).left(offset), m_text[offset]);
        if (reason.isEmpty()) {
            // Drops the exception's name, its own idea of the place, and a quotation that may be megabytes long.
            const QString words = QString::fromUtf8(fault.what());
            reason = words.contains(" - ") ? words.section(" - ", 1).section("; last read", 0, 0)
                                           : "the number is too large";
            reason = "this is not valid JSON (" + reason + "); check the quotes, commas and brackets";
        }
        refuse(reason, Cursor(m_text).moveTo(offset));
    }

private:
    bool pack(double number) {
        if (!m_isLarge || m_open.empty() || m_open.back()->type != Type::Array || !m_open.back()->children.empty())
            return false;
        m_cursor.nextToken();
        m_open.back()->numbers.push_back(number);
        return true;
    }

    void count(JsonSpan at) {
        const int most = m_isLarge ? limits::mapValues : limits::jsonValues;
        if (++m_values > most)
            refuse(QString("a JSON file may hold at most %1 values; split it").arg(most), at);
    }

    /// For an array that turns out to hold more than numbers.
    void unpack(JsonNode& array) {
        for (const double number : std::exchange(array.numbers, {})) {
            count(array.span);
            array.children.push_back({.type = Type::Real, .span = array.span, .real = number});
        }
    }

    JsonNode& place(JsonNode node) {
        if (!m_open.empty())
            unpack(*m_open.back());
        node.key = std::exchange(m_key, {});
        node.keySpan = std::exchange(m_keySpan, {});
        node.span = m_cursor.nextToken();
        count(node.span);
        return m_open.empty() ? m_root = std::move(node) : m_open.back()->children.emplace_back(std::move(node));
    }

    bool add(JsonNode node) {
        place(std::move(node));
        return true;
    }

    bool open(Type type) {
        m_open.push_back(&place({.type = type}));
        if (std::ssize(m_open) > limits::nesting) {
            refuse(QString("values may be nested at most %1 deep; flatten this one").arg(limits::nesting),
                   m_open.back()->span);
        }
        return true;
    }

    bool close() {
        m_open.back()->span.end = m_cursor.nextToken().end;
        m_open.pop_back();
        return true;
    }

    const QString& m_text;
    const QByteArray& m_utf8;
    Cursor m_cursor;
    bool m_isLarge;
    JsonNode m_root;
    std::vector<JsonNode*> m_open;
    QString m_key;
    JsonSpan m_keySpan;
    int m_values = 0;
};

JsonNode treeOfJson(const QString& text, bool isLarge) {
    // The parser would take a zero byte for the end of the file.
    if (const qsizetype zero = text.indexOf(QChar(0)); zero >= 0)
        refuse("the text holds a zero byte; save the file again as UTF-8", Cursor(text).moveTo(zero));
    const QByteArray utf8 = text.toUtf8();
    TreeBuilder builder(text, utf8, isLarge);
    Json::sax_parse(utf8.begin(), utf8.end(), &builder);
    return builder.takeRoot();
}

} // namespace

const JsonNode* JsonNode::find(const QString& name) const {
    const auto found = std::ranges::find(children.rbegin(), children.rend(), name, &JsonNode::key);
    return type != Type::Object || found == children.rend() ? nullptr : &*found;
}

JsonNode parseJson(const QString& text) {
    return treeOfJson(text, false);
}

JsonNode parseLargeJson(const QString& text) {
    return treeOfJson(text, true);
}

} // namespace wolf
