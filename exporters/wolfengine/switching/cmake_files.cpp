#include "exporters/wolfengine/switching/build_file.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace wolf {
namespace {

/// A command in a CMake file.
struct CmakeCall {
    QString text;    ///< "name(arguments)": the name in lower case, no comments, and single spaces
    qsizetype start; ///< of its first line
    qsizetype end;   ///< past its last line
    int depth;       ///< the blocks that it lies in

    bool is(const QString& pattern) const { return text.contains(QRegularExpression('^' + pattern)); }
};

using CmakeCalls = std::vector<CmakeCall>;

QRegularExpressionMatchIterator cmakeTokens(const QString& text) {
    static const QRegularExpression token(R"re(#?\[(=*)\[[\s\S]*?\]\1\]|#.*|"(?:[^"\\]|\\[\s\S])*+"|\\.|\w+|[\s\S])re");
    return token.globalMatch(text);
}

CmakeCalls cmakeCalls(const QString& text) {
    CmakeCalls calls;
    CmakeCall call{};
    int parentheses = 0;
    int depth = 0;
    for (const QRegularExpressionMatch& match : cmakeTokens(text)) {
        const QString word = match.captured();
        if (word.startsWith('#') || (parentheses == 0 && word.front().isSpace()))
            continue;
        if (parentheses == 0 && word != u"(") {
            call = {word.toLower(), text.lastIndexOf('\n', match.capturedStart()) + 1, 0, 0};
            continue;
        }
        call.text += word;
        if (word == u"(") {
            ++parentheses;
        } else if (word == u")" && --parentheses == 0) {
            call.text = call.text.simplified().replace("( ", "(").replace(" )", ")");
            const qsizetype lineEnd = text.indexOf('\n', match.capturedEnd());
            call.end = lineEnd < 0 ? text.size() : lineEnd + 1;
            depth -= call.is(R"(end(if|foreach|while|function|macro|block)\()") ? 1 : 0;
            call.depth = depth;
            depth += call.is(R"((if|foreach|while|function|macro|block)\()") ? 1 : 0;
            calls.push_back(call);
        }
    }
    return calls;
}

CmakeCalls::const_iterator firstCall(const CmakeCalls& calls, const QString& pattern) {
    return std::ranges::find_if(calls, [&](const CmakeCall& call) { return call.is(pattern); });
}

bool hasCall(const CmakeCalls& calls, const QString& pattern) {
    return firstCall(calls, pattern) != calls.end();
}

QString withFinalLineEnd(const QString& text) {
    return text.endsWith('\n') ? text : text + '\n';
}

QString conditionalBlock(const QString& condition, const QString& lines) {
    return "if(" + condition + ")\n" + indentedLines(withFinalLineEnd(lines)) + "endif()\n";
}

const QString componentLine = QStringLiteral("list(APPEND EXTRA_COMPONENT_DIRS src)\n");
const QString packageLine = QStringLiteral("find_package(WolfAsset REQUIRED)\n");
const QString exportLine = QStringLiteral("wolfasset_export_now()\n");
const QString componentAssetsLine =
    QStringLiteral("wolfasset_add_assets(${COMPONENT_LIB} PROJECT ${CMAKE_SOURCE_DIR})");

QString exportBlock(const QString& lines) {
    return "# Under PlatformIO, tools/wolfasset_hook.py has exported the art.\n" +
           conditionalBlock("NOT DEFINED ENV{WOLFASSET_HOOK}", lines);
}

QString componentBlock(const QString& lines) {
    return conditionalBlock("COMMAND wolfasset_add_assets", lines);
}

/// What the desktop build lacks among its `calls`.
QString desktopLines(const QString& target, const CmakeCalls& calls, bool withGameCode) {
    QString lines;
    if (!hasCall(calls, R"(wolfasset_add_assets\()"))
        lines += packageLine + "wolfasset_add_assets(" + target + " PROJECT ..)\n";
    if (withGameCode && !hasCall(calls, ".*GameCode")) {
        lines +=
            "file(GLOB_RECURSE GAME_SRCS CONFIGURE_DEPENDS \"${CMAKE_CURRENT_SOURCE_DIR}/../src/GameCode/*.cpp\")\n"
            "target_sources(" +
            target + " PRIVATE ${GAME_SRCS})\n";
    }
    return lines;
}

/// Whether it is one of the engine's commands that install Pillow, or run the converter on the usual folders.
bool servesConverter(const CmakeCall& call) {
    return call.is(R"(find_package\(Python3 REQUIRED\))") ||
           call.is(R"re(execute_process\(COMMAND \$\{Python3_EXECUTABLE\} (-c "import PIL"|-m pip install Pillow) )re"
                   R"re(RESULT_VARIABLE (PILLOW|PIP)_\w+\))re") ||
           call.is(R"(if\((NOT (PILLOW|PIP)_\w+ EQUAL 0|TARGET app)\))") || call.is(R"(endif\()") ||
           (call.depth > 0 &&
            call.is(R"re(message\((STATUS|FATAL_ERROR) "(Pillow (not found|installed)|Failed to install Pillow))re")) ||
           call.is(R"(add_dependencies\(app asset_converter\))") ||
           call.is(R"re(add_custom_target\(asset_converter( (ALL|COMMAND|VERBATIM|WORKING_DIRECTORY|COMMENT "[^"]*"|)re"
                   R"re(\$\{CMAKE_COMMAND\} -E make_directory|\$\{Python3_EXECUTABLE\}|\$\{CMAKE_SOURCE_DIR\})re"
                   R"re((/Images|/tools/(palettes|asset_converter\.py|generate_palettes\.py)|)re"
                   R"re(/src/GeneratedAssets(/palettes|/sprites)?)?))*\))re");
}

/// The comments between two places that are not the engine's, each on a line of its own. Nothing when a comment reaches
/// across one of the places.
std::optional<QString> ownComments(const QString& text, qsizetype start, qsizetype end) {
    static const QStringList ofTheEngine = {"# Verify install actually worked",
                                            "# ESP-IDF exposes the firmware target as 'app'.",
                                            "# The guard prevents errors during initial CMake configuration."};
    QString comments;
    for (const QRegularExpressionMatch& match : cmakeTokens(text)) {
        if (!match.captured().startsWith('#') || match.capturedEnd() <= start || match.capturedStart() >= end)
            continue;
        if (match.capturedStart() < start || match.capturedEnd() > end)
            return std::nullopt;
        if (!ofTheEngine.contains(match.captured().trimmed()))
            comments += match.captured() + '\n';
    }
    return comments;
}

std::optional<QString> withoutConverter(QString text) {
    const CmakeCalls calls = cmakeCalls(text);
    const auto namesIt = [](const CmakeCall& call) { return call.is(".*(asset_converter|generate_palettes)"); };
    const auto final = std::find_if(calls.rbegin(), calls.rend(), namesIt);
    if (final == calls.rend())
        return text;
    const auto first = firstCall(calls, R"(find_package\(Python3 )");
    const auto last =
        std::find_if(final.base() - 1, calls.end(), [](const CmakeCall& call) { return call.depth == 0; });
    if (last == calls.end() || first > last || first->depth != 0 || !std::all_of(first, last + 1, servesConverter) ||
        std::any_of(calls.begin(), first, namesIt))
        return std::nullopt;
    const bool needsPython = hasCall({last + 1, calls.end()}, R"((.*Python3|(include|add_subdirectory)\())");
    qsizetype start = needsPython ? first->end : first->start;
    const std::optional<QString> comments = ownComments(text, start, last->end);
    if (!comments)
        return std::nullopt;
    if (comments->isEmpty() && QStringView(text).left(start).endsWith(u"\n\n"))
        --start;
    return text.replace(start, last->end - start, *comments);
}

std::optional<QString> editTopCmake(const QString& original) {
    std::optional<QString> text = withoutConverter(original);
    if (!text)
        return std::nullopt;
    const CmakeCalls calls = cmakeCalls(*text);
    if (hasCall(calls, R"(if\(.*ENV\{WOLFASSET_HOOK\})"))
        return text;
    const auto project = firstCall(calls, R"(project\()");
    if (project == calls.end() || project->depth != 0 || firstCall(calls, R"(include\(.*/project\.cmake)") > project)
        return std::nullopt;
    QString lines = packageLine + exportLine;
    qsizetype start = project->start;
    // Lines that export under PlatformIO too move into the block, with their arguments.
    if (const auto package = firstCall(calls, R"(find_package\(WolfAsset)"); package != calls.end()) {
        const auto exports = package + 1;
        if (package > project || package->depth != 0 || !exports->is(R"(wolfasset_export_now\()"))
            return std::nullopt;
        lines = text->mid(package->start, exports->end - package->start);
        text->remove(package->start, lines.size());
        start -= lines.size();
    }
    if (!hasCall(calls, R"((set|list)\((APPEND )?EXTRA_COMPONENT_DIRS .*\bsrc"?[ )])"))
        lines.prepend(componentLine);
    return text->insert(start, exportBlock(lines) + '\n');
}

std::optional<QString> editComponentCmake(const QString& text) {
    const CmakeCalls calls = cmakeCalls(text);
    if (const auto adds = firstCall(calls, R"(wolfasset_add_assets\()"); adds != calls.end()) {
        const QString block = componentBlock(text.mid(adds->start, adds->end - adds->start));
        return adds->depth > 0 ? text : text.left(adds->start) + block + text.mid(adds->end);
    }
    const auto component = firstCall(calls, R"(idf_component_register\()");
    if (component == calls.end() || component->depth != 0 || namesConverter(text))
        return std::nullopt;
    return withFinalLineEnd(text) + '\n' + componentBlock(componentAssetsLine);
}

std::optional<QString> editDesktopCmake(const QString& text, bool withGameCode) {
    const CmakeCalls calls = cmakeCalls(text);
    if (namesConverter(text))
        return std::nullopt;
    if (desktopLines({}, calls, withGameCode).isEmpty())
        return text;
    const QString anyProgram = R"(add_executable\()";
    const auto program = firstCall(calls, anyProgram);
    if (program == calls.end() || program->depth != 0 || hasCall({program + 1, calls.end()}, anyProgram))
        return std::nullopt;
    const QString target = program->text.section(QRegularExpression("[( )]"), 1, 1);
    return withFinalLineEnd(text) + '\n' + desktopLines(target, calls, withGameCode);
}

} // namespace

BuildFile topCmakeFile() {
    return {"CMakeLists.txt", editTopCmake,
            "Delete the target asset_converter and the lines that install Pillow. Before project(), add:\n" +
                indentedLines(exportBlock(componentLine + packageLine + exportLine))};
}

BuildFile componentCmakeFile() {
    return {"src/CMakeLists.txt", editComponentCmake,
            "After idf_component_register(), add:\n" + indentedLines(componentBlock(componentAssetsLine))};
}

BuildFile desktopCmakeFile(bool withGameCode) {
    return {"desktop/CMakeLists.txt",
            [withGameCode](const QString& text) { return editDesktopCmake(text, withGameCode); },
            "Delete whatever runs the Python converter. At the end, with the name of your program, add what it lacks "
            "of:\n" +
                indentedLines(desktopLines("WolfEngine_Desktop", {}, withGameCode))};
}

} // namespace wolf
