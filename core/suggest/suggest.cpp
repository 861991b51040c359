#include "core/suggest/suggest.h"

#include "core/pipeline/build.h"
#include "core/suggest/font_guesses.h"
#include "core/suggest/map_guesses.h"
#include "core/suggest/preparation.h"
#include "core/suggest/project_guesses.h"
#include "core/suggest/take_guesses.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

bool drawsAnything(const ConvertedAsset& asset) {
    return std::ranges::any_of(asset.images,
                               [](const SlotMap& image) { return std::ranges::any_of(image, std::identity()); });
}

/// Builds the project with the sure guesses, and leaves those that fail or draw nothing to the user.
void tryOut(const Project& project, std::vector<Suggestion>& suggestions, const Progress& progress) {
    std::vector<TakenGuess> sure = sureGuesses(suggestions);
    if (sure.empty())
        return;
    const Project trial = resolveProject(withChanges(project.snapshot, takeGuesses(project, std::move(sure)).files));
    const ProjectBuild build = buildProject(trial, {.progress = progress});
    QHash<QString, QString> errors; // by symbol
    for (const Diagnostic& problem : build.problems)
        if (problem.severity == Severity::Error && !errors.contains(problem.symbol))
            errors.insert(problem.symbol, problem.message);
    QHash<QString, QString> faults; // by file
    QSet<QString> visible;
    for (std::size_t at = 0; at < trial.assets.size(); ++at) {
        const Asset& asset = trial.assets[at];
        const ConvertedAsset* converted = build.assets[at].converted.get();
        if (errors.contains(asset.symbol) || (asset.isForTheGame() && !build.assets[at].isExported()))
            faults.insert(asset.path, errors.value(asset.symbol, "another asset has one of its symbols"));
        if (converted ? drawsAnything(*converted) : build.assets[at].product || !asset.settings().declared.runtime)
            visible << asset.path;
    }
    for (auto& [files, table, guesses] : suggestions) {
        if (faults.contains(files.front()))
            doubt(guesses.front(), "it would not export: " + faults.value(files.front()));
        else if (!visible.contains(files.front()))
            doubt(guesses.front(), "nothing of it would be drawn");
    }
}

/// One half of the whole.
Progress halfOf(const Progress& progress, std::size_t half) {
    if (!progress)
        return {};
    return [&progress, half](std::size_t done, std::size_t total) { progress(half * total + done, 2 * total); };
}

} // namespace

std::vector<Suggestion> suggest(const Project& project, const std::vector<QString>& paths, const Progress& progress) {
    if (!project.assetsTomlParsed)
        return {};
    std::vector<Suggestion> suggestions = untriedSuggestions(project, paths, halfOf(progress, 0));
    addMapSuggestions(project, paths, suggestions);
    addFontSuggestions(project, paths, suggestions);
    tryOut(project, suggestions, halfOf(progress, 1));
    return suggestions;
}

void addSuggestions(const Project& project, Diagnostics& problems) {
    const auto wantsOne = [](const Diagnostic& problem) {
        return problem.code == Code::TooLarge && problem.severity == Severity::Error && !problem.symbol.isEmpty();
    };
    std::vector<QString> paths;
    for (const Diagnostic& problem : problems)
        if (wantsOne(problem))
            paths.push_back(problem.location.file);
    if (paths.empty())
        return;
    const std::vector<Suggestion> suggestions = suggest(project, paths);
    QHash<QString, const Guess*> likeliest;
    for (const Suggestion& suggestion : suggestions)
        for (const QString& file : suggestion.files)
            if (const Guess*& best = likeliest[file]; !best || suggestion.guesses.front().confidence > best->confidence)
                best = &suggestion.guesses.front();
    for (Diagnostic& problem : problems) {
        if (const Guess* guess = wantsOne(problem) ? likeliest.value(problem.location.file) : nullptr) {
            problem.message +=
                guess->isSure() ? ". It looks like " + guess->words + ": `wolfasset-export suggest --apply` sets that"
                                : ". It may be " + guess->words + ": `wolfasset-export suggest` lists the choices";
        }
    }
}

} // namespace wolf
