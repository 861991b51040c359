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

std::optional<QStringList> readVariants(TomlFields& fields, const QString& key) {
    const TomlNode* list = fields.node(key);
    if (!list)
        return std::nullopt;
    QStringList names;
    for (const TomlNode& item : list->children)
        names << item.string.trimmed();
    if (list->type == TomlNode::Type::Array && !names.contains(QString()) && names.size() <= mostNames)
        return names;
    fields.reject(key,
                  QString(R"("variants" must list up to %1 effects by name, as in ["red", "blue"])").arg(mostNames));
    return std::nullopt;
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

Setting variantsSetting(Setting setting) {
    const auto toml = [](QStringList names) {
        std::ranges::transform(names, names.begin(), tomlString);
        return '[' + names.join(", ") + ']';
    };
    setting.converts = false;
    return row(
        std::move(setting), WOLF_MEMBER(variants),
        Spelling<QStringList>{readVariants, toml, [](const QStringList& names) { return names.join(", "); }, namesIn});
}

} // namespace wolf::spelling
