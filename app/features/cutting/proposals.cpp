#include "app/features/cutting/proposals.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/changes/follow/follow.h"
#include "core/changes/toml_file_edit.h"
#include "core/formats/toml/toml_edit.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"
#include "core/sources/source_format.h"
#include "core/suggest/suggest.h"
#include "core/suggest/take_guesses.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

constexpr int ticksPerPart = 15;

Proposal itemOf(std::vector<QString> files, const QString& table, std::vector<Guess> options,
                const AssetSettings& asItIs) {
    AssetSettings leftOut = asItIs;
    leftOut.declared.runtime = false;
    if (!options.empty())
        findSetting("source")->copy(options.front().settings, leftOut);
    options.push_back({.words = files.size() > 1 ? "separate sprites" : "as it is", .settings = asItIs});
    options.push_back({.words = "left out of the game", .reason = "it stays as reference art", .settings = leftOut});
    return {std::move(files), table, std::move(options), asItIs};
}

bool failsAsItIs(const Project& project, const QString& path) {
    const Asset* asset = project.find(path);
    return !asset || !buildAsset(project.snapshot, *asset, project.paletteOf(*asset)).isExported();
}

std::vector<Proposal> guessedItems(const Project& project, const std::vector<QString>& paths,
                                   const Progress& progress) {
    std::vector<Proposal> items;
    for (const Suggestion& suggestion : suggest(project, paths, progress)) {
        Proposal& item = items.emplace_back(itemOf(suggestion.files, suggestion.table, suggestion.guesses, {}));
        if (suggestion.isSure() || (item.files.size() == 1 && failsAsItIs(project, item.files.front())))
            item.settings = item.options.front().settings;
    }
    return items;
}

QString describeParts(const std::vector<std::shared_ptr<const ConvertedAsset>>& parts) {
    if (parts.size() > 1)
        return counted(std::ssize(parts), "sprite");
    const ConvertedAsset& asset = *parts.front();
    const QString what = asset.kind == AssetKind::Tileset     ? counted(std::ssize(asset.imageOfFrame), "tile")
                         : asset.kind == AssetKind::Animation ? counted(std::ssize(asset.imageOfFrame), "frame")
                                                              : QString("a sprite");
    return (asset.clips.size() > 1 ? counted(std::ssize(asset.clips), "clip") : what) + " of " + sizeText(asset.size);
}

/// As many tiles as a card shows sharply, so that a wrong grid is plain to see.
Picture pageOfTiles(const ConvertedAsset& tiles, std::int64_t page) {
    const int columns = std::clamp(usualSpriteSide / (std::max(tiles.size.width, tiles.size.height) + 1), 1, 8);
    const auto count = static_cast<int>(tiles.imageOfFrame.size());
    const int perPage = columns * columns;
    const int first = static_cast<int>(page % ((count + perPage - 1) / perPage)) * perPage;
    const Size step{tiles.size.width + 1, tiles.size.height + 1};
    Picture picture = blankPicture({columns * step.width - 1, columns * step.height - 1});
    for (int at = 0; at < std::min(perPage, count - first); ++at)
        overwrite(picture, devicePicture(tiles, first + at), {at % columns * step.width, at / columns * step.height});
    return picture;
}

} // namespace

int Proposal::chosen() const {
    if (!isTaken())
        return static_cast<int>(options.size()) - 2;
    const auto option = std::ranges::find(options, settings, &Guess::settings);
    return option == options.end() ? -1 : static_cast<int>(option - options.begin());
}

Project withAddedFiles(const Project& project, const FileChanges& added) {
    return added.empty() ? project : resolveProject(withChanges(project.snapshot, followed(project, added).files));
}

Proposals proposalsForAdded(const Project& project, const FileChanges& added, const Progress& progress) {
    Proposals proposals{withAddedFiles(project, added)};
    for (const auto& [path, content] : added) {
        proposals.added << path;
        if (project.snapshot.contains(path) && !project.snapshot.files.at(path).holds(*content))
            proposals.replaced << path;
    }
    proposals.items = guessedItems(proposals.project, {proposals.added.begin(), proposals.added.end()}, progress);
    QSet<QString> tables;
    for (const Proposal& item : proposals.items)
        tables << item.table;
    const auto isAdded = [&added](const QString& path) { return added.contains(path); };
    for (const Asset& asset : proposals.project.assets) {
        const QString table = ownTableOf(asset);
        if (asset.origin == Asset::Origin::Entry || tables.contains(table) ||
            std::ranges::none_of(asset.inputs, isAdded))
            continue;
        tables << table;
        proposals.items.push_back(itemOf({asset.path}, table, {}, asset.settings()));
    }
    std::ranges::stable_sort(proposals.items, inNaturalOrder, [](const Proposal& item) { return item.files.front(); });
    return proposals;
}

