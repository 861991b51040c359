#include "core/changes/palettes/palette_files.h"

#include "core/base/numbered_name.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/palettes/slot_origins.h"
#include "core/changes/toml_file_edit.h"
#include "core/edit/slot_ops.h"
#include "core/formats/header_name.h"
#include "core/formats/toml/effects_toml.h"
#include "core/formats/toml/toml_edit.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

const QString colourArray = QStringLiteral("color");

const PaletteFile& requirePaletteAt(const Project& project, const QString& path) {
    const PaletteFile* file = paletteAt(project, path);
    if (!file)
        refuseEdit(path, "this is no longer a palette of the project");
    return *file;
}

std::vector<int> channelsOf(Rgb colour) {
    return {colour.r, colour.g, colour.b};
}

TomlEntries entriesOf(int slot, const Slot& entry) {
    TomlEntries entries{{"index", QString::number(slot)}, {"name", tomlString(entry.name)}};
    if (!entry.enumerator.isEmpty())
        entries.emplace_back("enum", tomlString(entry.enumerator));
    entries.emplace_back("rgb", tomlIntegers(channelsOf(entry.rgb)));
    if (entry.artRgb)
        entries.emplace_back("art_rgb", tomlIntegers(channelsOf(*entry.artRgb)));
    return entries;
}

void writeMeta(TomlEditor& editor, const Palette& before, const Palette& after, const Target& target) {
    const auto write = [&](const QString& key, const QString& old, const QString& implied, const QString& wanted) {
        if (wanted != (editor.contains({"meta", key}) ? old : implied))
            editor.set({"meta", key}, tomlString(wanted));
    };
    write("name", before.name, before.name, after.name);
    write("enum", before.enumType, enumTypeFor(after.name), after.enumType);
    write("header", before.header, headerFor(after.name, target), after.header);
    write("description", before.description, {}, after.description);
    if (before.managed != after.managed)
        editor.set({"meta", "managed"}, after.managed ? "true" : "false");
}

void writeSlot(TomlEditor& editor, const TomlPath& table, const Slot& before, const Slot& after) {
    const auto key = [&](const char* name) { return table + TomlPath{name}; };
    if (after.name != before.name)
        editor.set(key("name"), tomlString(after.name));
    if (after.enumerator.isEmpty() && !before.enumerator.isEmpty())
        editor.remove(key("enum"));
    else if (after.enumerator != before.enumerator)
        editor.set(key("enum"), tomlString(after.enumerator));
    if (after.rgb != before.rgb)
        editor.setIntegers(key("rgb"), channelsOf(after.rgb));
    if (!after.artRgb && before.artRgb)
        editor.remove(key("art_rgb"));
    else if (after.artRgb && after.artRgb != before.artRgb)
        editor.setIntegers(key("art_rgb"), channelsOf(*after.artRgb));
}

/// A slot that moves keeps its table, and with it its comments and unknown keys.
void writeSlots(TomlEditor& editor, const Palette& before, const Palette& after) {
    std::map<std::int64_t, std::size_t> elements;
    if (const TomlNode* colours = editor.root().find(colourArray)) {
        for (std::size_t position = 0; position < colours->children.size(); ++position) {
            const TomlNode* index = colours->children[position].find("index");
            if (index && index->type == TomlNode::Type::Integer)
                elements.try_emplace(index->integer, position);
        }
    }
    const auto tableOf = [&](int slot) { return TomlPath{colourArray, tomlElement(elements.at(slot))}; };
    const SlotOrigins origins = originsOf(before, after);
    std::optional<std::size_t> previous;
    for (int slot = 0; slot < slotCount; ++slot) {
        const auto& entry = after.entries[slot];
        // A table that could not be read stays until its slot is filled.
        if (elements.contains(slot) && !std::ranges::count(origins, slot) && (before.entries[slot] || entry))
            editor.remove(tableOf(slot));
        if (!entry)
            continue;
        const int origin = origins[slot];
        if (!elements.contains(origin)) {
            if (entry != before.entries[slot] || elements.contains(slot))
                editor.addElement({colourArray}, entriesOf(slot, *entry), previous);
            continue;
        }
        if (origin != slot)
            editor.set(tableOf(origin) << "index", QString::number(slot));
        writeSlot(editor, tableOf(origin), before.entries[origin].value_or(Slot()), *entry);
        previous = elements.at(origin);
    }
}

