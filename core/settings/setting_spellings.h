#pragma once

#include "core/formats/toml/toml_edit.h"
#include "core/formats/toml/toml_fields.h"
#include "core/settings/settings_table.h"

#include <algorithm>

/// The Access to one member of AssetSettings.
#define WOLF_MEMBER(member)                                                                                            \
    wolf::spelling::Access<decltype(wolf::AssetSettings::member)> {                                                    \
        [](const wolf::AssetSettings& settings) { return settings.member; },                                           \
            [](wolf::AssetSettings& settings, const decltype(wolf::AssetSettings::member)& value) {                    \
                settings.member = value;                                                                               \
            }                                                                                                          \
    }

/// The Access to one member of the struct in which a kind keeps its own settings; see OwnSettings.
#define WOLF_OWN_MEMBER(Group, member)                                                                                 \
    wolf::spelling::Access<decltype(Group::member)> {                                                                  \
        [](const wolf::AssetSettings& settings) { return settings.own.get<Group>().member; },                          \
            [](wolf::AssetSettings& settings, const decltype(Group::member)& value) {                                  \
                auto group = settings.own.get<Group>();                                                                \
                group.member = value;                                                                                  \
                settings.own.set(std::move(group));                                                                    \
            }                                                                                                          \
    }

/// What the rows of settings_table.cpp are made with.
namespace wolf::spelling {

/// Where AssetSettings keeps one key's value.
template <class Value>
struct Access {
    Value (*get)(const AssetSettings&);
    void (*set)(AssetSettings&, const Value&);
};

/// How one type of value is spelt in TOML and in a field. `toml` spells the default too, which overrides a pattern.
template <class Value>
struct Spelling {
    std::function<std::optional<Value>(TomlFields&, const QString& key)> read;
    std::function<QString(const Value&)> toml;
    std::function<QString(const Value&)> text;
    std::function<std::optional<Value>(const QString&)> parse;
    Setting::Control control = Setting::Control::Text;
    QStringList choices;
    QString placeholder;
    QString tip; ///< follows the setting's own
    /// For a list of numbers, of which only those that differ are touched. Empty when the value is no list.
    std::function<std::vector<int>(const Value&)> integers;
};

template <class Value>
Setting row(Setting setting, Access<Value> access, const Spelling<Value>& spelling) {
    const auto [get, set] = access;
    setting.control = spelling.control;
    setting.choices = spelling.choices;
    setting.placeholder = spelling.placeholder;
    setting.tip += spelling.tip;
    setting.read = [set = set, read = spelling.read, key = setting.key](TomlFields& fields, AssetSettings& settings) {
        if (const std::optional<Value> value = read(fields, key))
            set(settings, *value);
    };
    setting.toml = [get = get, toml = spelling.toml, usual = get({})](const AssetSettings& settings) {
        const Value value = get(settings);
        return value == usual ? QString() : toml(value);
    };
    setting.write = [get = get, spelling, key = setting.key](TomlEditor& editor, const QString& table,
                                                             const SettingsChange& change) {
        const Value value = get(change.after);
        if (value == get(change.inherited))
            editor.remove({table, key});
        else if (spelling.integers && !spelling.integers(value).empty())
            editor.setIntegers({table, key}, spelling.integers(value));
        else
            editor.set({table, key}, spelling.toml(value));
    };
    setting.copy = [access](const AssetSettings& from, AssetSettings& to) { access.set(to, access.get(from)); };
    setting.overlay = setting.copy;
    setting.text = [get = get, text = spelling.text](const AssetSettings& settings) { return text(get(settings)); };
    setting.parse = [set = set, parse = spelling.parse](AssetSettings& settings, const QString& text) {
        const std::optional<Value> value = parse(text);
        if (value)
            set(settings, *value);
        return value.has_value();
    };
    return setting;
}

/// How TOML spells a value that is left to the source.
inline const QString automatic = QStringLiteral("auto");

/// Whether the key's value is this word, in any letter case.
bool isWord(TomlFields& fields, const QString& key, const QString& word);

/// A value that may be left out, which an empty field does, and `word` in TOML.
template <class Value>
Spelling<std::optional<Value>> orNothing(const Spelling<Value>& some, const QString& placeholder,
                                         const QString& word = automatic) {
    using Maybe = std::optional<Value>;
    const auto wrapped = [](Maybe value) { return value ? std::optional<Maybe>(value) : std::nullopt; };
    Spelling<Maybe> spelling{[=](TomlFields& fields, const QString& key) {
                                 return isWord(fields, key, word) ? std::optional<Maybe>(Maybe())
                                                                  : wrapped(some.read(fields, key));
                             },
                             [=](const Maybe& value) { return value ? some.toml(*value) : tomlString(word); },
                             [=](const Maybe& value) { return value ? some.text(*value) : QString(); },
                             [=](const QString& text) {
                                 return text.isEmpty() ? std::optional<Maybe>(Maybe()) : wrapped(some.parse(text));
                             }};
    spelling.placeholder = placeholder;
    spelling.tip = some.tip;
    if (some.integers)
        spelling.integers = [=](const Maybe& value) { return value ? some.integers(*value) : std::vector<int>(); };
    return spelling;
}

template <class Value>
struct Option {
    QString name; ///< in TOML; empty for a default that is spelt "auto", which messages do not offer
    QString label;
    Value value;
};

template <class Value>
Spelling<Value> choice(const std::vector<Option<Value>>& options) {
    const auto having = [options](auto member, const auto& wanted) {
        const auto found = std::ranges::find(options, wanted, member);
        return found == options.end() ? std::nullopt : std::optional(*found);
    };
    const auto valueOf = [](const auto& option) { return option ? std::optional<Value>(option->value) : std::nullopt; };
    std::vector<QString> names;
    QStringList labels;
    for (const Option<Value>& option : options) {
        labels << option.label;
        if (!option.name.isEmpty())
            names.push_back(option.name);
    }
    return {[=](TomlFields& fields, const QString& key) {
                if (names.size() < options.size() && isWord(fields, key, automatic))
                    return valueOf(having(&Option<Value>::name, QString()));
                const std::optional<int> chosen = fields.choice(key, names);
                return chosen ? valueOf(having(&Option<Value>::name, names[*chosen])) : std::nullopt;
            },
            [=](const Value& value) {
                const QString name = having(&Option<Value>::value, value)->name;
                return tomlString(name.isEmpty() ? automatic : name);
            },
            [=](const Value& value) { return having(&Option<Value>::value, value)->label; },
            [=](const QString& text) { return valueOf(having(&Option<Value>::label, text)); },
            Setting::Control::Choice,
            labels};
}

Spelling<bool> onOff();
Spelling<QString> freeText();
/// Text that is chosen from a list. `none` is how the list calls the empty text.
Spelling<QString> listedText(const QString& none);
/// A list of the names of `what`, such as "effects". `example` is one in TOML, for the message.
Spelling<QStringList> names(const QString& what, const QString& example);
Spelling<int> number(int least, int most);
/// A list of up to limits::frames.
Spelling<std::vector<int>> numbers(int least, int most);
Spelling<Size> size();
Spelling<Point> point();
Spelling<Rect> rectangle();
Spelling<Rgb> colour();
Spelling<std::optional<PlayStyle>> playStyle();

/// `ms_per_frame`: a number, a list, or neither.
struct Pace {
    std::optional<int> all;
    std::vector<int> each;

    bool operator==(const Pace&) const = default;
};
Spelling<Pace> pace();

} // namespace wolf::spelling
