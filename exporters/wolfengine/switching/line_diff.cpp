#include "exporters/wolfengine/switching/line_diff.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace wolf {
namespace {

constexpr std::size_t contextLines = 3;

struct DiffLine {
    char mark; ///< ' ', '-' or '+'
    QString text;
};

/// Each with its line end, which the last may lack.
std::vector<QString> linesWithEnds(const QString& text) {
    std::vector<QString> lines;
    for (qsizetype start = 0; start < text.size(); start += lines.back().size()) {
        const qsizetype end = text.indexOf('\n', start);
        lines.push_back(text.mid(start, end < 0 ? -1 : end + 1 - start));
    }
    return lines;
}

std::vector<DiffLine> alignLines(const QString& beforeText, const QString& afterText) {
    const std::vector<QString> before = linesWithEnds(beforeText);
    const std::vector<QString> after = linesWithEnds(afterText);
    // How many lines the two have in common from each pair of places on.
    std::vector common(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;)
            common[i][j] =
                before[i] == after[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
    std::vector<DiffLine> lines;
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        if (i < before.size() && j < after.size() && before[i] == after[j]) {
            lines.push_back({' ', before[i++]});
            ++j;
        } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines.push_back({'-', before[i++]});
        } else {
            lines.push_back({'+', after[j++]});
        }
    }
    return lines;
}

} // namespace

QString withLineEndsOf(const QString& original, const QString& edited) {
    const std::vector<QString> old = linesWithEnds(original);
    const QString end = !old.empty() && old.front().endsWith(u"\r\n") ? "\r\n" : "\n";
    QString result;
    auto next = old.begin();
    for (DiffLine& line : alignLines(QString(original).replace("\r\n", "\n"), edited)) {
        if (line.mark == '+')
            result += line.text.replace('\n', end);
        else if (const QString& kept = *next++; line.mark == ' ')
            result += kept;
    }
    return result;
}

QString diffHunks(const QString& before, const QString& after) {
    const std::vector<DiffLine> lines = alignLines(before, after);
    std::vector<bool> shown(lines.size());
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::size_t end = std::min(at + contextLines + 1, lines.size());
        for (std::size_t beside = at - std::min(at, contextLines); lines[at].mark != ' ' && beside < end; ++beside)
            shown[beside] = true;
    }
    const auto range = [](int passed, int count) {
        return QString("%1,%2").arg(count > 0 ? passed + 1 : passed).arg(count);
    };
    QString hunks;
    int oldPassed = 0;
    int newPassed = 0;
    for (std::size_t at = 0; at < lines.size();) {
        const bool isHunk = shown[at];
        QString body;
        int oldCount = 0;
        int newCount = 0;
        for (; at < lines.size() && shown[at] == isHunk; ++at) {
            const auto& [mark, text] = lines[at];
            oldCount += mark != '+' ? 1 : 0;
            newCount += mark != '-' ? 1 : 0;
            body += QChar(mark) + text + (text.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
        }
        if (isHunk)
            hunks += "@@ -" + range(oldPassed, oldCount) + " +" + range(newPassed, newCount) + " @@\n" + body;
        oldPassed += oldCount;
        newPassed += newCount;
    }
    return hunks;
}

} // namespace wolf
