#include "exporters/cli/suggest_command.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/changes/follow/edited_files.h"
#include "core/commit/commit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/kinds/font/font_sources.h"
#include "core/kinds/map/map_kind.h"
#include "core/project/scan.h"
#include "core/settings/settings_table.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"
#include "core/suggest/suggest.h"
#include "core/suggest/take_guesses.h"
#include "exporters/cli/checked_edit.h"
#include "exporters/cli/console.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace wolf::cli {
namespace {

/// A path from the working folder, the project's root or Images/, as the project spells it.
QString artNamed(const ProjectPaths& paths, const QString& typed) {
    const QString root = QFileInfo(paths.root).canonicalFilePath();
    for (const QString& path : {typed, paths.absolute(typed), paths.absolute(paths.images + '/' + typed)}) {
        const QFileInfo file(path);
        if (!file.exists())
            continue;
        for (const QString& relative :
             {projectInput(paths, path), QDir(root).relativeFilePath(file.canonicalFilePath())}) {
            if (paths.isUnderImages(relative))
                return relative;
            if (relative == paths.images || relative == u".")
                return paths.images;
        }
    }
    throw Failure(
        error(Code::MissingFile, {paths.images},
              "it holds no file or folder \"" + typed + "\"; copy the art into it first, or correct the name"));
}

QString tableText(const QString& table, const Guess& guess) {
    TomlEditor editor({});
    writeSettings(editor, table, {}, guess.settings);
    return QString::fromUtf8(editor.finish());
}

QJsonValue jsonOfToml(const TomlNode& node) {
    QJsonArray elements;
    QJsonObject members;
    switch (node.type) {
    case TomlNode::Type::Array:
        for (const TomlNode& child : node.children)
            elements.append(jsonOfToml(child));
        return elements;
    case TomlNode::Type::Table:
        for (const TomlNode& child : node.children)
            members[child.key] = jsonOfToml(child);
        return members;
    case TomlNode::Type::Integer:
        return qint64{node.integer};
    case TomlNode::Type::Boolean:
        return node.boolean;
    default:
        return node.string;
    }
}

QJsonObject suggestionJson(const Suggestion& suggestion) {
    QJsonArray guesses;
    for (const Guess& guess : suggestion.guesses) {
        const TomlEditor written(tableText("table", guess).toUtf8());
        guesses.append(QJsonObject{{"words", guess.words},
                                   {"reason", guess.reason},
                                   {"confidence", guess.confidence},
                                   {"settings", jsonOfToml(written.root())["table"]}});
    }
    return {{"files", QJsonArray::fromStringList({suggestion.files.begin(), suggestion.files.end()})},
            {"table", suggestion.table},
            {"sure", suggestion.isSure()},
            {"guesses", guesses}};
}

void printSuggestion(const Suggestion& suggestion) {
    const std::vector<QString>& files = suggestion.files;
    const QString subject = files.front() + (files.size() > 1 ? " to " + files.back().section('/', -1) : QString());
    if (const Guess& first = suggestion.guesses.front(); first.isSure()) {
        printLine(subject + ": " + first.words + " (" + first.reason + ')');
        return;
    }
    printLine(subject + " may be:");
    for (const Guess& guess : suggestion.guesses) {
        printLine("  " + guess.words + " (" + guess.reason + ')');
        for (const QString& line : tableText(suggestion.table, guess).split('\n', Qt::SkipEmptyParts))
            printLine("      " + line);
    }
}

void printSuggestions(const Project& project, std::vector<Suggestion> suggestions, bool applied) {
    const auto choices = std::ranges::stable_partition(suggestions, &Suggestion::isSure);
    const qint64 sure = std::ssize(suggestions) - std::ssize(choices);
    std::ranges::for_each(suggestions, printSuggestion);
    QStringList summary;
    if (sure > 0)
        summary << counted(sure, "suggestion") + (applied ? " written to " : " that --apply would write to ") +
                       project.assetsToml;
    if (!choices.empty())
        summary << counted(std::ssize(choices), "choice") + " left to you: copy the lines that fit into " +
                       project.assetsToml;
    printLine(summary.empty() ? QString("Nothing to suggest") : summary.join("; "));
}

/// A JPEG or .apng file gets a guess only when it is named itself, which the user could not know otherwise.
void printPassedOver(const Project& project, const std::vector<QString>& named) {
    QStringList files;
    for (const auto& [path, why] : project.unused) {
        const SourceFormat* format = sourceFormatOf(path);
        const auto holdsIt = [&file = path](const QString& folder) { return file.startsWith(folder + '/'); };
        if (format && format->needsExtension && std::ranges::count(named, path) == 0 &&
            (named.empty() || std::ranges::any_of(named, holdsIt)))
            files << path;
    }
    if (files.size() == 1)
        printLine(files.front() + " was passed over; if the game needs it, give its path to suggest");
    else if (!files.empty())
        printLine(files.front() + " and " + counted(files.size() - 1, "more JPEG or .apng file") +
                  " were passed over; give suggest the paths of those that the game needs");
}

FileChanges changesOfSureGuesses(const Project& project, const std::vector<Suggestion>& suggestions,
                                 const Arguments& arguments) {
    const std::vector<TakenGuess> guesses = sureGuesses(suggestions);
    QStringList paths;
    const FileFinder files(project.snapshot);
    for (const TakenGuess& guess : guesses) {
        paths << QStringList(guess.files.begin(), guess.files.end());
        // The pictures of a map stop being sprites.
        if (guess.settings.kind == AssetKind::Map) {
            for (const QString& referred : referredFiles(files, mapFormat, guess.files.front()))
                paths << referred;
        }
        // So do the pages of a font. It takes a sprite's symbol only if that sprite is a page, in any of its formats.
        if (guess.settings.kind == AssetKind::Font) {
            for (const QString& referred : referredFiles(files, bmFontFormat, guess.files.front()))
                paths << referred;
            if (const Asset* page = project.findBySymbol(guess.table.toUpper()))
                paths << page->path;
        }
    }
    const Intent intent = meansNewAssets() | meansReadersOf(paths, cuttingAspects);
    return checkedEdit(project, takeGuesses(project, guesses), intent, arguments).files;
}

int runSuggest(const Arguments& arguments) {
    const ProjectPaths& paths = arguments.common.paths;
    const bool apply = arguments.has("--apply");
    const Project project = resolveProject((apply ? recoverAndScan : scanProject)(paths, ScanDepth::Settings));
    if (!project.exportable) {
        printProblems(project.problems, arguments.common);
        return failed;
    }
    std::vector<QString> named = arguments.texts("PATH");
    for (QString& path : named)
        path = artNamed(paths, path);
    std::vector<Suggestion> suggestions = suggest(project, named);
    const FileChanges changes = apply ? changesOfSureGuesses(project, suggestions, arguments) : FileChanges();
    if (!changes.empty())
        commitChanges(project.snapshot, changes);

    if (arguments.has("--json")) {
        QJsonArray listed;
        for (const Suggestion& suggestion : suggestions)
            listed.append(suggestionJson(suggestion));
        QJsonArray written;
        for (const auto& [path, bytes] : changes)
            written.append(path);
        const QJsonObject result{{"suggestions", listed}, {"written", written}};
        printLine(QString::fromUtf8(QJsonDocument(result).toJson()).trimmed());
    } else if (!arguments.common.quiet) {
        // A JPEG that a suggested map reads is not passed over.
        std::vector<TakenGuess> maps = sureGuesses(suggestions);
        std::erase_if(maps, [](const TakenGuess& guess) { return guess.settings.kind != AssetKind::Map; });
        printSuggestions(project, std::move(suggestions), apply);
        printPassedOver(maps.empty() ? project : editedProject(project, takeGuesses(project, maps)), named);
    }
    return done;
}

} // namespace

Command suggestCommand() {
    using Type = Option::Type;
    return {"suggest",
            "Say what the art without settings is: strips, tilesets, atlases, numbered frames and more",
            {{"PATH", Type::Texts, "PATH", "Files or folders; by default all of Images"},
             {"--apply", Type::Flag, {}, "Write the sure suggestions to assets.toml"},
             forceOption(),
             {"--json", Type::Flag, {}, "Print JSON"}},
            runSuggest};
}

} // namespace wolf::cli
