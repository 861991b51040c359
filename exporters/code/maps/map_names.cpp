#include "exporters/code/maps/map_names.h"

#include "core/base/numbered_name.h"
#include "core/base/reserved_names.h"
#include "core/base/symbols.h"

#include <algorithm>

namespace wolf {
namespace {

using FieldType = MapProperty::Type;

/// Adds a number to a name that is taken.
QString unusedName(const QString& wanted, QSet<QString>& taken) {
    QString name = firstFreeName(wanted, "_", [&](const QString& other) { return taken.contains(other); });
    taken << name;
    return name;
}

/// "lockedWith" stays, "Max speed" gives max_speed, and "int" gives int_. Capitals at the start would meet macros.
QString memberNameOf(const QString& name) {
    static const QSet<QString> alsoTaken{"errno", "i386",   "linux",  "restrict", "stderr",
                                         "stdin", "stdout", "typeof", "unix"};
    QString member = isIdentifier(name) && name != name.toUpper() ? name.normalized(QString::NormalizationForm_C)
                                                                  : symbolFromName(name).toLower();
    member.replace(0, 1, member.left(1).toLower());
    if (!isIdentifier(member))
        member = symbolFromName(name);
    if (member.startsWith('_'))
        member.prepend("field");
    // A member with the name of a type would hide that type from the members after it.
    const bool mayBeType = member.endsWith(u"_t") || member.startsWith(u"wa_") || member.startsWith(u"map_fields_") ||
                           member == u"map_properties";
    return mayBeType || alsoTaken.contains(member) || commonReservationOf(member) != Reservation::None ? member + '_'
                                                                                                       : member;
}

/// Finds for each name a type that holds all of its values: the wider number, or else text.
class FieldGatherer {
public:
    void add(const MapProperties& properties) {
        for (const MapProperty& property : properties) {
            Seen& seen = m_seen[property.name];
            seen.isList = seen.isList || property.isList;
            if (!seen.hasValues) {
                seen = {property.type, property.enumName, seen.isList, !property.values.empty()};
            } else if (!property.values.empty() && (seen.type != property.type || seen.enumName != property.enumName)) {
                const FieldType wider = std::max(seen.type, property.type);
                seen = {wider <= FieldType::Float ? wider : FieldType::Text, {}, seen.isList, true};
            }
        }
    }

    std::vector<MapField> fields() const {
        std::vector<MapField> fields;
        fields.reserve(m_seen.size());
        QSet<QString> taken; // A name that needs no change keeps it.
        for (const auto& [name, seen] : m_seen) {
            if (memberNameOf(name) == name)
                taken << name;
        }
        for (const auto& [name, seen] : m_seen) {
            const QString member = memberNameOf(name) == name ? name : unusedName(memberNameOf(name), taken);
            fields.push_back({name, member.toStdString(),
                              seen.isList ? unusedName(member + "_count", taken).toStdString() : std::string(),
                              seen.type, seen.enumName});
        }
        return fields;
    }

private:
    struct Seen {
        FieldType type = FieldType::Text;
        QString enumName;
        bool isList = false;
        bool hasValues = false;
    };

    std::map<QString, Seen> m_seen;
};

} // namespace

QString classSymbol(const QString& className) {
    return className.isEmpty() ? "NONE" : flagSymbol(className);
}

int MapNames::numberOfClass(const QString& symbol) const {
    const QString none = classSymbol({});
    return symbol == none
               ? 0
               : static_cast<int>(std::distance(classes.begin(), classes.find(symbol))) + (symbol < none ? 1 : 0);
}

int MapNames::numberOfMember(const QString& enumName, const QString& member) const {
    if (member.isEmpty())
        return 0;
    const std::map<QString, QString>& members = enums.at(enumName);
    return static_cast<int>(std::distance(members.begin(), members.find(member))) + 1;
}

MapNames namesOfMaps(std::span<const ConvertedMap* const> maps) {
    MapNames names;
    std::map<QString, FieldGatherer> classes{{classSymbol({}), {}}};
    FieldGatherer ofMaps;
    const auto add = [&](FieldGatherer& gatherer, const MapProperties& properties) {
        gatherer.add(properties);
        for (const MapProperty& property : properties) {
            for (const MapValue& value : property.values) {
                if (property.type == FieldType::Enum && !value.text.isEmpty())
                    names.enums[property.enumName][value.text];
            }
        }
    };
    for (const ConvertedMap* map : maps) {
        for (const QString& flag : map->vocabulary.flags)
            names.flags[flagSymbol(flag)];
        for (const QString& flag : map->flags)
            names.flags[flagSymbol(flag)] = 0;
        for (const auto& [name, defaults] : map->vocabulary.classes)
            add(classes[classSymbol(name)], defaults);
        for (const auto& [name, members] : map->vocabulary.enums) {
            for (const QString& member : members)
                names.enums[name][member];
        }
        for (const ConvertedLevel& level : map->levels) {
            add(ofMaps, level.properties);
            for (const MapObject& object : level.objects)
                add(classes[classSymbol(object.className)], object.properties);
        }
    }
    int nextBit = 0;
    for (auto& [symbol, bit] : names.flags)
        bit = bit ? std::optional(nextBit++) : std::nullopt;
    for (const auto& [symbol, gatherer] : classes)
        names.classes[symbol] = gatherer.fields();
    names.properties = ofMaps.fields();
    QSet<QString> taken;
    for (auto& [name, members] : names.enums) {
        for (auto& [member, constant] : members)
            constant = unusedName(symbolFromName("MAP_ENUM_" + name + '_' + member), taken);
    }
    return names;
}

std::string stringLiteral(const QString& text) {
    constexpr int bytesInPiece = 1000; // Compilers limit one piece, and join pieces.
    std::string literal = "\"";
    int count = 0;
    for (const char letter : text.toUtf8()) {
        if (++count % bytesInPiece == 0)
            literal += "\"\n    \"";
        const auto byte = static_cast<std::uint8_t>(letter);
        // A question mark might start a trigraph.
        if (byte >= ' ' && byte < 0x7F && letter != '"' && letter != '\\' && letter != '?')
            literal += letter;
        else
            literal += QString::asprintf("\\%03o", byte).toStdString();
    }
    return literal + '"';
}

} // namespace wolf
