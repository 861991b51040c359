#include "core/settings/mixed_settings.h"

#include "core/base/limits.h"
#include "core/settings/setting_spellings.h"

#include <array>

namespace wolf {
namespace {

using AnchorValue = std::pair<std::optional<Point>, NamedAnchor>;
using SourceValue = std::pair<QString, QStringList>;

enum class TrimValue { None, Even, Tight };

/// In the order of NamedAnchor.
constexpr std::array anchorNames{"centre", "bottom", "top-left", "pivot"};

std::optional<AnchorValue> anchorCalled(const QString& text) {
    const QString name = text.trimmed().toLower().replace('_', '-').replace(' ', '-').replace("center", "centre");
    const auto found = std::ranges::find_if(anchorNames, [&](const char* one) { return name == one; });
    if (found == anchorNames.end())
        return std::nullopt;
    return AnchorValue{{}, static_cast<NamedAnchor>(found - anchorNames.begin())};
}

std::optional<AnchorValue> anchorAt(std::optional<Point> point) {
    return point ? std::optional(AnchorValue{point, {}}) : std::nullopt;
}

QString nameOfAnchor(const AnchorValue& value) {
    return anchorNames[static_cast<std::size_t>(value.second)];
}

std::optional<AnchorValue> readAnchor(TomlFields& fields, const QString& key) {
    const TomlNode* node = fields.node(key);
    if (!node)
        return std::nullopt;
    if (node->type != TomlNode::Type::String)
        return anchorAt(spelling::point().read(fields, key));
    const std::optional<AnchorValue> named = anchorCalled(node->string);
    if (!named) {
        fields.reject(key, R"("anchor" must be [x, y], "centre", "bottom", "top-left" or "pivot", not ")" +
                               node->string + '"' +
                               didYouMean(nearestName(node->string, {anchorNames.begin(), anchorNames.end()})));
    }
    return named;
}

std::optional<SourceValue> readSource(TomlFields& fields, const QString& key) {
    const TomlNode* node = fields.node(key);
    if (!node || node->type != TomlNode::Type::Array) {
        const std::optional<QString> text = fields.string(key);
        return text ? std::optional(SourceValue{*text, {}}) : std::nullopt;
    }
    QStringList names;
    for (const TomlNode& name : node->children)
        names << name.string;
    if (!names.isEmpty() && names.size() <= limits::frames && !names.contains(QString()))
        return SourceValue{{}, names};
    fields.reject(key, QString("a list in \"source\" must hold 1 to %1 names of files, in quotes").arg(limits::frames));
    return std::nullopt;
}

} // namespace

Setting anchorSetting(Setting setting) {
    using namespace spelling;
    const Spelling<Point> at = point();
    return row<AnchorValue>(
        std::move(setting),
        {[](const AssetSettings& from) {
             return anchorAt(from.anchor).value_or(AnchorValue{{}, from.namedAnchor});
         },
         [](AssetSettings& to, const AnchorValue& value) { std::tie(to.anchor, to.namedAnchor) = value; }},
        {.read = readAnchor,
         .toml =
             [=](const AnchorValue& value) {
                 return value.first ? at.toml(*value.first) : tomlString(nameOfAnchor(value));
             },
         .text =
             [=](const AnchorValue& value) {
                 return value.first ? at.text(*value.first) : value == AnchorValue{} ? QString() : nameOfAnchor(value);
             },
         .parse =
             [=](const QString& text) {
                 const std::optional<AnchorValue> named = text.isEmpty() ? AnchorValue{} : anchorCalled(text);
                 return named ? named : anchorAt(at.parse(text));
             },
         .placeholder = "centre",
         .integers =
             [=](const AnchorValue& value) { return value.first ? at.integers(*value.first) : std::vector<int>(); }});
}

