#pragma once

#include "core/base/diagnostic.h"
#include "core/formats/json/json_tree.h"
#include "core/model/colour.h"

#include <span>

namespace wolf {

/// Any file of Tiled or LDtk. Tiled's XML takes the shape of its JSON, so that one reader serves both; its attributes
/// are strings, whose spans include their quotes.
struct MapTree {
    QString text;
    bool isXml = false;
    JsonNode root;
};

/// Throws Failure, with the line.
MapTree parseMapTree(const QByteArray& bytes);

/// A string or an attribute without its quotes. `asciiOnly` is for XML whose encoding lacks characters.
QString escapedMapText(const QString& plain, bool isXml, bool asciiOnly);

/// The XML half of parseMapTree().
JsonNode treeOfTiledXml(const QString& text);

/// Reads the members of an object in a MapTree. One that is missing or null has its default, and one of the wrong
/// type or out of range throws Failure, with its place.
class MapFields {
public:
    MapFields(const JsonNode& node, QString file) : m_node(&node), m_file(std::move(file)) {}

    const JsonNode& node() const { return *m_node; }
    const QString& file() const { return m_file; }
    /// Null when it is missing or null.
    const JsonNode* find(const char* key) const;
    bool has(const char* key) const { return find(key) != nullptr; }
    /// Of the member, or else of the object.
    Location place(const char* key = "") const;
    [[noreturn]] void refuse(const char* key, const QString& message, Code code = Code::InvalidValue) const;

    QString text(const char* key) const;
    bool flag(const char* key, bool otherwise = false) const;
    double number(const char* key, double otherwise = 0) const;
    /// Rounded. Without `otherwise`, it must be there.
    int whole(const char* key, int least, int most, std::optional<int> otherwise = {}) const;
    /// A position or a length in pixels, within limits::mapReach.
    double pixels(const char* key, double otherwise = 0) const;
    /// "#RRGGBB" or "#AARRGGBB", with or without the "#".
    std::optional<Rgba> colour(const char* key) const;
    /// An array of numbers, of which there must be at least `least`.
    std::span<const double> numbers(const char* key, std::size_t least = 0) const;

    /// An empty object when it is missing.
    MapFields object(const char* key) const;
    /// The items of an array, or the members of an object.
    std::vector<MapFields> list(const char* key) const;

private:
    const JsonNode* m_node;
    QString m_file;
};

/// To the nearest whole number, with halves going up, and held within what an int can take.
int roundedInMap(double number);

/// Where a file lies that the file at `holder` names so.
QString pathNamedBy(const QString& holder, QString name);

} // namespace wolf