const PaletteFile* ownerOfHeader(const Project& project, const QString& header, const QString& exceptPath) {
    const auto found = std::ranges::find_if(project.palettes, [&](const PaletteFile& other) {
        return other.path != exceptPath && other.palette.header.compare(header, Qt::CaseInsensitive) == 0;
    });
    return found == project.palettes.end() ? nullptr : &*found;
}

QString conventionalName(const QString& text) {
    QStringList words = symbolFromName(text).split('_', Qt::SkipEmptyParts);
    if (words.value(0) == "PALETTE")
        words.removeFirst();
    return "PALETTE_" + (words.isEmpty() ? "NEW" : words.join('_'));
}

QString headerFault(const Project& project, const QString& path, const QString& header) {
    if (!isPlainHeaderName(header))
        return "The header must be a plain file name that ends in .hpp or .h, with no folder.";
    if (const PaletteFile* owner = ownerOfHeader(project, header, path))
        return header + " is the header of " + owner->palette.name + " already.";
    return {};
}

} // namespace

const PaletteFile* paletteAt(const Project& project, const QString& path) {
    const auto found = std::ranges::find(project.palettes, path, &PaletteFile::path);
    return found == project.palettes.end() ? nullptr : &*found;
}

std::vector<const Asset*> usersOf(const Project& project, const QString& paletteName) {
    std::vector<const Asset*> users;
    for (const Asset& asset : project.assets) {
        if (!paletteName.isEmpty() && asset.settings().palette == paletteName)
            users.push_back(&asset);
    }
    return users;
}

QSet<QString> takenNames(const Project& project, const QString& exceptPath) {
    QSet<QString> names;
    for (const PaletteFile& file : project.palettes) {
        if (file.path == exceptPath)
            continue;
        names << file.palette.name << file.palette.enumType;
        for (const auto& entry : file.palette.entries) {
            if (entry)
                names << entry->enumerator;
        }
    }
    names.remove({});
    return names;
}

std::vector<PaletteFault> checkPalette(const Project& project, const QString& path, const Palette& palette) {
    using Field = PaletteFault::Field;
    const QSet<QString> taken = takenNames(project, path);
    QSet<QString> own;
    std::vector<PaletteFault> faults;
    const auto check = [&](Field field, int slot, const QString& name) {
        if (!isIdentifier(name))
            faults.push_back(
                {field, slot, '"' + name + "\" is not a C++ name: use letters, digits and _, no digit first."});
        else if (project.target().reservationOfGlobal(name) != Reservation::None)
            faults.push_back({field, slot, name + " is reserved by C++, the engine or the ESP32 SDK."});
        else if (taken.contains(name))
            faults.push_back({field, slot, name + " is used by another palette."});
        else if (own.contains(name))
            faults.push_back({field, slot, name + " is used twice in this palette."});
        own << name;
    };
    check(Field::Name, -1, palette.name);
    if (palette.name.compare("auto", Qt::CaseInsensitive) == 0)
        faults.push_back({Field::Name, -1, "\"auto\" stands for a sprite's own palette."});
    check(Field::EnumType, -1, palette.enumType);
    if (const QString message = headerFault(project, path, palette.header); !message.isEmpty())
        faults.push_back({Field::Header, -1, message});
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const auto& entry = palette.entries[slot]; entry && !entry->enumerator.isEmpty())
            check(Field::Enumerator, slot, entry->enumerator);
    }
    return faults;
}

FileChanges writePalette(const Project& project, const QString& path, const Palette& palette) {
    const PaletteFile& file = requirePaletteAt(project, path);
    return editTomlFile(project.snapshot, path, [&](TomlEditor& editor) {
        const std::vector<PaletteFault> known = checkPalette(project, path, file.palette);
        for (const PaletteFault& fault : checkPalette(project, path, palette)) {
            if (!std::ranges::count(known, fault.message, &PaletteFault::message))
                refuseEdit(path, fault.message);
        }
        writeMeta(editor, file.palette, palette, project.target());
        writeSlots(editor, file.palette, palette);
        writeEffects(editor, {}, file.palette.effects, palette.effects);
    });
}

