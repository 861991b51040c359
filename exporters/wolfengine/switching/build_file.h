#pragma once

#include <QRegularExpression>

#include <optional>

namespace wolf {

/// A file of an engine checkout that has a part in converting the art.
struct BuildFile {
    QString path;
    /// The switched text, which is the same one when it is switched already. Nothing when the file is not understood
    /// well enough to edit it. Both texts have LF.
    std::optional<QString> (*edit)(const QString& text);
    QString instructions; ///< for doing it by hand
};

BuildFile topCmakeFile();
BuildFile componentCmakeFile();
BuildFile desktopCmakeFile();
BuildFile platformioFile();
BuildFile hookFile();
BuildFile launcherFile();
BuildFile watcherFile();
BuildFile gitignoreFile();

/// `^` and `$` match at each line.
inline QRegularExpression linePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Whether a line names the Python converter outside a comment.
inline bool namesConverter(const QString& text) {
    return text.contains(linePattern(R"(^[^#;\n]*(asset_converter|generate_palettes))"));
}

/// Lines as instructions and `if` blocks show them.
inline QString indentedLines(QString lines) {
    return lines.replace(linePattern("^(?=.)"), "    ");
}

} // namespace wolf
