#include "exporters/code/maps/map_types.h"

#include "exporters/code/product_code.h"

namespace wolf {
namespace {

/// The types of the fields, and a function that copies them out of flash.
std::string fieldsDeclaration(const std::vector<MapField>& fields, const std::string& type, const std::string& function,
                              const std::string& reading) {
    std::string members;
    std::string nothing;
    for (const MapField& field : fields) {
        const bool isList = !field.countMember.empty();
        members += "    " + typeOfField(field) + (isList ? " const* " : " ") + field.member + ";\n";
        members += isList ? "    uint32_t " + field.countMember + ";\n" : "";
        const bool isText = field.type == MapProperty::Type::Text || field.type == MapProperty::Type::File;
        nothing += nothing.empty() ? "" : ", ";
        nothing += isList ? "NULL, 0" : isText ? "wa_no_text" : field.type == MapProperty::Type::Point ? "{0, 0}" : "0";
    }
    return "\ntypedef struct {\n" + members + "} " + type + ";\n\nstatic inline " + type + ' ' + function + " {\n    " +
           type + " fields = {" + nothing + "};\n" + reading + "        WA_READ(fields, (const " + type +
           "*)stored);\n    return fields;\n}\n";
}

std::string flagDeclaration(const std::string& name, const std::string& value, bool isCpp) {
    return isCpp ? "constexpr wa_flags " + name + " = " + value + ";\n" : "#define " + name + ' ' + value + '\n';
}

std::string flagDeclarations(const MapNames& names, bool isCpp) {
    std::string text =
        names.flags.empty() ? "" : "\n// For wa_map_flags and wa_map_touches. A flag that no cell has is 0.\n";
    for (const auto& [symbol, bit] : names.flags) {
        const std::string name = "MAP_FLAG_" + symbol.toStdString();
        const std::string value = bit ? "((wa_flags)1 << " + std::to_string(*bit) + ')' : "((wa_flags)0)";
        text += flagDeclaration(name, value, isCpp);
    }
    return text;
}

} // namespace

std::string typeOfField(const MapField& field) {
    using enum MapProperty::Type;
    switch (field.type) {
    case Bool:
        return "bool";
    case Int:
    case Object:
        return "int32_t";
    case Float:
        return "float";
    case Colour:
    case Enum:
        return "uint16_t";
    case Point:
        return "wa_point";
    case Text:
    case File:
        break;
    }
    return "const char*";
}

std::string typeOfClass(const QString& symbol) {
    return CodeNames().of("map_fields_" + symbol.toLower());
}

std::string mapTypes(const MapNames& names, bool isCpp) {
    std::string text = flagDeclarations(names, isCpp);

    text += "\n// The `type` of a wa_object.\nenum {\n    MAP_CLASS_NONE = 0";
    for (const auto& [symbol, fields] : names.classes) {
        if (const int number = names.numberOfClass(symbol); number != 0)
            text += ",\n    MAP_CLASS_" + symbol.toStdString() + " = " + std::to_string(number);
    }
    text += "\n};\n";
    for (const auto& [name, members] : names.enums) {
        text += "\n// A field that is not set holds 0.\nenum {";
        int value = 0;
        for (const auto& [member, constant] : members) {
            text += value++ == 0 ? "\n    " : ",\n    ";
            text += constant.toStdString() + " = " + std::to_string(value);
        }
        text += "\n};\n";
    }

    for (const auto& [symbol, fields] : names.classes) {
        if (!fields.empty()) {
            text += fieldsDeclaration(
                fields, typeOfClass(symbol), "map_as_" + symbol.toLower().toStdString() + "(const wa_object* object)",
                "    const void* const stored = object->fields;\n    if (object->type == MAP_CLASS_" +
                    symbol.toStdString() + ")\n");
        }
    }
    if (!names.properties.empty()) {
        text +=
            fieldsDeclaration(names.properties, "map_properties", "map_properties_of(const wa_map* map)",
                              "    const void* stored = NULL;\n    if (map)\n        WA_READ(stored, &map->fields);\n"
                              "    if (stored)\n");
    }
    return CodeNames().of(QString::fromStdString(text)) + '\n';
}

} // namespace wolf
