#pragma once

#include "core/formats/toml/toml_outline.h"

#include <map>
#include <set>

/// A TOML file as a flat list of keys, to compare and to copy by meaning. The functions throw Failure for bad TOML.
namespace wolf {

struct TomlValue {
    QString meaning; ///< equal for equal values, however they are spelled
    QString spelled;
    TomlPath place; ///< its path for TomlEditor
    int order = 0;  ///< in the file

    bool isEmptyTable() const { return meaning == u"{}"; }
};

/// A list is one value, and so is a table with no key. But a list of tables that each have an `index` is taken apart,
/// and an element is then named by tomlElement() of that index, wherever it stands.
using TomlValues = std::map<TomlPath, TomlValue>;
/// Each stands for all the keys below it too.
using TomlKeys = std::set<TomlPath>;

TomlValues tomlValues(const QByteArray& bytes);

/// The keys that were added, removed or given another value.
TomlKeys changedKeys(const TomlValues& before, const TomlValues& after);
/// Whether there is a value at or below this path.
bool hasKey(const TomlValues& values, const TomlPath& path);
bool isAmong(TomlPath path, const TomlKeys& keys);
bool isIndexedElement(const TomlPath& path);
/// Such as `hero.frames` or `color[3].rgb`.
QString keyText(const TomlPath& path);

/// `values`, with these keys as `source` has them.
TomlValues withKeysOf(TomlValues values, const TomlValues& source, const TomlKeys& keys);
/// Edits the file until it has the wanted values, and touches nothing else.
QByteArray withValues(QByteArray bytes, const TomlValues& wanted);

} // namespace wolf
