#include "exporters/wolfengine/switching/build_file.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace wolf {
namespace {

/// The engine's rule that ignores a folder's files, with the lines that it has around it. The same rule among other
/// lines is the user's, who may have art that must not be published.
struct EngineRule {
    QString folder;
    QString above;
    QStringList exceptions; ///< the lines below it
};

const std::vector<EngineRule> engineRules = {
    {"Images", "# And some special rules for Images folder...", {"!Images/assets.toml"}},
    {"tools/palettes",
     "**/*.pyc",
     {"!tools/palettes/coolData.toml", "!tools/palettes/gameboyData.toml", "!tools/palettes/grayscaleData.toml",
      "!tools/palettes/sunsetData.toml", "!tools/palettes/warmData.toml"}}};

const QString keepingRules = QStringLiteral("!/tools/\n!/tools/wolfasset_hook.py\n!/wolfasset.toml\n");

/// The rule as it applies inside the folder; empty for one that does not, or that is the engine's.
QString ruleWithin(const QString& folder, const QString& rule) {
    static const QStringList ofTheEngine = {"", "*", "**/__pycache__/", "**/*.pyc", "tools/palettes/**"};
    if (ofTheEngine.contains(rule.trimmed()) || rule.startsWith('#') || rule.startsWith('!'))
        return {};
    if (rule.startsWith(u"**/"))
        return folder + '/' + rule;
    if (!rule.trimmed().chopped(1).contains('/'))
        return folder + "/**/" + rule;
    const QString first = rule.section('/', 0, 0, QString::SectionSkipEmpty);
    const bool reaches = first.compare(folder.section('/', 0, 0), Qt::CaseInsensitive) == 0 ||
                         first.contains(QRegularExpression(R"([*?\[])"));
    return reaches ? rule : QString();
}

/// Reverses the engine's rule in place, so that later rules still win. The user's earlier rules are repeated after it.
void turnRound(QStringList& lines, const EngineRule& rule) {
    const qsizetype above = lines.indexOf(rule.above);
    const qsizetype at = above + 1;
    if (above < 0 || lines.value(at) != rule.folder + "/**" || lines.value(at + 1) != rule.exceptions.front())
        return;
    // A user who has added exceptions for chosen files wants the others to stay ignored.
    const auto isOwnException = [&](const QString& line) {
        return line.contains(QRegularExpression("^!/?" + rule.folder + "/.")) && !rule.exceptions.contains(line);
    };
    if (std::ranges::any_of(lines, isOwnException))
        return;
    QStringList turned{'!' + lines[at]};
    for (const QString& line : lines.first(at))
        turned << ruleWithin(rule.folder, line);
    turned.removeAll(QString());
    lines = lines.first(at) + turned + lines.sliced(at + 1);
}

/// The engine keeps all of `src` but the game's folder, so its rule for that only has to go. As with the art, the rule
/// is the user's when it stands among other lines, or has exceptions.
void keepGameCode(QString& text) {
    if (!text.contains(linePattern("^!/?src/GameCode/.")))
        text.remove(linePattern(R"((?<=^desktop/build/\n)src/GameCode/\*\*\n(?=\n))"));
}

/// Where the other generated files are ignored, so is the drawing code.
void ignoreDrawingCode(QString& text) {
    if (!text.contains(linePattern("GeneratedAssets/wa_|^!.*WE_Assets")))
        text.replace(linePattern(R"(^(src/GeneratedAssets/)WE_Assets\.hpp$)"), "\\1WE_Assets.hpp\n\\1wa_*");
}

std::optional<QString> editGitignore(const QString& original) {
    // Without the engine's first rule, which ignores everything, all rules are the user's.
    const QRegularExpression everything = linePattern(R"(^/?\* *$)");
    if (!original.contains(everything))
        return original;
    QStringList lines = original.split('\n');
    for (const EngineRule& rule : engineRules)
        turnRound(lines, rule);
    QString text = lines.join('\n');
    keepGameCode(text);
    ignoreDrawingCode(text);
    const auto has = [&](const QString& rule) { return text.contains(linePattern('^' + rule + " *$")); };
    if (!has("!/?tools/?") || !has(R"(!/?tools/(\*\*|wolfasset_hook\.py))"))
        return std::nullopt;
    if (has(R"(!?/?wolfasset\.toml)"))
        return text;
    const qsizetype neighbour = linePattern(R"(^!/?platformio\.ini *$)").match(text).capturedEnd();
    return text.insert(std::max(neighbour, everything.match(text).capturedEnd()), "\n!wolfasset.toml");
}

} // namespace

BuildFile gitignoreFile() {
    return {".gitignore", editGitignore,
            "So that Git keeps the settings and the hook, add at the end:\n" + indentedLines(keepingRules)};
}

} // namespace wolf
