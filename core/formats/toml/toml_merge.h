#pragma once

#include "core/formats/toml/toml_values.h"

#include <QByteArray>

#include <array>
#include <functional>

namespace wolf {

/// Two versions that were both made from a third.
enum class Version { Base, Mine, Theirs };

/// A three-way merge of a TOML file, key by key.
class TomlMerge {
public:
    /// Throws Failure when one of them is not TOML.
    TomlMerge(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs);

    const TomlValues& values(Version version) const { return m_values[static_cast<std::size_t>(version)]; }
    /// The keys that this side changed, without those that the other changed in the same way.
    TomlKeys changedBy(Version side) const;
    /// The keys that the two sides changed in different ways. A record is a table whose keys mean nothing apart, as is
    /// each element with an index. It clashes whole when one side removed it and the other changed it, or both made it.
    TomlKeys clashes(const std::function<bool(const TomlPath& table)>& isRecord) const;

    /// The changes of both sides, with their comments and order, and the encoding and line ends of theirs. The
    /// `disputed` keys, which include the clashes, are as `winner` has them. Throws Failure.
    QByteArray merged(const TomlKeys& disputed, Version winner) const;
    /// Theirs, with the disputed keys as they were. A later merge from this base finds the same dispute, and no other.
    QByteArray nextBase(const TomlKeys& disputed) const;

private:
    QByteArray m_base;
    QByteArray m_mine;
    QByteArray m_theirs;
    std::array<TomlValues, 3> m_values;
};

} // namespace wolf
