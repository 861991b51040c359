#include "core/settings/map_setting.h"

#include "core/model/device.h"
#include "core/model/hex_text.h"
#include "core/settings/setting_spellings.h"

namespace wolf {
namespace {

using ColourSlots = std::map<Rgb, int>;

std::optional<Rgb> mappedColour(const QString& text) {
    return spelling::colour().parse(text.trimmed());
}

std::optional<ColourSlots> readColourSlots(TomlFields& fields, const QString& key) {
    const TomlNode* table = fields.node(key);
    if (table && table->type != TomlNode::Type::Table)
        fields.reject(key, R"("map" must be colours with their slots, such as { "#FFD700" = 5 })");
    if (!table || table->type != TomlNode::Type::Table)
        return std::nullopt;
    ColourSlots map;
    for (const TomlNode& entry : table->children) {
        const auto reject = [&](TextPosition at, const QString& message) {
            fields.add(error(Code::InvalidValue, {fields.locationOf(key).file, at.line, at.column}, message));
        };
        const std::optional<Rgb> colour = mappedColour(entry.key);
        if (!colour)
            reject(entry.keyBegin, '"' + entry.key + R"(" in "map" must be a colour of the art, such as "#FFD700")");
        else if (entry.type != TomlNode::Type::Integer || entry.integer < 1 || entry.integer > maxColours)
            reject(entry.begin,
                   "the slot for " + entry.key + QString(" must be a whole number from 1 to %1").arg(maxColours));
        else if (!map.emplace(*colour, static_cast<int>(entry.integer)).second)
            reject(entry.keyBegin, entry.key + " is in \"map\" twice; remove one");
    }
    return map;
}

QString colourSlotsText(const ColourSlots& map, const QString& quote) {
    QStringList entries;
    for (const auto& [colour, slot] : map)
        entries << quote + hexText(colour).toUpper() + quote + " = " + QString::number(slot);
    return entries.join(", ");
}

std::optional<ColourSlots> parseColourSlots(QString text) {
    ColourSlots map;
    for (const QString& entry : text.remove('{').remove('}').remove('"').trimmed().split(',', Qt::SkipEmptyParts)) {
        const std::optional<Rgb> colour = mappedColour(entry.section('=', 0, 0));
        const int slot = entry.section('=', 1).toInt();
        if (!colour || slot < 1 || slot > maxColours)
            return std::nullopt;
        map[*colour] = slot;
    }
    return map;
}

/// Entry by entry, so that the order, the spelling and the comments of a map stay.
void editColourSlots(TomlEditor& editor, const QString& table, const TomlNode& written, ColourSlots wanted) {
    for (const TomlNode& entry : written.children) {
        const std::optional<Rgb> colour = mappedColour(entry.key);
        const auto kept = colour ? wanted.extract(*colour) : ColourSlots::node_type();
        if (!kept)
            editor.remove({table, "map", entry.key});
        else if (kept.mapped() != entry.integer)
            editor.set({table, "map", entry.key}, QString::number(kept.mapped()));
    }
    for (const auto& [colour, slot] : wanted)
        editor.set({table, "map", hexText(colour).toUpper()}, QString::number(slot));
}

} // namespace

Setting mapSetting() {
    const spelling::Spelling<ColourSlots> entries{
        .read = readColourSlots,
        .toml =
            [](const ColourSlots& map) {
                return map.empty() ? QString("{}") : "{ " + colourSlotsText(map, "\"") + " }";
            },
        .text = [](const ColourSlots& map) { return colourSlotsText(map, {}); },
        .parse = parseColourSlots,
        .placeholder = "the nearest slots"};
    Setting setting =
        spelling::row({"map", "Colours to slots",
                       "Sends colours of the art to slots of its named palette, such as #FFD700 = 5, #C65D18 = 6.",
                       Setting::Copies::Yes, Aspect::Colours},
                      WOLF_MEMBER(map), entries);
    setting.isTable = true;
    setting.write = [whole = setting.write](TomlEditor& editor, const QString& table, const SettingsChange& change) {
        const TomlNode* own = editor.root().find(table);
        const TomlNode* written = own ? own->find("map") : nullptr;
        if (written && written->type == TomlNode::Type::Table && change.after.map != change.inherited.map)
            editColourSlots(editor, table, *written, change.after.map);
        else
            whole(editor, table, change);
    };
    return setting;
}

} // namespace wolf
