#include "core/formats/sheet/sheet_names.h"

#include <QStringList>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace wolf::sheet {
namespace {

/// No file system has longer ones, and comparing them would be slow.
constexpr qsizetype longestName = 512;

/// A key without its last number, and that number: "hero 12.aseprite" gives "hero .aseprite" and 12.
std::pair<QString, int> splitKey(QString key) {
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    const auto last = std::find_if(key.crbegin(), key.crend(), isDigit);
    const qsizetype begin = key.crend() - std::find_if_not(last, key.crend(), isDigit);
    const qsizetype length = key.crend() - last - begin;
    const int number = key.mid(begin, length).toInt();
    return {key.remove(begin, length), number};
}

/// Titles, layers and tags may hold any of the marks, so a part counts only if the sheet's lists do not deny it.
class NameReader {
public:
    NameReader(const Written& written, bool findsLayers) : m_findsLayers(findsLayers) {
        for (const Tag& tag : written.tags) {
            m_tags.insert(tag.name);
            if (tag.from == tag.to)
                m_stillTags.insert(tag.name);
        }
        for (const LayerInfo& layer : written.layers)
            m_layers.insert(layer.name);
    }

    std::optional<FrameName> read(const QString& name) const {
        // A sprite that was never saved has a dot and no extension.
        static const QStringList extensions = {"aseprite", "ase", ""};
        if (name.size() > longestName || !name.contains('.') ||
            !extensions.contains(name.section('.', -1), Qt::CaseInsensitive))
            return std::nullopt;
        FrameName parts{name.section('.', 0, -2)};
        if (!takeTag(parts, m_stillTags)) {
            takeNumber(parts);
            takeTag(parts, m_tags);
        }
        if (m_findsLayers)
            takeLayer(parts);
        return parts;
    }

private:
    static void takeNumber(FrameName& parts) {
        const qsizetype space = parts.title.lastIndexOf(' ');
        bool isNumber = false;
        const int number = parts.title.mid(space + 1).toUShort(&isNumber);
        if (space >= 0 && isNumber) {
            parts.number = number;
            parts.title.truncate(space);
        }
    }

    static bool takeTag(FrameName& parts, const std::set<QString>& tags) {
        for (qsizetype at = parts.title.indexOf(u" #"); at >= 0; at = parts.title.indexOf(u" #", at + 1)) {
            // The list may have been written with the format "{title}_{tag}".
            const QString tag = parts.title.mid(at + 2);
            for (const QString& listed : {tag, QString(parts.title.left(at).section(" (", 0, 0) + '_' + tag)}) {
                if (!tag.isEmpty() && tags.contains(listed)) {
                    parts.tag = listed;
                    parts.title.truncate(at);
                    return true;
                }
            }
        }
        return false;
    }

    void takeLayer(FrameName& parts) const {
        if (!parts.title.endsWith(')'))
            return;
        for (qsizetype at = parts.title.indexOf(u" ("); at >= 0; at = parts.title.indexOf(u" (", at + 1)) {
            const QString layer = parts.title.mid(at + 2).chopped(1);
            // File managers number copies so: "run (2)".
            const bool isNumber = std::ranges::all_of(layer, [](QChar one) { return one.isDigit(); });
            if (m_layers.empty() ? !isNumber : m_layers.contains(layer)) {
                parts.layer = layer;
                return parts.title.truncate(at);
            }
        }
    }

    bool m_findsLayers;
    std::set<QString> m_tags;
    std::set<QString> m_stillTags;
    std::set<QString> m_layers;
};

/// "hero_walk_3.png" gives "hero_walk".
QString stemOf(const QString& name) {
    QString stem = name.left(longestName);
    if (const qsizetype dot = stem.lastIndexOf('.'); dot > 0 && !stem.back().isDigit())
        stem.truncate(dot);
    while (!stem.isEmpty() && stem.back().isDigit())
        stem.chop(1);
    while (!stem.isEmpty() && !stem.back().isLetterOrNumber())
        stem.chop(1);
    return stem;
}

std::vector<FrameName> readNames(const Written& written, bool findsLayers) {
    const NameReader reader(written, findsLayers);
    std::vector<FrameName> names;
    for (const QString& name : written.names) {
        std::optional<FrameName> parts = reader.read(name);
        if (!parts)
            return {};
        names.push_back(std::move(*parts));
    }
    return names;
}

} // namespace

std::vector<FrameName> usualNames(const Written& written) {
    std::vector<FrameName> names = readNames(written, true);
    // Split Layers names a layer in every entry, so "run (copy)" beside "run" is a file.
    const auto plain = std::ranges::count_if(names, &QString::isEmpty, &FrameName::layer);
    return written.layers.empty() && plain > 0 && plain < std::ssize(names) ? readNames(written, false) : names;
}

int numberIn(const QString& name) {
    return splitKey(name).second;
}

std::vector<std::size_t> playingOrder(const Written& written) {
    std::vector<std::size_t> order(written.names.size());
    std::iota(order.begin(), order.end(), 0);
    std::map<int, std::size_t> byNumber;
    const QString firstStem = splitKey(written.names.front()).first;
    for (const std::size_t entry : order) {
        if (const auto [stem, number] = splitKey(written.names[entry]); stem == firstStem)
            byNumber[number] = entry;
    }
    if (byNumber.size() == order.size() &&
        (written.isPacked || (written.isHash && byNumber.rbegin()->first <= std::ssize(order))))
        std::ranges::transform(byNumber, order.begin(), [](const auto& numbered) { return numbered.second; });
    return order;
}

bool numbersJump(const std::vector<QString>& names) {
    return names.end() != std::ranges::adjacent_find(names, [](const QString& one, const QString& next) {
               const int before = splitKey(one).second;
               const int after = splitKey(next).second;
               return after - 1 != before && (before != 0 || after != 0);
           });
}

bool findTagsByName(std::vector<Tag>& tags, const std::vector<QString>& names) {
    std::vector<Tag> runs;
    for (int at = 0; at < std::ssize(names); ++at) {
        if (const QString stem = stemOf(names[at]); runs.empty() || runs.back().name != stem)
            runs.push_back({stem, at});
        runs.back().to = at;
    }
    std::size_t found = 0;
    for (Tag& tag : tags) {
        const auto isItsOwn = [&](const Tag& run) {
            return run.to - run.from == tag.to - tag.from && !tag.name.isEmpty() && run.name.endsWith(tag.name) &&
                   (run.name == tag.name || !run.name[run.name.size() - tag.name.size() - 1].isLetterOrNumber());
        };
        if (std::ranges::count_if(runs, isItsOwn) == 1) {
            const auto run = std::ranges::find_if(runs, isItsOwn);
            tag.from = run->from;
            tag.to = run->to;
            ++found;
        }
    }
    return found == tags.size();
}

} // namespace wolf::sheet
