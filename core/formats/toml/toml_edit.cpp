#include "core/formats/toml/toml_edit.h"

#include "core/base/failure.h"
#include "core/formats/toml/toml_sections.h"

#include <algorithm>

namespace wolf {
namespace {

QString pairText(const QString& key, const QString& value) {
    return tomlKey(key) + " = " + value;
}

bool isSpelled(TextSpan span) {
    return span.end > span.begin;
}

} // namespace

QString tomlString(const QString& text) {
    QString quoted = "\"";
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            quoted += '\\' + QString(character);
        else if (character == '\n')
            quoted += "\\n";
        else if (character.category() == QChar::Other_Control)
            quoted += "\\u" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0');
        else
            quoted += character;
    }
    return quoted + '"';
}

QString tomlKey(const QString& key) {
    const auto isBare = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == '_' || c == '-'); };
    return !key.isEmpty() && std::ranges::all_of(key, isBare) ? key : tomlString(key);
}

QString tomlIntegers(const std::vector<int>& numbers) {
    QStringList spelled;
    for (const int number : numbers)
        spelled << QString::number(number);
    return '[' + spelled.join(", ") + ']';
}

TomlEditor::TomlEditor(const QByteArray& bytes, const QString& onlyTable) {
    const auto sectioned = onlyTable.isEmpty() ? nullptr : sectionedToml(bytes);
    m_file = sectioned ? TextFile{sectioned->text, sectioned->encoding} : decodeText(bytes);
    QString& text = m_file.text;
    const qsizetype firstBreak = text.indexOf('\n');
    m_lineEnd = firstBreak > 0 && text[firstBreak - 1] == '\r' ? "\r\n" : "\n";
    if (sectioned) {
        const TextSpan span = surroundingsOf(*sectioned, onlyTable);
        m_textBefore = text.left(span.begin);
        m_textAfter = text.mid(span.end);
        text = textOf(span);
    }
    m_root = parseToml(text);
    m_lacksLastLineEnd = !text.isEmpty() && !text.endsWith('\n');
    if (m_lacksLastLineEnd)
        text += m_lineEnd;
    m_items = outlineToml(text);
    for (int index = 0; index < std::ssize(m_items); ++index) {
        const TomlPath& path = m_items[index].path;
        for (qsizetype length = 1; length <= path.size(); ++length)
            m_under[path.first(length)].push_back(index);
    }
}

const std::vector<int>& TomlEditor::itemsUnder(const TomlPath& path) const {
    static const std::vector<int> none;
    const auto found = m_under.find(path);
    return found == m_under.end() ? none : found->second;
}

const TomlItem* TomlEditor::valueAt(const TomlPath& path) const {
    const std::vector<int>& under = itemsUnder(path);
    const TomlItem* first = under.empty() ? nullptr : &m_items[under.front()];
    return first && first->path == path && first->kind != TomlItem::Kind::Header ? first : nullptr;
}

QString TomlEditor::textOf(TextSpan span) const {
    return m_file.text.mid(span.begin, span.end - span.begin);
}

TextSpan TomlEditor::linesOf(TextSpan span) const {
    return {span.begin == 0 ? 0 : m_file.text.lastIndexOf('\n', span.begin - 1) + 1,
            m_file.text.indexOf('\n', span.end) + 1};
}

QString TomlEditor::indentOf(const TomlItem& item) const {
    const QString before = textOf({linesOf(item.whole).begin, item.whole.begin});
    return before.trimmed().isEmpty() ? before : QString();
}

QString TomlEditor::tableText(const QString& header, const TomlEntries& entries) const {
    QString text = header + m_lineEnd;
    for (const auto& [key, value] : entries)
        text += pairText(key, value) + m_lineEnd;
    return text;
}

void TomlEditor::set(const TomlPath& path, const QString& value) {
    if (const TomlItem* item = valueAt(path)) {
        m_splices.push_back({item->value, value});
        return;
    }
    remove(path);
    const TomlPath table = path.first(path.size() - 1);
    m_grown.insert(table);
    if (!addToExisting(table, pairText(path.last(), value))) {
        const auto [position, isNew] = m_newTablePositions.try_emplace(table, m_newTables.size());
        if (isNew)
            m_newTables.push_back({table, {}});
        m_newTables[position->second].second.emplace_back(path.last(), value);
    }
}

