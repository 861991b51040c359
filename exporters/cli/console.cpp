#include "exporters/cli/console.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace wolf::cli {
namespace {

void print(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<std::size_t>(bytes.size()), stream);
    std::fflush(stream);
}

} // namespace

void printLine(const QString& line) {
    print(stdout, line + '\n');
}

void printErrorLine(const QString& line) {
    print(stderr, line + '\n');
}

void printProblems(const Diagnostics& problems, const CommonOptions& options) {
    const Severity least = options.quiet ? Severity::Error : options.verbose ? Severity::Note : Severity::Warning;
    QString lines;
    for (const Diagnostic& problem : problems) {
        if (problem.severity < least)
            continue;
        Diagnostic shown = problem;
        if (options.absolutePaths && !shown.location.file.isEmpty())
            shown.location.file = options.paths.absolute(shown.location.file);
        lines += formatDiagnostic(shown) + '\n';
    }
    print(stderr, lines);
}

std::function<void(std::size_t, std::size_t)> terminalProgress() {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    if (isatty(fileno(stderr)) == 0)
        return {};
    return [due = Clock::now() + 300ms, width = qsizetype{0}](std::size_t finished, std::size_t total) mutable {
        if (finished == total && width > 0) {
            print(stderr, '\r' + QString(width, ' ') + '\r');
        } else if (finished < total && Clock::now() >= due) {
            const QString line = QString("Converting %1 of %2").arg(finished).arg(total);
            print(stderr, '\r' + line);
            width = line.size();
            due = Clock::now() + 100ms;
        }
    };
}

int usageError(const QString& message) {
    printErrorLine("wolfasset-export: " + message + "\nRun it with --help for the options.");
    return wrongUsage;
}

void printTable(const std::vector<std::vector<QString>>& rows) {
    struct Column {
        qsizetype width = 0;
        bool numeric = true;
    };
    std::vector<Column> columns;
    for (const auto& row : rows) {
        columns.resize(std::max(columns.size(), row.size()));
        for (std::size_t at = 0; at < row.size(); ++at) {
            columns[at].width = std::max(columns[at].width, row[at].size());
            if (&row != &rows.front() && !row[at].isEmpty() && !row[at].front().isDigit())
                columns[at].numeric = false;
        }
    }
    for (const auto& row : rows) {
        QString line;
        for (std::size_t at = 0; at < row.size(); ++at) {
            const QString cell = row[at].simplified();
            line +=
                (columns[at].numeric ? cell.rightJustified(columns[at].width) : cell.leftJustified(columns[at].width)) +
                "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        printLine(line);
    }
}

} // namespace wolf::cli
