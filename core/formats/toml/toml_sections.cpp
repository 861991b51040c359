#include "core/formats/toml/toml_sections.h"

#include "core/base/file_memo.h"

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

} // namespace

std::shared_ptr<const SectionedToml> sectionedToml(const QByteArray& bytes) {
    // One edit asks several times, about the file before it and after it.
    static FileMemo<SectionedToml> memo(4);
    return memo.get({}, {bytes}, [&bytes] {
        const TextFile file = decodeText(bytes);
        return SectionedToml{file, tomlSections(file.text)};
    });
}

QStringView SectionedToml::textOf(const TomlSection& section) const {
    return QStringView(text).mid(section.span.begin, section.span.end - section.span.begin);
}

TextSpan surroundingsOf(const SectionedToml& toml, const QString& table) {
    const QStringView text = toml.text;
    const std::vector<TomlSection>& sections = toml.sections;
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
