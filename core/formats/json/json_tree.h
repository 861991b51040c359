#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace wolf {

/// Where a key or value stands in the decoded text, quotes and brackets included.
struct JsonSpan {
    int begin = 0;  ///< an index into the QString
    int end = 0;    ///< exclusive
    int line = 0;   ///< of `begin`, from 1
    int column = 0; ///< from 1, in code points
};

/// A parsed JSON value with its place in the text. Only json_tree.cpp sees nlohmann/json, which is slow to compile.
struct JsonNode {
    /// Real is any number that has a fraction or an exponent, or is too large for Integer.
    enum class Type { Object, Array, String, Integer, Real, Boolean, Null };

    Type type = Type::Null;
    bool boolean = false;
    QString key; ///< in its parent object
    JsonSpan keySpan;
    JsonSpan span;
    QString string;
    std::int64_t integer = 0;
    double real = 0;                ///< of an Integer too
    std::vector<JsonNode> children; ///< in the text's order, repeated keys included
    std::vector<double> numbers;    ///< only from parseLargeJson(): an array of nothing but numbers has no children

    /// The last member of that name, as other JSON readers choose; null when there is none or this is no object.
    const JsonNode* find(const QString& name) const;
};

/// Parses decoded text (see decodeText). Throws Failure (`invalid-json`) with the line and column.
JsonNode parseJson(const QString& text);

/// The same for maps, whose arrays of numbers are long: see JsonNode::numbers. The limit is limits::mapValues.
JsonNode parseLargeJson(const QString& text);

} // namespace wolf
