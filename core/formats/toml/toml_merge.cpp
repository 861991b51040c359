#include "core/formats/toml/toml_merge.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/toml/line_merge.h"

namespace wolf {

TomlMerge::TomlMerge(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs)
    : m_base(base), m_mine(mine), m_theirs(theirs), m_values{tomlValues(base), tomlValues(mine), tomlValues(theirs)} {}

TomlKeys TomlMerge::changedBy(Version side) const {
    const TomlKeys differing = changedKeys(values(Version::Mine), values(Version::Theirs));
    TomlKeys keys = changedKeys(values(Version::Base), values(side));
    std::erase_if(keys, [&differing](const TomlPath& key) { return !differing.contains(key); });
    return keys;
}

TomlKeys TomlMerge::clashes(const std::function<bool(const TomlPath&)>& isRecord) const {
    TomlKeys found;
    for (const Version side : {Version::Mine, Version::Theirs}) {
        const Version otherSide = side == Version::Mine ? Version::Theirs : Version::Mine;
        const TomlValues& other = values(otherSide);
        const TomlKeys changedByOther = changedBy(otherSide);
        for (const TomlPath& key : changedBy(side)) {
            if (changedByOther.contains(key))
                found.insert(key);
            for (qsizetype length = 1; length < key.size(); ++length) {
                const TomlPath table = key.first(length);
                const bool becameValue = changedByOther.contains(table) && other.contains(table) &&
                                         !other.at(table).isEmptyTable() && values(side).contains(key);
                const bool cameOrWent = hasKey(values(Version::Base), table) != hasKey(other, table);
                if (becameValue || (cameOrWent && (isIndexedElement(table) || isRecord(table))))
                    found.insert(table);
            }
        }
    }
    return found;
}

QByteArray TomlMerge::merged(const TomlKeys& disputed, Version winner) const {
    TomlValues wanted = values(Version::Theirs);
    const TomlValues& mine = values(Version::Mine);
    for (const TomlPath& key : changedBy(Version::Mine)) {
        if (mine.contains(key))
            wanted[key] = mine.at(key);
        else
            wanted.erase(key);
    }
    wanted = withKeysOf(std::move(wanted), values(winner), disputed);
    // Lines carry comments and order along, but know nothing of keys, so the values are put right afterwards.
    const TextFile theirs = decodeText(m_theirs);
    const QString lines = mergedLines(decodeText(m_base).text, decodeText(m_mine).text, theirs.text);
    try {
        return withValues(encodeText({lines, theirs.encoding}), wanted);
    } catch (const Failure&) {
        return withValues(m_theirs, wanted); // Both sides added one key or table, each in its own place.
    }
}

QByteArray TomlMerge::nextBase(const TomlKeys& disputed) const {
    return withValues(m_theirs, withKeysOf(values(Version::Theirs), values(Version::Base), disputed));
}

} // namespace wolf
