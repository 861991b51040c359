#include "core/formats/toml/toml_sections.h"

#include "core/base/text.h"

#include <algorithm>

namespace wolf {
namespace {

QString firstKeyAt(QStringView text, qsizetype begin) {
    while (begin < text.size() && (text[begin] == '[' || text[begin].isSpace()))
        ++begin;
    const QStringView rest = text.mid(begin);
    if (rest.startsWith('"') || rest.startsWith('\''))
        return unquotedTomlKey(rest.left(endOfTomlString(rest, 0)));
    const auto ends = [](QChar c) { return c == '.' || c == '=' || c == ']' || c.isSpace(); };
    return rest.left(std::ranges::find_if(rest, ends) - rest.begin()).toString();
}

qsizetype endOfLine(QStringView text, qsizetype at) {
    const qsizetype end = text.indexOf('\n', at);
    return end < 0 ? text.size() : end;
}

/// Returns the position after the line end of the header or `key = value` that starts at `at`.
qsizetype endOfStatement(QStringView text, qsizetype at) {
    for (int depth = 0; at < text.size();) {
        const char16_t c = text[at].unicode();
        if (c == '\n' && depth <= 0)
            return at + 1;
        depth += (c == '[' || c == '{') - (c == ']' || c == '}');
        at = c == '"' || c == '\'' ? endOfTomlString(text, at) : c == '#' ? endOfLine(text, at) : at + 1;
    }
    return text.size();
}

} // namespace

std::vector<TomlSection> tomlSections(QStringView text) {
    std::vector<TomlSection> sections;
    bool underHeader = false;
    int line = 1;
    for (qsizetype begin = 0, end = 0; begin < text.size(); begin = end) {
        end = endOfStatement(text, begin);
        const QStringView lines = text.mid(begin, end - begin);
        if (const QStringView statement = lines.trimmed(); !statement.isEmpty() && statement.front() != '#') {
            underHeader = underHeader || statement.front() == '[';
            if (statement.front() == '[' || !underHeader)
                sections.push_back({firstKeyAt(text, begin), {begin, end}, line});
            sections.back().span.end = end;
        }
        line += static_cast<int>(lines.count('\n'));
    }
    return sections;
}

SectionedToml::SectionedToml(const QByteArray& bytes) : text(decodeText(bytes).text), sections(tomlSections(text)) {}

QStringView SectionedToml::textOf(const TomlSection& section) const {
    return QStringView(text).mid(section.span.begin, section.span.end - section.span.begin);
}

TextSpan surroundingsOf(QStringView text, const QString& table) {
    const std::vector<TomlSection> sections = tomlSections(text);
    const auto first = std::ranges::find(sections, table, &TomlSection::key);
    const auto isOwn = [&](const TomlSection& section) { return section.key == table; };
    const auto after = std::find_if_not(first, sections.end(), isOwn);
    const bool isHeaded = first == sections.end() || text.mid(first->span.begin).trimmed().startsWith('[');
    if (!isHeaded || std::any_of(after, sections.end(), isOwn))
        return {0, text.size()};
    return {first == sections.begin() ? 0 : (first - 1)->span.begin,
            first == sections.end() ? text.size() : (after - 1)->span.end};
}

} // namespace wolf
