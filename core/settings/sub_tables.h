#pragma once

#include "core/formats/toml/toml_sub_tables.h"
#include "core/settings/setting_spellings.h"

/// Settings that hold a table for each name, as `[hero.clips.walk]`. A name replaces the same name of a pattern. An
/// item that has only its name stands for none, which is how an asset drops what a pattern or its file gives it.
namespace wolf::spelling {

/// `Item` has a `name`.
template <class Item>
struct SubTable {
    std::function<void(TomlFields&, Item&)> read;
    /// Every key, with an empty text for those that are left out.
    std::function<TomlEntries(const Item&)> entries;
    /// All items in one field; `parse` may take what the text leaves out from the items so far.
    std::function<QString(const std::vector<Item>&)> text;
    std::function<std::optional<std::vector<Item>>(const QString&, const std::vector<Item>&)> parse;
};

template <class Item>
std::optional<Item> itemNamed(const std::vector<Item>& items, const QString& name) {
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? std::nullopt : std::optional(*found);
}

template <class Item>
Setting subTables(Setting setting, Access<std::vector<Item>> access, const SubTable<Item>& spelling) {
    const QString key = setting.key;
    setting.isTable = true;
    setting.read = [=](TomlFields& fields, AssetSettings& settings) {
        std::vector<Item> items;
        readSubTables(fields, key, [&](TomlFields& inner, const QString& name) {
            spelling.read(inner, items.emplace_back(Item{name}));
        });
        access.set(settings, items);
    };
    setting.toml = [=](const AssetSettings& settings) {
        QStringList pairs;
        for (const Item& item : access.get(settings)) {
            for (const auto& [inner, value] : spelling.entries(item)) {
                if (!value.isEmpty())
                    pairs << tomlKey(item.name) + '.' + inner + " = " + value;
            }
        }
        return pairs.isEmpty() ? QString() : "{ " + pairs.join(", ") + " }";
    };
    setting.write = [=](TomlEditor& editor, const QString& table, const SettingsChange& change) {
        const std::vector<Item> before = access.get(change.before);
        const std::vector<Item> after = access.get(change.after);
        const std::vector<Item> inherited = access.get(change.inherited);
        QStringList names;
        for (const std::vector<Item>* items : {&after, &before}) {
            for (const Item& item : *items)
                names << item.name;
        }
        names.removeDuplicates();
        for (const QString& name : names) {
            const std::optional<Item> was = itemNamed(before, name);
            const std::optional<Item> item = itemNamed(after, name);
            if (item == was)
                continue;
            if (item == itemNamed(inherited, name))
                editor.remove({table, key, name});
            else
                writeSubTable(editor, {table, key, name}, spelling.entries(was.value_or(Item{name})),
                              spelling.entries(item.value_or(Item{name})));
        }
        editor.removeIfEmpty({table, key});
    };
    setting.copy = [=](const AssetSettings& from, AssetSettings& to) { access.set(to, access.get(from)); };
    setting.overlay = [=](const AssetSettings& from, AssetSettings& to) {
        std::vector<Item> items = access.get(to);
        for (const Item& item : access.get(from)) {
            std::erase_if(items, [&](const Item& other) { return other.name == item.name; });
            items.push_back(item);
        }
        access.set(to, items);
    };
    setting.text = [=](const AssetSettings& settings) { return spelling.text(access.get(settings)); };
    setting.parse = [=](AssetSettings& settings, const QString& text) {
        const std::optional<std::vector<Item>> items = spelling.parse(text, access.get(settings));
        if (items)
            access.set(settings, *items);
        return items.has_value();
    };
    return setting;
}

SubTable<ClipSettings> clipTable();

} // namespace wolf::spelling
