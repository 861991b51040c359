#pragma once

#include <QStringList>

#include <vector>

namespace wolf {

/// The keys from the root down to a value. An array's elements are named by tomlElement().
using TomlPath = QStringList;

QString tomlElement(std::size_t position);

struct TextSpan {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// A header, a `key = value` or an array's element, as it is spelled. The parsed tree knows one place for each key,
/// but a table's key is repeated in every dotted key and sub-table header, and an edit needs them all.
struct TomlItem {
    enum class Kind { Header, Pair, Element };

    Kind kind = Kind::Pair;
    TomlPath path;
    std::vector<TextSpan> keys; ///< one for each part of `path`; empty spans for those that aren't spelled here
    TextSpan whole;
    TextSpan value;
    qsizetype comma = -1;      ///< the one that follows, inside brackets or braces
    int container = -1;        ///< the item in whose brackets or braces it stands
    std::vector<int> children; ///< those in its own
};

/// Returns the position after the closing quote of the string that starts at `at`.
qsizetype endOfTomlString(QStringView text, qsizetype at);
/// Throws Failure for an escape that TOML lacks.
QString unquotedTomlKey(QStringView quoted);

/// The items of text that parseToml() accepts, in order.
std::vector<TomlItem> outlineToml(const QString& text);

} // namespace wolf