Proposals proposalsForProject(const Project& project, const std::vector<QString>& paths, const Progress& progress) {
    return {project, guessedItems(project, paths, progress)};
}

std::vector<std::size_t> standingItems(const std::vector<Proposal>& items) {
    QSet<QString> frames;
    for (const Proposal& item : items) {
        if (item.files.size() > 1 && item.isTaken())
            frames.unite({item.files.begin(), item.files.end()});
    }
    std::vector<std::size_t> standing;
    for (std::size_t at = 0; at < items.size(); ++at) {
        if (items[at].files.size() > 1 || !frames.contains(items[at].files.front()))
            standing.push_back(at);
    }
    return standing;
}

FileChanges settingsOfProposals(const Project& project, const std::vector<Proposal>& items) {
    std::vector<TakenGuess> guessed;
    std::vector<const Proposal*> others; // These may have had settings before.
    for (const std::size_t at : standingItems(items)) {
        const Proposal& item = items[at];
        if (item.isTaken() && item.hasGuesses())
            guessed.push_back({item.files, item.table, item.settings});
        else if (item.isTaken())
            others.push_back(&item);
    }
    FileChanges changes = guessed.empty() ? FileChanges() : takeGuesses(project, std::move(guessed)).files;
    if (others.empty())
        return changes;
    FileChanges later =
        editTomlFile(withChanges(project.snapshot, changes), project.assetsToml, [&](TomlEditor& editor) {
            for (const Proposal* item : others)
                writeSettings(editor, item->table, item->asItIs().settings, item->settings);
        });
    later.merge(changes);
    return later;
}

ProposalResult resultOf(const Project& trial, const Proposal& item) {
    ProposalResult result;
    const auto noteFault = [&result](const Diagnostic& problem) {
        if (problem.severity == Severity::Error && result.fault.isEmpty())
            result.fault = problem.message;
    };
    const Asset* first = nullptr;
    std::shared_ptr<const Product> product;
    for (const Asset& asset : trial.assets) {
        if (std::ranges::count(item.files, asset.path) == 0)
            continue;
        first = first ? first : &asset;
        for (const Diagnostic& problem : trial.problems) {
            if (asset.blocked && (problem.symbol == asset.symbol || problem.location.file == asset.path))
                noteFault(problem);
        }
        if (!asset.isForTheGame())
            continue;
        const BuiltAsset built = buildAsset(trial.snapshot, asset, trial.paletteOf(asset));
        std::ranges::for_each(built.problems, noteFault);
        if (built.converted)
            result.parts.push_back(built.converted);
        if (built.product)
            product = built.product;
    }
    if (product && result.parts.empty()) {
        const qsizetype symbols = product->suffixes().size();
        result.summary = symbols == 1 ? product->facts(0) : counted(symbols, "symbol");
        auto still = std::make_shared<Artwork>();
        still->frames.push_back({product->thumbnail});
        result.uncut = std::move(still);
        return result;
    }
    // A picture that only a map or a font reads is no asset, but the game does get its art.
    const QString& file = item.files.front();
    const std::vector<const Asset*> readers = trial.assetsOf(file);
    const Asset plain{.format = sourceFormatOf(file), .path = file, .inputs = {file}};
    result.summary = result.parts.empty() ? "nothing" : describeParts(result.parts);
    if (!first && !readers.empty() && readers.front()->givesProduct()) {
        result.summary = "art for " + readers.front()->symbol;
        first = &plain;
    }
    try {
        if (first && first->hasFile() && result.parts.empty())
            result.uncut = loadUncut(trial.snapshot, *first);
    } catch (const Failure&) {
        // The fault says so already, or the game does not use the file.
    }
    return result;
}

Picture playedPicture(const ProposalResult& result, std::int64_t ticks) {
    const auto turnOf = [](std::int64_t step, std::size_t count) { return static_cast<std::size_t>(step) % count; };
    const ConvertedAsset& asset = *result.parts[turnOf(ticks / ticksPerPart, result.parts.size())];
    if (asset.kind == AssetKind::Tileset)
        return pageOfTiles(asset, ticks / ticksPerPart / 2);
    std::size_t length = 0;
    for (const Clip& clip : asset.clips)
        length += clip.timedSteps.size() * static_cast<std::size_t>(clip.ticksPerStep);
    // All clips, one after the other.
    std::size_t tick = length > 0 ? turnOf(ticks, length) : 0;
    for (const Clip& clip : asset.clips) {
        const auto pace = static_cast<std::size_t>(clip.ticksPerStep);
        if (tick / pace < clip.timedSteps.size())
            return devicePicture(asset, clip.timedSteps[tick / pace]);
        tick -= clip.timedSteps.size() * pace;
    }
    return devicePicture(asset, 0);
}

} // namespace wolf
