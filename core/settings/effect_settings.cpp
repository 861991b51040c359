#include "core/settings/effect_settings.h"

#include "core/formats/toml/effects_toml.h"
#include "core/settings/named_items.h"
#include "core/settings/setting_spellings.h"

namespace wolf::spelling {
namespace {

QStringList namesIn(const QString& text) {
    QStringList names = text.split(',');
    for (QString& name : names)
        name = name.trimmed();
    names.removeAll(QString());
    return names;
}

} // namespace

Setting effectsSetting(Setting setting) {
    setting.isTable = true;
    setting.converts = false;
    setting.read = [](TomlFields& fields, AssetSettings& settings) { settings.effects = readEffects(fields); };
    setting.toml = [](const AssetSettings& settings) {
        QStringList pairs;
        for (const Effect& effect : settings.effects) {
            pairs << tomlKey(effect.name);
            for (const auto& [key, value] : effectEntries(effect))
                pairs << key + " = " + value;
        }
        return pairs.join(", ");
    };
    setting.write = [](TomlEditor& editor, const QString& table, const SettingsChange& change) {
        writeEffects(editor, {table}, change.before.effects,
                     notInherited(change.after.effects, change.inherited.effects));
    };
    setting.copy = [](const AssetSettings& from, AssetSettings& to) { to.effects = from.effects; };
    setting.overlay = [](const AssetSettings& from, AssetSettings& to) { layOverByName(to.effects, from.effects); };
    setting.text = [](const AssetSettings& settings) {
        QStringList names;
        for (const Effect& effect : settings.effects)
            names << effect.name;
        return names.join(", ");
    };
    setting.parse = [](AssetSettings& settings, const QString& text) {
        const QStringList names = namesIn(text);
        std::erase_if(settings.effects, [&](const Effect& effect) { return !names.contains(effect.name); });
        return std::ssize(settings.effects) == names.size();
    };
    return setting;
}

Spelling<QStringList> names(const QString& what, const QString& example) {
    const auto read = [=](TomlFields& fields, const QString& key) -> std::optional<QStringList> {
        const TomlNode* list = fields.node(key);
        if (!list)
            return std::nullopt;
        QStringList all;
        for (const TomlNode& item : list->children)
            all << item.string.trimmed();
        if (list->type == TomlNode::Type::Array && !all.contains(QString()) && all.size() <= mostNames)
            return all;
        fields.reject(key, QString(R"("%1" must list up to %2 %3 by name, as in %4)")
                               .arg(key, QString::number(mostNames), what, example));
        return std::nullopt;
    };
    const auto toml = [](QStringList all) {
        std::ranges::transform(all, all.begin(), tomlString);
        return '[' + all.join(", ") + ']';
    };
    return {read, toml, [](const QStringList& all) { return all.join(", "); }, namesIn};
}

Setting variantsSetting(Setting setting) {
    setting.converts = false;
    return row(std::move(setting), WOLF_MEMBER(variants), names("effects", R"(["red", "blue"])"));
}

} // namespace wolf::spelling
