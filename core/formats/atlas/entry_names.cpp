#include "core/formats/atlas/entry_names.h"

#include "core/base/symbols.h"

#include <algorithm>
#include <map>
#include <set>

namespace wolf {
namespace {

qsizetype lastDigitsOf(QStringView name) {
    return std::find_if(name.rbegin(), name.rend(), [](QChar one) { return one < '0' || one > '9'; }) - name.rbegin();
}

template <class Split>
std::vector<AtlasAnimation> groupedByNumber(const std::vector<AtlasEntry>& entries, const Split& split) {
    std::map<QString, std::multimap<int, int>> groups;
    for (int at = 0; at < std::ssize(entries); ++at) {
        if (const auto parts = split(entries[at].name); parts && !parts->first.isEmpty())
            groups[parts->first].emplace(parts->second, at);
    }
    std::vector<AtlasAnimation> animations;
    for (const auto& [name, frames] : groups) {
        if (frames.size() < 2)
            continue;
        animations.push_back({name});
        for (const auto& [number, entry] : frames)
            animations.back().steps.push_back(entry);
    }
    return animations;
}

} // namespace

QString entryStem(const QString& name) {
    const QStringView ending = QStringView(name).mid(name.lastIndexOf('.') + 1);
    return std::ranges::any_of(ending, [](QChar one) { return one.isLetter(); }) ? withoutExtension(name) : name;
}

std::vector<QString> entryTitles(const std::vector<AtlasEntry>& entries) {
    std::vector<QString> titles;
    titles.reserve(entries.size());
    std::map<QString, std::set<QString>> endings;
    for (const AtlasEntry& entry : entries) {
        titles.push_back(entryStem(entry.name));
        endings[symbolFromName(titles.back())].insert(entry.name.mid(titles.back().size()).toUpper());
    }
    for (std::size_t at = 0; at < titles.size(); ++at) {
        if (endings[symbolFromName(titles[at])].size() > 1)
            titles[at] = entries[at].name;
    }
    return titles;
}

std::optional<std::pair<QString, int>> splitFrameNumber(QStringView name, int digits) {
    const qsizetype length = std::min<qsizetype>(lastDigitsOf(name), digits);
    if (length == 0)
        return std::nullopt;
    QStringView stem = name.chopped(length);
    while (!stem.isEmpty() && !stem.back().isLetterOrNumber())
        stem.chop(1);
    return std::pair(stem.toString(), name.last(length).toInt());
}

std::vector<AtlasAnimation> numberedAnimations(const std::vector<AtlasEntry>& entries) {
    return groupedByNumber(entries, [](const QString& name) { return splitFrameNumber(entryStem(name)); });
}

std::vector<AtlasAnimation> sparrowAnimations(const std::vector<AtlasEntry>& entries) {
    constexpr int digits = 4;
    return groupedByNumber(entries, [](const QString& name) {
        return lastDigitsOf(name) < digits ? std::nullopt : splitFrameNumber(name, digits);
    });
}

} // namespace wolf