Setting sourceSetting(Setting setting) {
    using namespace spelling;
    static const QString separator = " | "; // No file on Windows has it.
    const Spelling<QString> one = listedText("Automatic");
    const auto toml = [](const SourceValue& value) {
        QStringList names;
        for (const QString& name : value.second)
            names << tomlString(name);
        return names.isEmpty() ? tomlString(value.first) : '[' + names.join(", ") + ']';
    };
    return row<SourceValue>(
        std::move(setting),
        {[](const AssetSettings& from) {
             return SourceValue{from.source, from.source.isEmpty() ? from.sourceList : QStringList()};
         },
         [](AssetSettings& to, const SourceValue& value) { std::tie(to.source, to.sourceList) = value; }},
        {readSource, toml,
         [=](const SourceValue& value) {
             return value.second.isEmpty() ? one.text(value.first) : value.second.join(separator);
         },
         [=](const QString& text) {
             return text.contains(separator) ? SourceValue{{}, text.split(separator)}
                                             : SourceValue{*one.parse(text), {}};
         },
         one.control, one.choices});
}

Setting paceSetting(Setting setting) {
    using namespace spelling;
    const auto get = [](const AssetSettings& from) {
        return Pace{from.declared.msPerFrame, from.declared.msPerFrame ? std::vector<int>() : from.frameMs};
    };
    const auto set = [](AssetSettings& to, const Pace& value) {
        to.declared.msPerFrame = value.all;
        to.frameMs = value.each;
    };
    return row<Pace>(std::move(setting), {get, set}, pace());
}

Setting alphaSetting(Setting setting) {
    using namespace spelling;
    static const QString word = "dither";
    const Spelling<int> least = number(1, 255);
    const auto read = [=](TomlFields& fields, const QString& key) -> std::optional<int> {
        const TomlNode* node = fields.node(key);
        if (!node || node->type == TomlNode::Type::Integer)
            return least.read(fields, key);
        if (isWord(fields, key, word))
            return ditheredAlpha;
        fields.reject(key, R"("alpha" must be a whole number from 1 to 255, or "dither")");
        return std::nullopt;
    };
    return row<int>(
        std::move(setting), WOLF_MEMBER(alpha),
        {read, [=](int value) { return value == ditheredAlpha ? tomlString(word) : least.toml(value); },
         [=](int value) { return value == ditheredAlpha ? word : least.text(value); },
         [=](const QString& text) -> std::optional<int> {
             return text.isEmpty() ? defaultAlpha : text.toLower() == word ? ditheredAlpha : least.parse(text);
         }});
}

Setting trimSetting(Setting setting) {
    using namespace spelling;
    static const QString word = "even";
    Spelling<TrimValue> value = choice<TrimValue>(
        {{"false", "None", TrimValue::None}, {word, "Even", TrimValue::Even}, {"true", "Tight", TrimValue::Tight}});
    value.read = [](TomlFields& fields, const QString& key) -> std::optional<TrimValue> {
        const TomlNode* node = fields.node(key);
        if (!node)
            return std::nullopt;
        if (node->type == TomlNode::Type::Boolean)
            return fields.boolean(key).value_or(false) ? TrimValue::Tight : TrimValue::None;
        if (isWord(fields, key, word))
            return TrimValue::Even;
        fields.reject(key, R"("trim" must be true or false, without quotes, or "even")");
        return std::nullopt;
    };
    value.toml = [](TrimValue trim) {
        return trim == TrimValue::Even ? tomlString(word) : onOff().toml(trim == TrimValue::Tight);
    };
    const auto get = [](const AssetSettings& from) {
        return !from.trim ? TrimValue::None : from.trimsEvenly ? TrimValue::Even : TrimValue::Tight;
    };
    const auto set = [](AssetSettings& to, const TrimValue& trim) {
        to.trim = trim != TrimValue::None;
        to.trimsEvenly = trim == TrimValue::Even;
    };
    return row<TrimValue>(std::move(setting), {get, set}, value);
}

} // namespace wolf
