#include "core/formats/toml/line_merge.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace wolf {
namespace {

/// Bounds the memory of a comparison. Texts that differ in more lines count as having none in common.
constexpr qsizetype mostDifferingLines = 2000;

QStringList bareLinesOf(QString text) {
    QStringList lines = text.replace("\r\n", "\n").split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// For each old line, its place among the new ones, or -1. This is Myers' shortest edit script.
std::vector<qsizetype> placesOfLines(const QStringList& old, const QStringList& now) {
    // reach[cost][added]: how far into the old lines one gets with `cost` edits, of which `added` add a line.
    std::vector<std::vector<qsizetype>> reach;
    const auto addsLast = [&reach](qsizetype cost, qsizetype added) {
        return added == cost || (added > 0 && reach[cost - 1][added - 1] > reach[cost - 1][added]);
    };
    const auto startOf = [&](qsizetype cost, qsizetype added) -> qsizetype {
        return cost == 0 ? 0 : addsLast(cost, added) ? reach[cost - 1][added - 1] : reach[cost - 1][added] + 1;
    };
    std::vector<qsizetype> places(old.size(), -1);
    const auto traceBack = [&](qsizetype cost, qsizetype added) {
        for (; cost >= 0; --cost) {
            for (qsizetype line = startOf(cost, added); line < reach[cost][added]; ++line)
                places[line] = line + 2 * added - cost;
            added -= addsLast(cost, added) ? 1 : 0;
        }
    };
    for (qsizetype cost = 0; cost <= mostDifferingLines; ++cost) {
        reach.emplace_back();
        for (qsizetype added = 0; added <= cost; ++added) {
            const qsizetype shift = 2 * added - cost;
            qsizetype line = startOf(cost, added);
            while (line < old.size() && line + shift < now.size() && old[line] == now[line + shift])
                ++line;
            reach.back().push_back(line);
            if (line >= old.size() && line + shift >= now.size()) {
                traceBack(cost, added);
                return places;
            }
        }
    }
    return places;
}

/// The old lines from `begin` to `end` became the new ones from `newBegin` to `newEnd`.
struct Hunk {
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype newBegin = 0;
    qsizetype newEnd = 0;
};

std::vector<Hunk> hunksBetween(const QStringList& old, const QStringList& now) {
    std::vector<qsizetype> places = placesOfLines(old, now);
    places.push_back(now.size());
    std::vector<Hunk> hunks;
    Hunk open;
    for (qsizetype line = 0; line < std::ssize(places); ++line) {
        if (places[line] < 0)
            continue;
        if (line > open.begin || places[line] > open.newBegin)
            hunks.push_back({open.begin, line, open.newBegin, places[line]});
        open = {.begin = line + 1, .newBegin = places[line] + 1};
    }
    return hunks;
}

} // namespace

QString mergedLines(const QString& base, const QString& mine, const QString& theirs) {
    const QStringList baseLines = bareLinesOf(base);
    const QStringList myLines = bareLinesOf(mine);
    const QStringList theirLines = bareLinesOf(theirs);
    const std::vector<Hunk> theirHunks = hunksBetween(baseLines, theirLines);
    const QString& model = theirs.contains('\n') ? theirs : mine;
    const QString carriage = model.left(model.indexOf('\n') + 1).endsWith("\r\n") ? "\r" : "";
    const bool lacksLastEnd = !theirs.isEmpty() && !theirs.endsWith('\n');
    // Their lines keep their own line ends, which may be mixed.
    const QStringList kept = (lacksLastEnd ? theirs + carriage + '\n' : theirs).split('\n');

    QStringList merged;
    qsizetype done = 0;
    qsizetype shift = 0;
    auto other = theirHunks.begin();
    for (const Hunk& hunk : hunksBetween(baseLines, myLines)) {
        const QStringList added = myLines.mid(hunk.newBegin, hunk.newEnd - hunk.newBegin);
        bool isThere = false;
        for (; other != theirHunks.end() && other->end <= hunk.begin; ++other) {
            shift = other->newEnd - other->end;
            isThere = other->begin == hunk.end && theirLines.mid(other->newBegin, added.size()) == added;
        }
        if (isThere || (other != theirHunks.end() && other->begin < hunk.end))
            continue;
        merged += kept.mid(done, hunk.begin + shift - done);
        for (const QString& line : added)
            merged << line + carriage;
        done = hunk.end + shift;
    }
    QString text = (merged + kept.mid(done)).join('\n');
    if (lacksLastEnd)
        text.chop(text.endsWith("\r\n") ? 2 : 1);
    return text;
}

} // namespace wolf
