#include "core/project/list_assets.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/project/asked_atlases.h"
#include "core/project/asset_checks.h"
#include "core/project/assets_from_tables.h"
#include "core/project/atlas_parts.h"
#include "core/project/inheritance.h"
#include "core/project/product_sources.h"
#include "core/project/unused_files.h"
#include "core/project/used_assets.h"
#include "core/sources/atlas_entries.h"
#include "core/sources/source_format.h"

#include <algorithm>
#include <functional>
#include <set>

namespace wolf {
namespace {

/// What claims one symbol. Claims are keyed by the symbol in lower case, which also names the generated file.
struct Claims {
    std::vector<const Candidate*> files;
    std::vector<const AssetTable*> tables;
    bool made = false; ///< its table has a `source` of its own
    QString owner;     ///< what has the symbol, as a message calls it; empty while it is free

    const AssetTable& table() const {
        static const AssetTable none;
        return tables.empty() ? none : *tables.front();
    }
};

Asset undrawnAsset(const ProjectPaths& paths, const AssetTable& table) {
    const QString path = pathOfTask(paths, table.key);
    return {.id = path, .symbol = symbolFromName(nameInKey(table.key.trimmed())), .path = path};
}

bool isOptIn(const Candidate* file) {
    return file->asset.format->optIn;
}

void markSharedInputs(std::vector<Asset>& assets) {
    QHash<QString, int> readers;
    readers.reserve(std::ssize(assets));
    for (const Asset& asset : assets) {
        for (const QString& input : asset.inputs)
            ++readers[input];
    }
    for (Asset& asset : assets)
        asset.sharesInput = std::ranges::any_of(asset.inputs, [&](const QString& input) { return readers[input] > 1; });
}

/// An Asset is large, so each is moved once and not at every step of the sort.
void sortById(std::vector<Asset>& assets) {
    std::vector<std::reference_wrapper<Asset>> order(assets.begin(), assets.end());
    std::ranges::sort(order, std::less<>(), &Asset::id);
    std::vector<Asset> sorted;
    sorted.reserve(assets.size());
    for (Asset& asset : order)
        sorted.push_back(std::move(asset));
    assets = std::move(sorted);
}

std::vector<Candidate> findCandidates(Project& project, const FileFinder& files,
                                      const std::vector<AssetTable>& tables) {
    std::vector<Candidate> sprites = withAskedAtlases(findSources(files, project.problems), project, files, tables);
    return withProductSources(std::move(sprites), project, files, tables);
}

class AssetResolver {
public:
    AssetResolver(Project& project, const std::vector<AssetTable>& tables)
        : m_project(project), m_files(project.snapshot), m_candidates(findCandidates(project, m_files, tables)),
          m_maker(project.snapshot, m_candidates), m_inheritance(project), m_matched(project.patterns.size()) {}

    void run(const std::vector<AssetTable>& tables) {
        for (const Candidate& candidate : m_candidates)
            m_claims[candidate.asset.symbol.toLower()].files.push_back(&candidate);
        for (const AssetTable& table : tables) {
            const QString whole = symbolFromName(table.key).toLower();
            m_claims[m_claims.contains(whole) ? whole : symbolOfKey(table.key).toLower()].tables.push_back(&table);
        }
        m_project.assets.reserve(m_claims.size());
        for (auto& [key, claim] : m_claims)
            addMade(claim);
        // A table may be meant for an atlas's entry, so a JPEG of that symbol waits until the entries have theirs.
        const auto waits = [](const Candidate* file) { return file->asset.format->needsExtension; };
        std::size_t next = 0;
        for (const bool late : {false, true}) {
            for (auto& [key, claim] : m_claims) {
                if (std::ranges::all_of(claim.files, waits) == late && claim.owner.isEmpty())
                    addFiles(claim);
            }
            for (const std::size_t count = m_project.assets.size(); next < count; ++next) {
                if (m_project.assets[next].isAtlas() && !m_project.assets[next].blocked)
                    addEntries(next);
            }
            next = m_project.assets.size();
        }
        addAnimationsOfAtlases();
        reportIdleTimes();
        addTasksAndOrphans();
        sortById(m_project.assets);
        linkUsedAssets(m_project);
        markSharedInputs(m_project.assets);
        findUnused(m_project, m_candidates, m_maker);
        reportUnreadAtlases(m_project, m_files);
    }

private:
    void report(Diagnostic problem, const QString& symbol) {
        problem.symbol = symbol;
        m_project.problems.push_back(std::move(problem));
    }

    AssetTable fromPatterns(const Asset& asset) {
        const std::vector<std::size_t> patterns = m_inheritance.patternsOf(asset);
        for (const std::size_t at : patterns)
            m_matched[at] = true;
        return m_inheritance.tableOf(patterns);
    }