bool TomlEditor::addToExisting(const TomlPath& table, const QString& pair) {
    if (table.isEmpty()) {
        m_splices.push_back({{}, pair + m_lineEnd});
        return true;
    }
    if (const TomlItem* braces = valueAt(table)) {
        if (m_file.text[braces->value.begin] != '{')
            throw Failure(error(Code::InvalidValue, {}, '"' + table.last() + "\" is not a table; remove that line"));
        m_containerEdits[itemsUnder(table).front()] << pair;
        return true;
    }
    // The new key goes after the last one that is spelled from this table or from above it.
    const TomlItem* last = nullptr;
    for (const int index : itemsUnder(table)) {
        const TomlItem& item = m_items[index];
        if (item.kind == TomlItem::Kind::Header ? item.path == table : isSpelled(item.keys[table.size()]))
            last = &item;
    }
    if (!last)
        return false;
    const QString prefix =
        last->kind == TomlItem::Kind::Pair ? textOf({last->whole.begin, last->keys[table.size()].begin}) : QString();
    if (last->container >= 0) {
        m_containerEdits[last->container] << prefix + pair;
    } else {
        const qsizetype at = linesOf(last->whole).end;
        m_splices.push_back({{at, at}, indentOf(*last) + prefix + pair + m_lineEnd});
    }
    return true;
}

void TomlEditor::setIntegers(const TomlPath& path, const std::vector<int>& numbers) {
    const TomlItem* array = valueAt(path);
    if (!array || m_file.text[array->value.begin] != '[' || array->children.size() != numbers.size()) {
        set(path, tomlIntegers(numbers));
        return;
    }
    for (std::size_t position = 0; position < numbers.size(); ++position) {
        const TextSpan span = m_items[array->children[position]].value;
        bool isNumber = false;
        if (textOf(span).toInt(&isNumber, 0) != numbers[position] || !isNumber)
            m_splices.push_back({span, QString::number(numbers[position])});
    }
}

void TomlEditor::remove(const TomlPath& path) {
    for (const int index : itemsUnder(path)) {
        m_removed.insert(index);
        if (m_items[index].container >= 0)
            m_containerEdits.try_emplace(m_items[index].container);
    }
}

void TomlEditor::removeIfEmpty(const TomlPath& table) {
    const auto isDispensable = [&](int index) {
        const TomlItem& item = m_items[index];
        if (item.path != table)
            return m_removed.contains(index);
        const TextSpan line = linesOf(item.whole);
        const qsizetype above = std::max<qsizetype>(line.begin - 1, 0);
        return !textOf({item.whole.end, line.end}).contains('#') &&
               !textOf(linesOf({above, above})).trimmed().startsWith('#');
    };
    if (!m_grown.contains(table) && std::ranges::all_of(itemsUnder(table), isDispensable))
        remove(table);
}

void TomlEditor::rename(const TomlPath& path, const QString& key) {
    for (const int index : itemsUnder(path)) {
        if (const TextSpan span = m_items[index].keys[path.size() - 1]; isSpelled(span))
            m_splices.push_back({span, tomlKey(key)});
    }
}

void TomlEditor::addTable(const TomlPath& table) {
    if (!contains(table) && m_newTablePositions.try_emplace(table, m_newTables.size()).second)
        m_newTables.push_back({table, {}});
}

void TomlEditor::addElement(const TomlPath& array, const TomlEntries& entries, std::optional<std::size_t> after) {
    if (const TomlItem* brackets = valueAt(array)) {
        if (m_file.text[brackets->value.begin] != '[')
            throw Failure(
                error(Code::InvalidValue, {}, '"' + array.last() + "\" is not a list of tables; remove that line"));
        QStringList pairs;
        for (const auto& [key, value] : entries)
            pairs << pairText(key, value);
        m_containerEdits[itemsUnder(array).front()] << "{ " + pairs.join(", ") + " }";
        return;
    }
    const std::vector<int>& before = itemsUnder(after ? array + TomlPath{tomlElement(*after)} : array);
    qsizetype at = before.empty() ? m_file.text.size() : 0;
    for (const int index : before)
        at = std::max(at, linesOf(m_items[index].whole).end);
    TomlPath keys = array;
    std::ranges::transform(keys, keys.begin(), tomlKey);
    m_newElements.push_back({{at, at}, m_lineEnd + tableText("[[" + keys.join('.') + "]]", entries)});
}

