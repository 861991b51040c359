#pragma once

#include <QRegularExpression>

#include <functional>
#include <optional>
#include <vector>

namespace wolf {

/// A file of an engine checkout that has a part in converting the art, or in the desktop build.
struct BuildFile {
    QString path;
    /// The switched text, which is the same one when it is switched already. Nothing when the file is not understood
    /// well enough to edit it. Both texts have LF.
    std::function<std::optional<QString>(const QString& text)> edit;
    QString instructions;  ///< for doing it by hand
    QString madeWith = {}; ///< If the file is missing, it is made in a checkout that has this one.
};

BuildFile topCmakeFile();
BuildFile componentCmakeFile();
BuildFile desktopCmakeFile(bool withGameCode);
BuildFile platformioFile();
BuildFile hookFile();
BuildFile launcherFile();
BuildFile watcherFile();
BuildFile gitignoreFile();
/// The other files that the desktop build needs in order to compile, and to look like the device.
std::vector<BuildFile> desktopFiles(const QString& root);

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
