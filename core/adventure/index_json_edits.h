#pragma once

#include <QByteArray>
#include <QString>

#include <variant>

namespace wolf {

/// std::monostate removes the key.
using FieldValue = std::variant<std::monostate, bool, int, QString>;

/// The index.json with one key of its `position`th entry set, and every other byte kept. A new key is laid out like
/// the one before it. Throws Failure when there is no such entry.
QByteArray withEntryField(const QByteArray& bytes, std::size_t position, const QString& key, const FieldValue& value);

/// Sets `task`. In an `assets` list the marks decide what unmarked entries are, so where the edit would turn other
/// entries, they get a mark of their own.
QByteArray withEntryTask(const QByteArray& bytes, std::size_t position, bool task);

} // namespace wolf
