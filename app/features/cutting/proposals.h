#pragma once

#include "core/pipeline/build.h"
#include "core/suggest/guess.h"

/// What the dialog of proposals shows and writes. It has no widgets, and runs on any thread.
namespace wolf {

/// One file, or numbered files that may be one animation.
struct Proposal {
    std::vector<QString> files;
    QString table;
    /// The guesses, then the files as they are, then the files left out of the game.
    std::vector<Guess> options;
    AssetSettings settings; ///< an option's, or the user's own

    bool hasGuesses() const { return options.size() > 2; }
    const Guess& asItIs() const { return options[options.size() - 2]; }
    const Guess& leftOut() const { return options.back(); }
    bool isTaken() const { return settings != asItIs().settings; }
    /// The position of the option that has its settings; -1 for the user's own.
    int chosen() const;
};

struct Proposals {
    Project project; ///< with the added files
    std::vector<Proposal> items;
    QStringList added;
    QStringList replaced;
};

Project withAddedFiles(const Project& project, const FileChanges& added);

/// Has an item for every picture. Sure guesses are chosen, and so are the likeliest for what is too large as it is.
Proposals proposalsForAdded(const Project& project, const FileChanges& added, const Progress& progress);
/// Has items only for what there are guesses about. No paths mean all.
Proposals proposalsForProject(const Project& project, const std::vector<QString>& paths, const Progress& progress);

/// The positions of the items, without the files that are taken as frames of another item.
std::vector<std::size_t> standingItems(const std::vector<Proposal>& items);

/// Throws Failure.
FileChanges settingsOfProposals(const Project& project, const std::vector<Proposal>& items);

/// What the game would get of an item.
struct ProposalResult {
    std::vector<std::shared_ptr<const ConvertedAsset>> parts;
    std::shared_ptr<const Artwork> uncut; ///< when there are no parts, and the file can be read
    QString summary;
    QString fault;
};

/// `trial` has the settings of the proposals.
ProposalResult resultOf(const Project& trial, const Proposal& item);

/// The frame, the tiles or the entry that shows after so many ticks; there must be parts.
Picture playedPicture(const ProposalResult& result, std::int64_t ticks);

} // namespace wolf
