#include "core/settings/setting_spellings.h"

#include "core/base/limits.h"
#include "core/model/hex_text.h"

#include <QRegularExpression>

namespace wolf::spelling {
namespace {

std::optional<int> parseNumber(const QString& text, int least, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

/// With commas or spaces between them.
std::optional<std::vector<int>> parseNumbers(QString text, int least, int most) {
    std::vector<int> values;
    for (const QString& part : text.remove('[').remove(']').replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        const std::optional<int> value = parseNumber(part, least, most);
        if (!value || std::ssize(values) == limits::frames)
            return std::nullopt;
        values.push_back(*value);
    }
    return values;
}

QString numbersText(const std::vector<int>& values) {
    return tomlIntegers(values).mid(1).chopped(1);
}

std::optional<Point> parsePoint(const QString& text) {
    const auto values = parseNumbers(text, 0, limits::canvasSide);
    return values && values->size() == 2 ? std::optional(Point{values->front(), values->back()}) : std::nullopt;
}

std::optional<Rect> rectangleOf(const std::optional<std::vector<int>>& values) {
    if (!values || values->size() != 4 || (*values)[2] == 0 || (*values)[3] == 0)
        return std::nullopt;
    return Rect{(*values)[0], (*values)[1], (*values)[2], (*values)[3]};
}

std::optional<Size> readSize(TomlFields& fields, const QString& key) {
    const std::optional<QString> text = fields.string(key);
    const std::optional<Size> size = text ? parseSize(*text) : std::nullopt;
    if (text && !size)
        fields.reject(key, '"' + key + R"(" must be a width and a height, such as "16x24", not ")" + *text + '"');
    return size;
}

} // namespace

bool isWord(TomlFields& fields, const QString& key, const QString& word) {
    const TomlNode* node = fields.node(key);
    return node && node->string.trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

Spelling<bool> onOff() {
    const auto text = [](bool on) { return QString(on ? "true" : "false"); };
    return {&TomlFields::boolean, text, text, [](const QString& typed) { return typed == u"true"; },
            Setting::Control::Switch};
}

Spelling<QString> freeText() {
    const auto same = [](const QString& text) { return text; };
    return {&TomlFields::string, tomlString, same, same};
}

Spelling<QString> listedText(const QString& none) {
    return {&TomlFields::string,
            tomlString,
            [none](const QString& value) { return value.isEmpty() ? none : value; },
            [none](const QString& text) { return text == none ? QString() : text; },
            Setting::Control::Choice,
            {none}};
}

Spelling<int> number(int least, int most) {
    const auto digits = [](int value) { return QString::number(value); };
    return {.read = [=](TomlFields& fields, const QString& key) { return fields.integer(key, least, most); },
            .toml = digits,
            .text = digits,
            .parse = [=](const QString& text) { return parseNumber(text, least, most); },
            .tip = QString(" A whole number from %1 to %2.").arg(least).arg(most)};
}

Spelling<Size> size() {
    return {readSize, [](Size value) { return tomlString(sizeText(value)); }, sizeText, parseSize};
}

Spelling<Point> point() {
    const auto read = [](TomlFields& fields, const QString& key) {
        const auto numbers = fields.integers(key, 2, limits::canvasSide, "[x, y]");
        return numbers ? std::optional(Point{numbers->front(), numbers->back()}) : std::nullopt;
    };
    const auto integers = [](Point value) { return std::vector{value.x, value.y}; };
    return {.read = read,
            .toml = [=](Point value) { return tomlIntegers(integers(value)); },
            .text = [](Point value) { return QString("%1, %2").arg(value.x).arg(value.y); },
            .parse = parsePoint,
            .integers = integers};
}

Spelling<std::vector<int>> numbers(int least, int most) {
    const auto read = [=](TomlFields& fields, const QString& key) -> std::optional<std::vector<int>> {
        const TomlNode* list = fields.node(key);
        if (!list)
            return std::nullopt;
        std::vector<int> values;
        for (const TomlNode& value : list->children) {
            if (value.type == TomlNode::Type::Integer && value.integer >= least && value.integer <= most)
                values.push_back(static_cast<int>(value.integer));
        }
        if (list->type == TomlNode::Type::Array && values.size() == list->children.size() &&
            std::ssize(values) <= limits::frames)
            return values;
        fields.reject(key, QString("\"%1\" must be a list of up to %2 whole numbers from %3 to %4")
                               .arg(key)
                               .arg(limits::frames)
                               .arg(least)
                               .arg(most));
        return std::nullopt;
    };
    return {read, tomlIntegers, numbersText, [=](const QString& text) { return parseNumbers(text, least, most); }};
}

Spelling<Rect> rectangle() {
    const auto read = [](TomlFields& fields, const QString& key) {
        const auto values = fields.integers(key, 4, limits::canvasSide, "[x, y, width, height]");
        if (values && !rectangleOf(values))
            fields.reject(key, '"' + key + "\" must have a width and a height of at least 1");
        return rectangleOf(values);
    };
    const auto integers = [](Rect value) { return std::vector{value.x, value.y, value.width, value.height}; };
    return {.read = read,
            .toml = [=](Rect value) { return tomlIntegers(integers(value)); },
            .text = [=](Rect value) { return numbersText(integers(value)); },
            .parse = [](const QString& text) { return rectangleOf(parseNumbers(text, 0, limits::canvasSide)); },
            .integers = integers};
}

Spelling<Rgb> colour() {
    const auto text = [](Rgb value) { return hexText(value).toUpper(); };
    return {&TomlFields::colour, [=](Rgb value) { return tomlString(text(value)); }, text, parseHex};
}

Spelling<std::optional<PlayStyle>> playStyle() {
    return choice<std::optional<PlayStyle>>({{{}, "Automatic", std::nullopt},
                                             {"loop", "In a loop", PlayStyle::Loop},
                                             {"one_shot", "Once", PlayStyle::OneShot}});
}

Spelling<Pace> pace() {
    const auto all = orNothing(number(1, longestFrameMs), "from the source");
    const auto each = numbers(1, longestFrameMs);
    const auto read = [=](TomlFields& fields, const QString& key) -> std::optional<Pace> {
        const TomlNode* node = fields.node(key);
        if (node && node->type == TomlNode::Type::Array && !node->children.empty())
            return Pace{{}, each.read(fields, key).value_or(std::vector<int>())};
        return Pace{all.read(fields, key).value_or(std::nullopt)};
    };
    const auto parse = [=](const QString& text) -> std::optional<Pace> {
        const std::optional<std::vector<int>> values = each.parse(text);
        if (!values)
            return std::nullopt;
        return values->size() == 1 ? Pace{values->front()} : Pace{{}, *values};
    };
    const auto isList = [](const Pace& value) { return !value.all && !value.each.empty(); };
    return {.read = read,
            .toml = [=](const Pace& value) { return isList(value) ? each.toml(value.each) : all.toml(value.all); },
            .text = [=](const Pace& value) { return isList(value) ? each.text(value.each) : all.text(value.all); },
            .parse = parse,
            .placeholder = all.placeholder,
            .tip = all.tip,
            .integers = [](const Pace& value) { return value.each; }};
}

} // namespace wolf::spelling
