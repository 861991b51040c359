#include "core/settings/box_setting.h"

#include "core/base/limits.h"
#include "core/settings/named_items.h"
#include "core/settings/setting_spellings.h"

namespace wolf::spelling {
namespace {

std::optional<Rect> boxAreaOf(const std::vector<std::int64_t>& numbers) {
    const auto isNear = [](std::int64_t number) { return number >= -farthestBoxSide && number <= farthestBoxSide; };
    if (numbers.size() != 4 || !std::ranges::all_of(numbers, isNear) || numbers[2] < 1 || numbers[3] < 1)
        return std::nullopt;
    const auto at = [&](int place) { return static_cast<int>(numbers[place]); };
    return Rect{at(0), at(1), at(2), at(3)};
}

std::optional<Rect> boxAreaIn(const TomlNode& node) {
    std::vector<std::int64_t> numbers(node.children.size());
    std::ranges::transform(node.children, numbers.begin(), [](const TomlNode& item) {
        return item.type == TomlNode::Type::Integer ? item.integer : std::numeric_limits<std::int64_t>::max();
    });
    return node.type == TomlNode::Type::Array ? boxAreaOf(numbers) : std::nullopt;
}

std::optional<BoxSetting> boxOfWord(const QString& name, const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word != u"auto" && word != u"slice")
        return std::nullopt;
    return BoxSetting{name, word == u"auto" ? BoxSetting::Kind::Auto : BoxSetting::Kind::Slice};
}

std::optional<BoxSetting> boxIn(const TomlNode& node) {
    if (const std::optional<Rect> area = boxAreaIn(node))
        return BoxSetting{node.key, BoxSetting::Kind::Fixed, *area};
    if (node.type != TomlNode::Type::Table)
        return boxOfWord(node.key, node.string);
    BoxSetting box{node.key, BoxSetting::Kind::ByFrame};
    for (const TomlNode& frame : node.children) {
        bool isNumber = false;
        const int number = frame.key.toInt(&isNumber);
        const std::optional<Rect> area = boxAreaIn(frame);
        if (!isNumber || number < 0 || !area)
            return std::nullopt;
        box.byFrame[number] = *area;
    }
    return box;
}

void readBoxes(TomlFields& fields, AssetSettings& settings) {
    const TomlNode* table = fields.node("boxes");
    if (!table)
        return;
    if (table->type != TomlNode::Type::Table || std::ssize(table->children) > mostNames)
        return fields.reject("boxes",
                             QString("\"boxes\" must be a table of up to %1 names, as in [hero.boxes]").arg(mostNames));
    for (const TomlNode& node : table->children) {
        if (const std::optional<BoxSetting> box = boxIn(node); box && !node.key.isEmpty()) {
            settings.boxes.push_back(*box);
        } else {
            fields.add(error(Code::InvalidValue, {fields.locationOf("boxes").file, node.begin.line, node.begin.column},
                             R"(a box must be "auto", "slice", [x, y, w, h] with a width and a height, or such )"
                             "rectangles by frame, as in { 9 = [20, 8, 12, 6] }"));
        }
    }
}

QString boxToml(const BoxSetting& box) {
    const auto spelled = [](Rect area) { return tomlIntegers({area.x, area.y, area.width, area.height}); };
    if (box.kind == BoxSetting::Kind::Fixed)
        return spelled(box.fixed);
    if (box.kind != BoxSetting::Kind::ByFrame)
        return tomlString(box.kind == BoxSetting::Kind::Auto ? "auto" : "slice");
    QStringList frames;
    for (const auto& [frame, area] : box.byFrame)
        frames << QString::number(frame) + " = " + spelled(area);
    return frames.isEmpty() ? "{}" : "{ " + frames.join(", ") + " }";
}

QString boxesText(const AssetSettings& settings) {
    QStringList texts;
    for (const BoxSetting& box : settings.boxes)
        texts << box.name + ": " +
                     (box.kind == BoxSetting::Kind::ByFrame ? "by frame"
                                                            : boxToml(box).remove('"').remove('[').remove(']'));
    return texts.join("; ");
}

std::optional<BoxSetting> parseBox(const QString& name, const QString& text, const std::vector<BoxSetting>& known) {
    const auto old = std::ranges::find(known, name, &BoxSetting::name);
    if (text.trimmed() == u"by frame" && old != known.end())
        return *old;
    std::vector<std::int64_t> numbers;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        numbers.push_back(word.toInt(&isNumber));
        if (!isNumber)
            return boxOfWord(name, text);
    }
    const std::optional<Rect> area = boxAreaOf(numbers);
    return area ? std::optional(BoxSetting{name, BoxSetting::Kind::Fixed, *area}) : std::nullopt;
}

bool parseBoxes(AssetSettings& settings, const QString& text) {
    std::vector<BoxSetting> boxes;
    for (const QString& part : text.trimmed().split(';', Qt::SkipEmptyParts)) {
        const auto box = parseBox(part.section(':', 0, -2).trimmed(), part.section(':', -1), settings.boxes);
        if (!box || box->name.isEmpty())
            return false;
        layOverByName(boxes, {*box});
    }
    settings.boxes = boxes;
    return true;
}

void writeBoxes(TomlEditor& editor, const QString& table, const SettingsChange& change) {
    const std::vector<BoxSetting> own = notInherited(change.after.boxes, change.inherited.boxes);
    for (const BoxSetting& box : change.before.boxes) {
        if (std::ranges::count(own, box.name, &BoxSetting::name) == 0)
            editor.remove({table, "boxes", box.name});
    }
    for (const BoxSetting& box : notInherited(own, change.before.boxes))
        editor.set({table, "boxes", box.name}, boxToml(box));
    editor.removeIfEmpty({table, "boxes"});
}

} // namespace

Setting boxesSetting(Setting setting) {
    setting.isTable = true;
    setting.read = readBoxes;
    setting.toml = [](const AssetSettings& settings) {
        QStringList pairs;
        for (const BoxSetting& box : settings.boxes)
            pairs << tomlKey(box.name) + " = " + boxToml(box);
        return pairs.join(", ");
    };
    setting.write = writeBoxes;
    setting.copy = [](const AssetSettings& from, AssetSettings& to) { to.boxes = from.boxes; };
    setting.overlay = [](const AssetSettings& from, AssetSettings& to) { layOverByName(to.boxes, from.boxes); };
    setting.text = boxesText;
    setting.parse = parseBoxes;
    return setting;
}

} // namespace wolf::spelling
