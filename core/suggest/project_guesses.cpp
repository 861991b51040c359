#include "core/suggest/project_guesses.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/parallel.h"
#include "core/base/symbols.h"
#include "core/project/asked_atlases.h"
#include "core/settings/settings_table.h"
#include "core/suggest/fitting.h"
#include "core/suggest/folder_guesses.h"
#include "core/suggest/font_guesses.h"
#include "core/suggest/map_witnesses.h"
#include "core/suggest/sequences.h"
#include "core/suggest/source_guesses.h"
#include "core/suggest/table_names.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

QString folderOfFile(const QString& path) {
    return path.section('/', 0, -2);
}

/// The files that still lack settings, and those that only bear witness.
struct OpenFiles {
    QHash<QString, QString> listOfPage; ///< for atlases that nothing asks for yet
    QSet<QString> open;
    QSet<QString> hidden; ///< another file reads them, or stands in for them

    OpenFiles(const Project& project, const std::vector<QString>& asked) {
        QSet<QString> used;
        QSet<QString> symbols;
        QSet<QString> pngs;
        for (const Asset& list : unaskedAtlases(project)) {
            open << list.path;
            hidden.unite({list.inputs.begin() + 1, list.inputs.end()});
            for (const QString& input : list.inputs)
                listOfPage[input] = list.path;
        }
        for (const Asset& asset : project.assets) {
            if (extensionOf(asset.path) == u"png" && asset.hasFile())
                pngs << withoutExtension(asset.path);
            if (!asset.companion.isEmpty() && asset.companion != asset.path)
                hidden << asset.companion;
            if (asset.origin != Asset::Origin::File || asset.givesProduct())
                used.unite({asset.inputs.begin(), asset.inputs.end()});
        }
        for (const Asset& asset : project.assets) {
            symbols << asset.symbol;
            const bool yields = extensionOf(asset.path) == u"gif" && pngs.contains(withoutExtension(asset.path));
            if (asset.origin == Asset::Origin::File && asset.hasFile() &&
                !hasSettingThat(Setting::Shapes, asset.settings()) && asset.settings().clips.empty() && !yields &&
                extensionOf(asset.companion) != u"anim")
                open << asset.path;
        }
        const ProjectPaths& paths = project.snapshot.paths;
        for (const auto& [path, file] : project.snapshot.files) {
            const SourceFormat* format = sourceFormatOf(path);
            if (!format || !format->optIn || !paths.isUnderImages(path) || project.find(path))
                continue;
            // A JPEG is as often a sketch or a photograph, so it is looked at only when it is asked about.
            if (format->needsExtension && std::ranges::count(asked, path) == 0)
                hidden << path;
            else if (!used.contains(path) && !symbols.contains(symbolFromPath(paths.underImages(path))))
                open << path;
        }
    }
};

/// What reading one run of numbered files gave.
struct Reading {
    std::vector<Survey> surveys;
    std::vector<Suggestion> suggestions; ///< for the files that say what they are
    std::map<QString, Twin> twins;
};

using KeysByFile = std::map<QString, Rgb>;

Reading readRun(const FileFinder& files, const MapWitnesses& maps, const KeysByFile& siblingsKeys,
                const std::vector<QString>& run) {
    Reading reading;
    std::optional<Surveyed> previous;
    for (const QString& path : run) {
        const std::optional<Surveyed> before = std::exchange(previous, std::nullopt);
        try {
            std::vector<Guess> guesses = atlasGuesses(files, path);
            const Artwork artwork = guesses.empty() ? artworkOfFile(files, path) : Artwork{};
            const SourceFormat& format = *sourceFormatOf(path);
            if (artwork.frames.size() == 1 && !format.picturesNamed)
                guesses = fontGridGuesses(artwork.firstPicture());
            if (artwork.frames.size() > 1 || (artwork.frames.size() == 1 && artwork.slices.size() > 1)) {
                guesses = framedGuesses(path, artwork);
            } else if (guesses.empty() && (!format.tagged || (format.original && !fitsSprite(artwork.size())))) {
                std::optional<Twin> twin = twinOf(files, path, artwork.size());
                Testimony testimony = maps.about(path, artwork.size());
                if (twin && testimony.grids.empty())
                    testimony.cell = twin->cell;
                if (const auto key = siblingsKeys.find(path); key != siblingsKeys.end())
                    testimony.key = KnownKey{key->second, "other files of its folder have that key"};
                previous = surveyPicture(artwork.frames.front().picture,
                                         hintsOf(files.snapshot().paths.underImages(path)), testimony);
                previous->survey.path = path;
                // A JPEG is compressed in blocks, whose edges pass for a grid.
                if (NameHints& hints = previous->survey.hints; format.name == u"JPEG" && !hints.tiles && !hints.sheet) {
                    previous->survey.layouts.clear();
                    hints.background = true;
                }
                if (before)
                    previous->survey.withPrevious = cellLikenessOf(*before, *previous);
                reading.surveys.push_back(previous->survey);
                if (twin)
                    reading.twins.emplace(path, std::move(*twin));
            }
            if (!guesses.empty())
                reading.suggestions.push_back({{path}, {}, std::move(guesses)});
        } catch (const Failure&) {
            // The export says what is wrong with it.
        }
    }
    return reading;
}