Edit writePaletteMeta(const Project& project, const QString& path, Palette meta) {
    const Palette& old = requirePaletteAt(project, path).palette;
    meta.entries = old.entries;
    Edit edit = writePalette(project, path, meta);
    if (!old.name.isEmpty() && meta.name != old.name)
        edit.renames.palettes[old.name] = meta.name;
    return edit;
}

Edit renamePalette(const Project& project, const QString& path, const QString& newName) {
    Palette palette = requirePaletteAt(project, path).palette;
    const QSet<QString> taken = takenNames(project, path);
    const Palette before = copyPalette({}, palette.name, taken, project.target());
    const Palette after = copyPalette({}, newName, taken, project.target());
    if (palette.enumType == enumTypeFor(palette.name) || palette.enumType == before.enumType)
        palette.enumType = after.enumType;
    if (palette.header == headerFor(palette.name, project.target()) || palette.header == before.header)
        palette.header = after.header;
    palette.name = newName;
    return writePaletteMeta(project, path, palette);
}

QString paletteNameFrom(const Project& project, const QString& text) {
    return isIdentifier(text) && (text == text.toUpper() || project.findPalette(text)) ? text : conventionalName(text);
}

QString freePaletteName(const Project& project, const QString& text) {
    const QString stem = conventionalName(text);
    const QSet<QString> taken = takenNames(project);
    return firstFreeName(stem, "_", [&](const QString& name) {
        return taken.contains(name) || project.target().takesGlobal(name) ||
               ownerOfHeader(project, headerFor(name, project.target()), {});
    });
}

QString newPalettePath(const Project& project, const QString& name) {
    const QString type = enumTypeFor(name);
    const QString stem = project.snapshot.paths.palettes + '/' + type.left(1).toLower() + type.mid(1);
    const FileFinder files(project.snapshot);
    return firstFreeName(
        stem, "", [&](const QString& path) { return !files.find(path).isEmpty(); }, "Data.toml");
}

QByteArray paletteText(const Palette& palette) {
    QString text = "[meta]\nname = " + tomlString(palette.name) + "\nenum = " + tomlString(palette.enumType) +
                   "\nheader = " + tomlString(palette.header) + "\ndescription = " + tomlString(palette.description) +
                   "\nmanaged = " + (palette.managed ? "true" : "false") + '\n';
    for (int slot = 0; slot < slotCount; ++slot) {
        if (const auto& entry = palette.entries[slot]) {
            text += "\n[[color]]\n";
            for (const auto& [key, value] : entriesOf(slot, *entry))
                text += key + " = " + value + '\n';
        }
    }
    for (const Effect& effect : palette.effects) {
        text += "\n[effects." + tomlKey(effect.name) + "]\n";
        for (const auto& [key, value] : effectEntries(effect))
            text += value.isEmpty() ? QString() : key + " = " + value + '\n';
    }
    return text.toUtf8();
}

FileChanges assignPaletteTo(const Project& project, const std::vector<QString>& ids, const QString& name) {
    return changeSettings(project, ids, [&](AssetSettings& settings) { assignPalette(settings, name); });
}

FileChanges createPalette(const Project& project, const Palette& palette, const std::vector<QString>& assignTo) {
    if (const std::vector<PaletteFault> faults = checkPalette(project, {}, palette); !faults.empty())
        refuseEdit({}, faults.front().message);
    FileChanges changes{{newPalettePath(project, palette.name), paletteText(palette)}};
    if (!assignTo.empty())
        changes.merge(assignPaletteTo(project, assignTo, palette.name));
    return changes;
}

FileChanges duplicatePalette(const Project& project, const QString& path, const QString& newName,
                             const std::vector<QString>& assignTo) {
    const PaletteFile& file = requirePaletteAt(project, path);
    if (!file.parsed)
        refuseEdit(path, "this file is not TOML; mend it first");
    FileChanges changes =
        createPalette(project, copyPalette(file.palette, newName, takenNames(project), project.target()));
    if (!assignTo.empty())
        changes.merge(changeSettings(project, assignTo, [&](AssetSettings& settings) { settings.palette = newName; }));
    return changes;
}

FileChanges deletePalette(const Project& project, const QString& path) {
    return {{requirePaletteAt(project, path).path, std::nullopt}};
}

} // namespace wolf
