#include "core/settings/path_pattern.h"

#include "core/base/file_roles.h"

#include <QDir>

#include <algorithm>
#include <utility>
#include <vector>

namespace wolf {
namespace {

/// Each number is written as its length and then its digits, so that plain comparison orders it by value.
QString sortingName(const QString& name) {
    const auto isDigit = [&](qsizetype at) { return at < name.size() && name[at] >= '0' && name[at] <= '9'; };
    QString key;
    for (qsizetype at = 0; at < name.size();) {
        if (!isDigit(at)) {
            key += name[at++];
            continue;
        }
        while (name[at] == '0' && isDigit(at + 1))
            ++at;
        const qsizetype first = at;
        while (isDigit(at))
            ++at;
        key.append('0').append(QChar(static_cast<char16_t>(at - first))).append(name.mid(first, at - first));
    }
    return key;
}

/// Moves each place that a pattern has reached in the name on by one or more digits.
void passNumber(QStringView name, std::vector<char>& reached) {
    bool running = false;
    for (qsizetype end = 0; end <= name.size(); ++end) {
        const bool starts = std::exchange(reached[end], static_cast<char>(running)) != 0;
        running = (running || starts) && end < name.size() && name[end] >= '0' && name[end] <= '9';
    }
}

} // namespace

QString comparableName(QString name) {
    return foldedPath(QDir::cleanPath(name.replace('\\', '/').trimmed()));
}

QStringView patternStart(QStringView pattern) {
    const qsizetype star = pattern.indexOf('*');
    if (star < 0)
        return pattern;
    const QStringView start = pattern.first(star + 1);
    return start.chopped(start.endsWith(numberWildcard) ? numberWildcard.size() : 1);
}

bool matchesPattern(QStringView pattern, QStringView name) {
    const qsizetype first = patternStart(pattern).size();
    if (first == pattern.size() || !name.startsWith(pattern.first(first)))
        return pattern == name;
    // Where in the name the pattern so far can end. Unlike backtracking, this is quick with any number of stars.
    std::vector<char> reached(static_cast<std::size_t>(name.size()) + 1);
    reached[first] = 1;
    for (qsizetype at = first; at < pattern.size() && std::ranges::count(reached, 1) > 0; ++at) {
        if (pattern.sliced(at).startsWith(numberWildcard)) {
            passNumber(name, reached);
            at += numberWildcard.size() - 1;
            continue;
        }
        if (pattern[at] != '*') {
            for (qsizetype end = name.size(); end > 0; --end)
                reached[end] = static_cast<char>(reached[end - 1] && name[end - 1] == pattern[at]);
            reached[0] = 0;
            continue;
        }
        const bool crosses = pattern.sliced(at).startsWith(u"**");
        const bool wholeFolders = pattern.sliced(at).startsWith(u"**/") && (at == 0 || pattern[at - 1] == '/');
        bool running = false;
        for (qsizetype end = 1; end <= name.size(); ++end) {
            const bool slash = name[end - 1] == '/';
            running = (running || reached[end - 1]) && (crosses || !slash);
            reached[end] = static_cast<char>(reached[end] || (running && (slash || !wholeFolders)));
        }
        at += int{crosses} + int{wholeFolders};
    }
    return reached.back() != 0;
}

bool inNaturalOrder(const QString& one, const QString& other) {
    const int order = sortingName(foldedPath(one)).compare(sortingName(foldedPath(other)));
    return order != 0 ? order < 0 : one < other;
}

} // namespace wolf
