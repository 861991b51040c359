#include "core/changes/scenes/item_text.h"

#include "core/model/hex_text.h"

#include <algorithm>

namespace wolf {
namespace {

/// In columns.
QStringList floorRows(const Floor& floor) {
    const int highest = floor.tiles.empty() ? 0 : std::max(0, std::ranges::max(floor.tiles));
    const qsizetype digits = std::max<qsizetype>(2, QString::number(highest).size());
    QStringList rows;
    for (int y = 0; y < floor.size.height; ++y) {
        QStringList words;
        for (int x = 0; x < floor.size.width; ++x) {
            const int tile = floor.tiles[floor.size.offsetOf({x, y})];
            words << (tile == Floor::noTile ? QString(".") : QString::number(tile)).rightJustified(digits);
        }
        rows << tomlString(words.join(' '));
    }
    return rows;
}

QString floorText(const Floor& floor, const QString& lineEnd) {
    QString text = '[' + lineEnd;
    for (const QString& row : floorRows(floor))
        text += "        " + row + ',' + lineEnd;
    return text + "    ]";
}

TomlEntries entriesOfScene(const Scene& scene) {
    TomlEntries entries;
    if (scene.backdrop != Rgb{})
        entries.emplace_back("backdrop", tomlString(hexText(scene.backdrop).toUpper()));
    if (!scene.effect.isEmpty())
        entries.emplace_back("effect", tomlString(scene.effect));
    if (!scene.map.isEmpty())
        entries.emplace_back("map", tomlString(scene.map));
    if (scene.camera != Point{})
        entries.emplace_back("camera", tomlIntegers({scene.camera.x, scene.camera.y}));
    if (!scene.mapEffect.isEmpty())
        entries.emplace_back("map_effect", tomlString(scene.mapEffect));
    return entries;
}

TomlEntries entriesOfText(const SceneItem& item) {
    const StyledText& text = *item.text;
    TomlEntries entries{{"text", tomlString(text.words)},
                        {"font", tomlString(item.sprite)},
                        {"at", tomlIntegers({item.at.x, item.at.y})}};
    if (text.colour != StyledText().colour)
        entries.emplace_back("colour", tomlString(hexText(text.colour).toUpper()));
    if (text.width > 0)
        entries.emplace_back("width", QString::number(text.width));
    if (text.align != TextAlign::Left)
        entries.emplace_back("align", tomlString(text.align == TextAlign::Centre ? "centre" : "right"));
    if (!item.effect.isEmpty())
        entries.emplace_back("effect", tomlString(item.effect));
    return entries;
}

void writeEntries(TomlEditor& editor, const TomlPath& table, const TomlEntries& before, const TomlEntries& after) {
    for (const auto& entry : before) {
        if (std::ranges::count(after, entry.first, &TomlEntries::value_type::first) == 0)
            editor.remove(table + TomlPath{entry.first});
    }
    for (const auto& entry : after) {
        if (std::ranges::count(before, entry) == 0)
            editor.set(table + TomlPath{entry.first}, entry.second);
    }
}

void writeItemChanges(TomlEditor& editor, const TomlPath& path, SceneItem before, const SceneItem& after) {
    // Row by row where that can be, which keeps the comments between rows.
    if (before.floor && after.floor && before.floor->size.height == after.floor->size.height) {
        const QStringList oldRows = floorRows(*before.floor);
        const QStringList rows = floorRows(*after.floor);
        for (qsizetype row = 0; row < rows.size(); ++row) {
            if (rows[row] != oldRows[row])
                editor.set(path + TomlPath{"tiles", tomlElement(row)}, rows[row]);
        }
        before.floor = after.floor;
    }
    writeEntries(editor, path, entriesOfItem(before, editor.lineEnd()), entriesOfItem(after, editor.lineEnd()));
}

} // namespace

TomlPath itemsPath(const QString& scene) {
    return {"scenes", scene, "items"};
}

TomlEntries entriesOfItem(const SceneItem& item, const QString& lineEnd) {
    if (item.text)
        return entriesOfText(item);
    TomlEntries entries{{"sprite", tomlString(item.sprite)}};
    if (item.tile != 0 && !item.floor)
        entries.emplace_back("tile", QString::number(item.tile));
    entries.emplace_back("at", tomlIntegers({item.at.x, item.at.y}));
    if (item.rotation != Rotation::R0)
        entries.emplace_back("rotation", QString::number(90 * static_cast<int>(item.rotation)));
    if (item.repeat != Size{1, 1} && !item.floor)
        entries.emplace_back("repeat", tomlIntegers({item.repeat.width, item.repeat.height}));
    if (item.step)
        entries.emplace_back("step", tomlIntegers({item.step->x, item.step->y}));
    if (!item.effect.isEmpty())
        entries.emplace_back("effect", tomlString(item.effect));
    if (item.floor)
        entries.emplace_back("tiles", floorText(*item.floor, lineEnd));
    return entries;
}

void writeSceneChanges(TomlEditor& editor, const Scene& before, const Scene& after) {
    writeEntries(editor, {"scenes", before.name}, entriesOfScene(before), entriesOfScene(after));
    for (std::size_t position = 0; position < before.items.size(); ++position) {
        if (before.items[position] != after.items[position])
            writeItemChanges(editor, itemsPath(before.name) << tomlElement(position), before.items[position],
                             after.items[position]);
    }
}

} // namespace wolf