std::map<QString, std::vector<Survey>> surveysByFolder(const std::vector<Reading>& readings) {
    std::map<QString, std::vector<Survey>> surveys;
    for (const Reading& reading : readings)
        for (const Survey& survey : reading.surveys)
            surveys[folderOfFile(survey.path)].push_back(survey);
    return surveys;
}

/// A run in which a picture takes the key of its siblings is read twice, since the key changes what is drawn.
std::vector<Reading> readRuns(const ProjectSnapshot& snapshot, const std::vector<std::vector<QString>>& runs,
                              const Progress& progress) {
    const FileFinder finder(snapshot);
    const MapWitnesses maps(finder);
    KeysByFile keys;
    std::vector<Reading> readings(runs.size());
    parallelFor(
        runs.size(), 0, [&](std::size_t at) { readings[at] = readRun(finder, maps, keys, runs[at]); }, progress);
    for (const auto& [folder, surveys] : surveysByFolder(readings)) {
        const std::vector<std::optional<Rgb>> taken = keysFromSiblings(surveys);
        for (std::size_t at = 0; at < surveys.size(); ++at)
            if (const std::optional<Rgb> key = taken[at])
                keys.emplace(surveys[at].path, *key);
    }
    parallelFor(runs.size(), 0, [&](std::size_t at) {
        if (std::ranges::any_of(runs[at], [&](const QString& path) { return keys.contains(path); }))
            readings[at] = readRun(finder, maps, keys, runs[at]);
    });
    return readings;
}

/// The user's anchor, alpha and timing are never replaced unasked.
void respectOwnKeys(const AssetTable& table, Guess& guess) {
    if (table.valueLocations.contains("ms_per_frame")) {
        guess.settings.declared.msPerFrame.reset();
        guess.settings.frameMs.clear();
    }
    if (table.valueLocations.contains("alpha"))
        guess.settings.alpha = defaultAlpha;
    if (table.valueLocations.contains("anchor") && guess.settings.anchor)
        doubt(guess, "it has an anchor already");
}

std::vector<Suggestion> suggestionsIn(const Project& project, const OpenFiles& files, const QSet<QString>& folders,
                                      const Progress& progress) {
    const ProjectSnapshot& snapshot = project.snapshot;
    std::map<QString, std::vector<QString>> byFolder;
    for (const auto& [path, file] : snapshot.files)
        if (folders.contains(folderOfFile(path)) && sourceFormatOf(path) && !files.hidden.contains(path))
            byFolder[folderOfFile(path)].push_back(path);
    std::vector<std::vector<QString>> runs;
    for (const auto& [folder, paths] : byFolder)
        std::ranges::move(numberedRuns(paths), std::back_inserter(runs));

    std::vector<Reading> readings = readRuns(snapshot, runs, progress);
    std::map<QString, std::vector<Survey>> surveys = surveysByFolder(readings);
    std::map<QString, std::vector<Suggestion>> described;
    std::map<QString, Twin> twins;
    for (Reading& reading : readings) {
        for (Suggestion& suggestion : reading.suggestions)
            described[folderOfFile(suggestion.files.front())].push_back(std::move(suggestion));
        twins.merge(reading.twins);
    }
    std::vector<Suggestion> suggestions;
    for (const auto& [folder, paths] : byFolder)
        std::ranges::move(
            folderSuggestions(std::move(surveys[folder]), project.device.screen, std::move(described[folder])),
            std::back_inserter(suggestions));
    for (Suggestion& suggestion : suggestions)
        if (const auto twin = twins.find(suggestion.files.front()); twin != twins.end())
            for (Guess& guess : suggestion.guesses)
                followTwin(guess, twin->second);
    return suggestions;
}

} // namespace

std::vector<Suggestion> untriedSuggestions(const Project& project, const std::vector<QString>& paths,
                                           const Progress& progress) {
    const OpenFiles files(project, paths);
    QSet<QString> named(paths.begin(), paths.end());
    // A sheet's picture stands for the sheet, and an atlas's XML for its picture.
    for (const Asset& asset : project.assets)
        if (named.contains(asset.companion))
            named << asset.path;
    for (const QString& path : paths)
        named << files.listOfPage.value(path, path);
    const auto isWanted = [&](QString path) {
        if (!files.open.contains(path))
            return false;
        if (named.contains(withoutExtension(path) + ".xml"))
            return true;
        while (!path.isEmpty() && !named.contains(path))
            path = folderOfFile(path);
        return paths.empty() || !path.isEmpty();
    };
    QSet<QString> folders;
    for (const QString& path : files.open)
        if (isWanted(path))
            folders << folderOfFile(path);

    std::vector<Suggestion> suggestions = suggestionsIn(project, files, folders, progress);
    std::erase_if(suggestions, [&](const Suggestion& suggestion) {
        return std::ranges::none_of(suggestion.files, isWanted) ||
               !std::ranges::all_of(suggestion.files, [&](const QString& path) { return files.open.contains(path); });
    });
    std::ranges::stable_sort(suggestions, {}, [](const Suggestion& suggestion) { return suggestion.files.front(); });
    for (Suggestion& suggestion : suggestions)
        keepSizesThatFit(suggestion.guesses, project.device);
    for (Suggestion& suggestion : suggestions)
        if (const Asset* asset = project.find(suggestion.files.front()))
            for (Guess& guess : suggestion.guesses)
                respectOwnKeys(asset->table, guess);
    nameTables(project, suggestions);
    return suggestions;
}

} // namespace wolf