void TomlEditor::removeLines(const TomlItem& item, TextSpan span, Splices& splices) const {
    TextSpan lines = linesOf(span);
    if (!textOf({lines.begin, span.begin}).trimmed().isEmpty() || !textOf({span.end, lines.end}).trimmed().isEmpty()) {
        while (m_file.text[span.end] == ' ')
            ++span.end;
        splices.push_back({span, {}});
        return;
    }
    if (item.kind == TomlItem::Kind::Header && lines.begin > 0) {
        const TextSpan above = linesOf({lines.begin - 1, lines.begin - 1});
        if (textOf(above).trimmed().isEmpty())
            lines.begin = above.begin;
    }
    splices.push_back({lines, {}});
}

void TomlEditor::editBraces(const TomlItem& table, const QStringList& added, Splices& splices) const {
    const TomlItem* lastKept = nullptr;
    qsizetype gap = -1; // where a run of removed keys starts
    for (const int index : table.children) {
        const TomlItem& child = m_items[index];
        if (m_removed.contains(index)) {
            gap = gap < 0 ? child.whole.begin : gap;
            continue;
        }
        if (gap >= 0)
            splices.push_back({{gap, child.whole.begin}, {}});
        gap = -1;
        lastKept = &child;
    }
    if (lastKept) {
        const TextSpan tail{lastKept->whole.end, m_items[table.children.back()].whole.end};
        splices.push_back({tail, added.isEmpty() ? QString() : ", " + added.join(", ")});
    } else {
        splices.push_back({table.value, added.isEmpty() ? "{}" : "{ " + added.join(", ") + " }"});
    }
}

void TomlEditor::editBrackets(const TomlItem& array, const QStringList& added, Splices& splices) const {
    for (const int index : array.children) {
        const TomlItem& child = m_items[index];
        if (m_removed.contains(index)) {
            const bool commaIsNext = child.comma == child.whole.end;
            removeLines(child, {child.whole.begin, child.whole.end + (commaIsNext ? 1 : 0)}, splices);
            if (child.comma > child.whole.end)
                splices.push_back({{child.comma, child.comma + 1}, {}});
        } else if (child.comma < 0 && !added.isEmpty()) {
            splices.push_back({{child.whole.end, child.whole.end}, ","});
        }
    }
    const qsizetype close = array.value.end - 1;
    const qsizetype closeLine = linesOf({close, close}).begin;
    const bool onePerLine = textOf({closeLine, close}).trimmed().isEmpty();
    const QString indent = array.children.empty() ? "    " : indentOf(m_items[array.children.back()]);
    for (const QString& element : added) {
        if (onePerLine)
            splices.push_back({{closeLine, closeLine}, indent + element + ',' + m_lineEnd});
        else
            splices.push_back({{close, close}, ' ' + element + ','});
    }
}

QString TomlEditor::spliced(Splices splices) const {
    // An insertion sorts before a replacement that starts at the same place.
    std::ranges::stable_sort(splices, {},
                             [](const Splice& splice) { return std::pair(splice.span.begin, isSpelled(splice.span)); });
    QString text;
    qsizetype done = 0;
    for (const Splice& splice : splices) {
        if (splice.span.begin >= done)
            text += textOf({done, splice.span.begin}) + splice.text;
        done = std::max(done, splice.span.end);
    }
    return text + m_file.text.mid(done);
}

QByteArray TomlEditor::finish() const {
    Splices splices = m_splices;
    for (const int index : m_removed) {
        if (m_items[index].container < 0)
            removeLines(m_items[index], m_items[index].whole, splices);
    }
    for (const auto& [index, added] : m_containerEdits) {
        if (m_removed.contains(index))
            continue;
        if (m_file.text[m_items[index].value.begin] == '{')
            editBraces(m_items[index], added, splices);
        else
            editBrackets(m_items[index], added, splices);
    }
    splices.insert(splices.end(), m_newElements.begin(), m_newElements.end());

    QString text = spliced(std::move(splices));
    for (auto [table, entries] : m_newTables) {
        std::ranges::transform(table, table.begin(), tomlKey);
        text += (text.isEmpty() ? QString() : m_lineEnd) + tableText('[' + table.join('.') + ']', entries);
    }
    if (m_lacksLastLineEnd && text.endsWith('\n'))
        text.chop(text.endsWith("\r\n") ? 2 : 1);

    try {
        parseToml(text);
    } catch (const Failure& failure) {
        throw Failure(error(Code::InvalidToml, {}, "this edit would break the file: " + failure.diagnostic().message));
    }
    return encodeText({m_textBefore + text + m_textAfter, m_file.encoding});
}

} // namespace wolf