    void add(Asset asset, Claims& claim, AssetTable inherited) {
        asset.table = withOwnTable(std::move(inherited), claim.table());
        asset.device = m_project.device;
        if (asset.hasFile() && asset.givesProduct())
            addFilesOfSettings(asset, m_project.snapshot);
        else if (asset.hasFile() && asset.format->adapt && asset.sequence.empty() &&
                 asset.origin != Asset::Origin::Entry)
            asset.format->adapt(asset, m_files);
        checkAsset(m_project, asset, claim.tables);
        claim.owner = asset.origin == Asset::Origin::Source ? '[' + asset.table.key + ']' : asset.path;
        m_project.assets.push_back(std::move(asset));
    }

    void add(Asset asset, Claims& claim) {
        AssetTable inherited = fromPatterns(asset);
        // A pattern may have asked for the atlas by its picture, as it does for a TextureAtlas.
        const auto isAsked = [&](const Candidate* file) { return file->isAsked && file->asset.path == asset.path; };
        if (!inherited.settings.kind && !asset.companion.isEmpty() && std::ranges::any_of(claim.files, isAsked)) {
            if (AssetTable ofPicture = fromPatterns({.path = asset.companion});
                ofPicture.settings.kind == AssetKind::Atlas)
                inherited = std::move(ofPicture);
        }
        add(std::move(asset), claim, std::move(inherited));
    }

    void addMade(Claims& claim) {
        claim.made = m_maker.makesAsset(claim.table(), claim.files);
        if (std::optional<Asset> asset = claim.made ? m_maker.make(claim.table(), m_project.problems) : std::nullopt)
            add(std::move(*asset), claim);
    }

    /// Whether assets.toml names a file whose format asks for that.
    bool isNamed(const Asset& file, const Claims& claim) const {
        const AssetTable& table = claim.table();
        if (!table.settings.source.isEmpty())
            return namesExtensionOf(table.settings.source, file.path);
        // A file beside a task may be only a sketch, so a task's table does not claim a file by its symbol alone.
        const bool isTask = table.settings.declared.task;
        if (namesExtensionOf(table.key, file.path) || (!claim.tables.empty() && !isTask))
            return true;
        return std::ranges::any_of(m_inheritance.patternsOf(file), [&](std::size_t at) {
            return !(isTask || file.format->needsExtension) || namesExtensionOf(m_project.patterns[at].key, file.path);
        });
    }

    /// Without the files that other tables have taken, and those that nothing names but that must be named.
    std::vector<const Candidate*> rivalsOf(const Claims& claim) const {
        std::vector<const Candidate*> rivals = claim.files;
        const auto isUsed = [&](const Candidate* file) { return file->isReferredTo || m_maker.uses(file->asset.path); };
        const bool someUsed = std::ranges::any_of(rivals, isUsed);
        std::erase_if(rivals, [&](const Candidate* file) { return isOptIn(file) && !isNamed(file->asset, claim); });
        if (!claim.table().settings.source.isEmpty())
            return rivals;
        // A map's table is not its tileset's, nor a font's its page's, although their files have one name.
        const auto isProduct = [](const Candidate* file) { return kindReading(*file->asset.format) != nullptr; };
        if (rivals.size() > 1 && std::ranges::any_of(rivals, isProduct)) {
            const bool tableSaysSo = kindOf(claim.table().settings.kind).givesProduct();
            std::erase_if(
                rivals, [&](const Candidate* file) { return !isProduct(file) && (tableSaysSo || file->isReferredTo); });
        }
        // Among files with one symbol, a format that is exported by default wins over one that must be asked for.
        const auto rank = [](const Candidate* file) {
            return file->asset.format->needsExtension ? 2 : isOptIn(file) ? 1 : 0;
        };
        const int best = rivals.empty() ? 0 : rank(std::ranges::min(rivals, {}, rank));
        std::erase_if(rivals, [&](const Candidate* file) {
            return rank(file) > best ||
                   (claim.tables.empty() && (isUsed(file) || (someUsed && file->asset.format->original)));
        });
        return rivals;
    }

    void addFiles(Claims& claim) {
        const std::vector<const Candidate*> rivals = claim.made ? std::vector<const Candidate*>() : rivalsOf(claim);
        if (rivals.empty())
            return;
        // Files that the game does not use cannot be in conflict, whichever table says so.
        const bool isRuntime =
            rivals.size() == 1 || std::ranges::any_of(rivals, [&](const Candidate* file) {
                return withOwnTable(m_inheritance.inheritedBy(file->asset), claim.table()).settings.declared.runtime;
            });
        for (Asset& asset : chooseSource(m_project.snapshot, rivals, claim.table(), isRuntime, m_project.problems))
            add(std::move(asset), claim);
    }

