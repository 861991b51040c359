#include "core/formats/toml/palette_toml.h"

#include "core/base/symbols.h"
#include "core/formats/header_name.h"
#include "core/formats/toml/effects_toml.h"
#include "core/formats/toml/toml_fields.h"
#include "core/model/target.h"

#include <algorithm>

namespace wolf {
namespace {

/// A name that the generated header declares.
QString readIdentifier(TomlFields& fields, const QString& key, const Target& target, Diagnostics& problems) {
    const std::optional<QString> typed = fields.string(key);
    if (!typed || typed->isEmpty())
        return {};
    QString name = typed->trimmed().normalized(QString::NormalizationForm_C);
    if (!isIdentifier(name)) {
        fields.reject(key, '"' + name + "\" is no C++ name; use letters, digits and _, and start with a letter");
    } else if (const auto problem = reservedSymbolProblem(name, target.reservationOfGlobal(name),
                                                          fields.locationOf(key), "choose another name")) {
        problems.push_back(*problem);
    }
    return name;
}

void readMeta(const TomlNode& meta, PaletteFile& file, const Target& target, Diagnostics& problems) {
    TomlFields fields(meta, file.path);
    Palette& palette = file.palette;
    palette.name = readIdentifier(fields, "name", target, problems);
    if (const TomlNode* name = meta.find("name");
        palette.name.isEmpty() && (!name || name->type == TomlNode::Type::String))
        fields.reject("name", "the palette has no name; add one to [meta], such as name = \"PALETTE_FOREST\"");
    palette.enumType = readIdentifier(fields, "enum", target, problems);
    if (palette.enumType.isEmpty())
        palette.enumType = enumTypeFor(palette.name);
    const std::optional<QString> header = fields.string("header");
    palette.header =
        header ? header->trimmed().normalized(QString::NormalizationForm_C) : headerFor(palette.name, target);
    if (header && !isPlainHeaderName(palette.header)) {
        fields.reject("header", "\"header\" must be a plain file name with no folder, such as \"" +
                                    headerFor(palette.name, target) + '"');
    }
    palette.description = fields.string("description").value_or(QString());
    palette.managed = fields.boolean("managed").value_or(true);
    for (const char* key : {"name", "enum", "header", "description", "managed"})
        file.metaLocations[key] = fields.locationOf(key);
    append(problems, fields.finish());

    // A name that we derive must compile too.
    if (meta.find("enum") == nullptr && target.reservationOfGlobal(palette.enumType) == Reservation::Language)
        palette.enumType += "Slot";
}

std::optional<Rgb> readRgb(TomlFields& fields, const QString& key) {
    const auto channels = fields.integers(key, 3, 255, "[red, green, blue]");
    return channels ? std::optional(rgbOf((*channels)[0], (*channels)[1], (*channels)[2])) : std::nullopt;
}

void readColour(const TomlNode& node, PaletteFile& file, const Target& target, Diagnostics& problems) {
    TomlFields fields(node, file.path);
    Diagnostics found;
    const std::optional<int> index = fields.integer("index", 0, maxColours);
    const Slot slot{fields.string("name").value_or(QString()), readIdentifier(fields, "enum", target, found),
                    readRgb(fields, "rgb").value_or(Rgb{}), readRgb(fields, "art_rgb")};
    if (node.find("index") == nullptr)
        fields.reject("index", "this colour has no slot; add \"index\", from 1 to 31");
    if (node.find("rgb") == nullptr && index != 0)
        fields.reject("rgb", "this colour has no value; add rgb = [red, green, blue]");
    if (index && file.palette.entries[*index]) {
        fields.reject("index", QString("index %1 is used already, near line %2; give each colour its own")
                                   .arg(*index)
                                   .arg(file.enumeratorLocations[*index].line));
    } else if (index) {
        file.palette.entries[*index] = slot;
        file.enumeratorLocations[*index] = fields.locationOf("enum");
    }
    append(found, fields.finish());
    for (Diagnostic& problem : found)
        problem.slot = index.value_or(-1);
    append(problems, found);
}

bool isTable(const TomlNode& node) {
    return node.type == TomlNode::Type::Table;
}

void locateEffects(const TomlNode& table, const QString& prefix, PaletteFile& file) {
    for (const TomlNode& node : table.children) {
        file.effectLocations[prefix + node.key] = {file.path, node.begin.line, node.begin.column};
        if (isTable(node))
            locateEffects(node, prefix + node.key + '.', file);
    }
}

} // namespace

PaletteFile readPaletteToml(const QString& path, const QByteArray& bytes, const Device& device, Diagnostics& problems) {
    PaletteFile file{path};
    const std::optional<TomlNode> document = readTomlFile(path, bytes, problems);
    if (!document)
        return file;
    file.parsed = true;
    file.palette.drawsBlack = device.drawsBlack;
    Diagnostics found;
    TomlFields fields(*document, path);
    if (const TomlNode* meta = fields.node("meta"); meta != nullptr && isTable(*meta))
        readMeta(*meta, file, *device.target, found);
    else
        fields.reject("meta", "a palette needs a [meta] table, with a name such as \"PALETTE_FOREST\"");
    if (const TomlNode* colours = fields.node("color")) {
        if (colours->type == TomlNode::Type::Array && std::ranges::all_of(colours->children, isTable)) {
            for (const TomlNode& colour : colours->children)
                readColour(colour, file, *device.target, found);
        } else {
            fields.reject("color", "each colour is a table of its own, under [[color]] with two brackets");
        }
    }
    file.palette.effects = readEffects(fields);
    if (const TomlNode* effects = document->find("effects"))
        locateEffects(*effects, "effects.", file);
    append(found, fields.finish());
    file.usable = !hasErrors(found);
    for (Diagnostic& problem : found)
        problem.fixes.clear(); // A Fix is an edit of assets.toml.
    append(problems, found);
    return file;
}

} // namespace wolf
