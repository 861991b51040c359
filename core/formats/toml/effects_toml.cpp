#include "core/formats/toml/effects_toml.h"

#include "core/base/limits.h"
#include "core/formats/toml/toml_sub_tables.h"
#include "core/model/hex_text.h"

#include <algorithm>

namespace wolf {
namespace {

std::optional<SlotName> slotNameIn(const QString& text) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && text.size() < 3)
        return number;
    const std::optional<Rgb> colour = parseHex(text);
    return colour ? std::optional<SlotName>(*colour) : std::nullopt;
}

std::vector<SlotName> readChosenSlots(TomlFields& fields) {
    const TomlNode* list = fields.node("slots");
    std::vector<SlotName> names;
    if (!list)
        return names;
    for (const TomlNode& item : list->children) {
        if (const auto name =
                slotNameIn(item.type == TomlNode::Type::Integer ? QString::number(item.integer) : item.string))
            names.push_back(*name);
    }
    if (list->type != TomlNode::Type::Array || names.empty() || names.size() != list->children.size() ||
        names.size() > limits::swatches)
        fields.reject("slots", R"("slots" must list slots from 1 to 31, or colours of the art, as in [5, "#3A6129"])");
    return names;
}

std::vector<std::pair<SlotName, Rgb>> readExactColours(TomlFields& fields) {
    const TomlNode* table = fields.node("set");
    std::vector<std::pair<SlotName, Rgb>> colours;
    if (!table)
        return colours;
    for (const TomlNode& item : table->children) {
        const auto name = slotNameIn(item.key);
        if (const auto colour = parseHex(item.string); name && colour)
            colours.emplace_back(*name, *colour);
    }
    if (table->type != TomlNode::Type::Table || colours.size() != table->children.size() ||
        colours.size() > limits::swatches)
        fields.reject("set", R"("set" must give slots their colours, as in { 5 = "#C65D18", "#3A6129" = "#FFFFFF" })");
    return colours;
}

std::vector<Rgb> readPaintedAway(TomlFields& fields) {
    const TomlNode* list = fields.node("painted_away");
    std::vector<Rgb> colours;
    if (!list)
        return colours;
    for (const TomlNode& item : list->children) {
        if (const auto colour = parseHex(item.string))
            colours.push_back(*colour);
    }
    if (list->type != TomlNode::Type::Array || colours.size() != list->children.size() ||
        colours.size() > limits::swatches)
        fields.reject("painted_away", R"("painted_away" must list colours, as in ["#3A6129"])");
    return colours;
}

Effect readEffect(TomlFields& fields, const QString& name) {
    Effect effect{name, readChosenSlots(fields)};
    effect.over = fields.string("over").value_or(QString()).trimmed();
    effect.hue = fields.integer("hue", -360, 360).value_or(0);
    effect.saturation = fields.integer("saturation", -100, Effect::mostPercent).value_or(0);
    effect.lightness = fields.integer("lightness", -100, Effect::mostPercent).value_or(0);
    effect.tint = fields.colour("tint");
    effect.amount = fields.integer("amount", 0, 100).value_or(effect.amount);
    effect.set = readExactColours(fields);
    effect.steps = fields.integer("steps", 2, Effect::mostSteps);
    effect.cycle = fields.boolean("cycle").value_or(false);
    effect.msPerFrame = fields.integer("ms_per_frame", 1, longestFrameMs);
    effect.paintedAway = readPaintedAway(fields);
    if (effect.steps && effect.cycle)
        fields.reject("steps", R"(an effect is a fade or a cycle, not both; remove "steps" or "cycle")");
    return effect;
}

QString quotedColour(Rgb colour) {
    return tomlString(hexText(colour).toUpper());
}

/// As a value and as a key alike.
QString spelledSlot(const SlotName& name) {
    return std::holds_alternative<int>(name) ? QString::number(std::get<int>(name)) : quotedColour(std::get<Rgb>(name));
}

} // namespace

Effects readEffects(TomlFields& owner) {
    Effects effects;
    readSubTables(owner, "effects",
                  [&](TomlFields& fields, const QString& name) { effects.push_back(readEffect(fields, name)); });
    return effects;
}

TomlEntries effectEntries(const Effect& effect) {
    const auto number = [](int value, int usual) { return value == usual ? QString() : QString::number(value); };
    QStringList chosen;
    for (const SlotName& name : effect.chosen)
        chosen << spelledSlot(name);
    QStringList exact;
    for (const auto& [name, colour] : effect.set)
        exact << spelledSlot(name) + " = " + quotedColour(colour);
    QStringList away;
    for (const Rgb colour : effect.paintedAway) {
        if (std::ranges::count(namedColours({effect}), colour) > 0)
            away << quotedColour(colour);
    }
    return {{"over", effect.over.isEmpty() ? QString() : tomlString(effect.over)},
            {"slots", chosen.isEmpty() ? QString() : '[' + chosen.join(", ") + ']'},
            {"hue", number(effect.hue, 0)},
            {"saturation", number(effect.saturation, 0)},
            {"lightness", number(effect.lightness, 0)},
            {"tint", effect.tint ? quotedColour(*effect.tint) : QString()},
            {"amount", number(effect.amount, Effect().amount)},
            {"set", exact.isEmpty() ? QString() : "{ " + exact.join(", ") + " }"},
            {"steps", number(effect.steps.value_or(0), 0)},
            {"cycle", effect.cycle ? "true" : ""},
            {"ms_per_frame", number(effect.msPerFrame.value_or(0), 0)},
            {"painted_away", away.isEmpty() ? QString() : '[' + away.join(", ") + ']'}};
}

void writeEffects(TomlEditor& editor, const TomlPath& owner, const Effects& before, const Effects& after) {
    const TomlPath effects = owner + TomlPath{"effects"};
    for (const Effect& effect : before) {
        if (std::ranges::count(after, effect.name, &Effect::name) == 0)
            editor.remove(effects + TomlPath{effect.name});
    }
    for (const Effect& effect : after) {
        const TomlPath table = effects + TomlPath{effect.name};
        const auto old = std::ranges::find(before, effect.name, &Effect::name);
        writeSubTable(editor, table, old == before.end() ? TomlEntries() : effectEntries(*old), effectEntries(effect));
        if (effect == Effect{effect.name})
            editor.addTable(table);
    }
    if (after.empty() && !before.empty())
        editor.removeIfEmpty(effects);
}

} // namespace wolf