    void addEntries(std::size_t position) {
        const Asset atlas = m_project.assets[position];
        if (!atlas.settings().declared.runtime)
            return;
        try {
            Diagnostics problems;
            for (AtlasPart& part : partsOfAtlas(atlas, *atlasOf(m_project.snapshot, atlas), problems)) {
                if (part.need == AtlasPart::Need::Stated)
                    addPart(std::move(part));
                else if (!part.problem)
                    m_waiting.push_back(std::move(part));
            }
            for (Diagnostic& problem : problems)
                report(std::move(problem), atlas.symbol);
        } catch (const Failure& failure) {
            report(failure.diagnostic(atlas.path), atlas.symbol);
            m_project.assets[position].blocked = true;
        }
    }

    void addPart(AtlasPart part) {
        const QString symbol = part.asset.symbol;
        Claims& claim = m_claims[symbol.toLower()];
        if (part.problem) {
            report(*part.problem, symbol);
        } else if (!claim.owner.isEmpty()) {
            report(error(Code::SymbolConflict, part.location,
                         claim.owner + " and " + part.title + " give the same symbol, " + symbol + "; rename one"),
                   symbol);
            return;
        } else {
            AssetTable inherited = std::move(part.asset.table);
            add(std::move(part.asset), claim, std::move(inherited));
        }
        claim.owner = part.title;
    }

    void addAnimationsOfAtlases() {
        // An animation whose entries the game does not get, or cannot, is not made unasked.
        std::set<std::pair<QString, int>> exported;
        for (const Asset& asset : m_project.assets) {
            if (asset.origin == Asset::Origin::Entry && asset.steps.empty() && asset.isForTheGame() && !asset.blocked)
                exported.emplace(asset.atlas, asset.entry);
        }
        for (AtlasPart& part : m_waiting) {
            const Claims& claim = m_claims[part.asset.symbol.toLower()];
            const AssetSettings& own = claim.table().settings;
            const auto isExported = [&](int step) { return exported.contains({part.asset.atlas, step}); };
            const bool wanted = own.kind == AssetKind::Animation || (part.need == AtlasPart::Need::Implied &&
                                                                     std::ranges::all_of(part.asset.steps, isExported));
            if (wanted && claim.owner.isEmpty() && !claim.made && !own.declared.task)
                addPart(std::move(part));
        }
    }

    void reportIdleTimes() {
        QSet<QString> animated;
        for (const Asset& asset : m_project.assets) {
            if (!asset.steps.empty())
                animated << asset.atlas;
        }
        for (const Asset& asset : m_project.assets) {
            const Declaration& declared = asset.settings().declared;
            if (asset.isAtlas() && !asset.blocked && declared.runtime && declared.msPerFrame &&
                !asset.table.givenBy.contains("ms_per_frame") && !animated.contains(asset.id)) {
                report(
                    warning(Code::NoEffect, asset.table.locationOf("ms_per_frame"),
                            "\"ms_per_frame\" does nothing: the atlas has no animation; add a clip, or remove the key"),
                    asset.symbol);
            }
        }
    }

    void addTasksAndOrphans() {
        std::vector<const AssetTable*> orphans;
        std::vector<FileWithSymbol> unclaimed;
        for (auto& [key, claim] : m_claims) {
            const bool isFree = claim.owner.isEmpty() && !claim.made;
            if (isFree && std::ranges::all_of(claim.files, isOptIn) && claim.table().settings.declared.task)
                add(undrawnAsset(m_project.snapshot.paths, claim.table()), claim);
            else if (isFree)
                orphans.insert(orphans.end(), claim.tables.begin(), claim.tables.end());
            else if (claim.tables.empty() && claim.files.empty())
                unclaimed.push_back({key, key.toUpper()});
            else if (claim.tables.empty())
                unclaimed.push_back(fileWithSymbolOf(m_project.snapshot.paths, claim.files.front()->asset));
        }
        // A suggestion compares with every name, so a folder of thousands that has moved gets only the first ones.
        constexpr std::size_t mostSuggestions = 50;
        for (std::size_t number = 0; number < orphans.size(); ++number) {
            if (number == mostSuggestions)
                unclaimed.clear();
            reportOrphan(m_project, *orphans[number], unclaimed);
        }
        for (std::size_t at = 0; at < m_matched.size(); ++at) {
            if (m_matched[at])
                continue;
            const AssetTable& pattern = m_project.patterns[at];
            m_project.problems.push_back(
                warning(Code::OrphanKey, pattern.location,
                        "no source under " + m_project.snapshot.paths.images + " matches \"" + pattern.key +
                            "\"; a pattern includes the extension, and only ** crosses folders"));
            m_project.problems.back().fixes = {{Fix::Kind::RemoveTable, pattern.key}};
        }
    }

    Project& m_project;
    FileFinder m_files;
    std::vector<Candidate> m_candidates;
    AssetMaker m_maker;
    Inheritance m_inheritance;
    std::vector<bool> m_matched; ///< for each pattern
    std::map<QString, Claims> m_claims;
    std::vector<AtlasPart> m_waiting; ///< animations that give way to anything else of their symbol
};

} // namespace

void resolveAssets(Project& project, const std::vector<AssetTable>& tables) {
    AssetResolver(project, tables).run(tables);
}

} // namespace wolf
