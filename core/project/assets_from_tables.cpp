#include "core/project/assets_from_tables.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/model/grid.h"
#include "core/project/moved_files.h"
#include "core/settings/path_pattern.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

bool namesFrames(const AssetSettings& settings) {
    return settings.source.isEmpty() ? !settings.sourceList.isEmpty() : isPattern(settings.source);
}

/// A piece of a file that the game does not get. It is no reason for the game to lose the file's own sprite.
bool isReferencePart(const AssetSettings& settings) {
    return !settings.declared.runtime && !namesFrames(settings) && (settings.rect || hasClips(settings));
}

/// False for a sheet that is too large to be exported by itself.
bool mayBeSprite(const ProjectSnapshot& snapshot, const Asset& file) {
    try {
        const Size size =
            file.format->size && file.companion.isEmpty() ? file.format->size(snapshot.read(file.path)) : Size{};
        return std::max(size.width, size.height) <= file.device.maxSpriteSide;
    } catch (const Failure&) {
        return true; // Its own build reports it.
    }
}

} // namespace

QStringList sourceNames(const AssetSettings& settings) {
    return settings.source.isEmpty() ? settings.sourceList : QStringList(settings.source);
}

AssetMaker::AssetMaker(const ProjectSnapshot& snapshot, const std::vector<Candidate>& candidates)
    : m_snapshot(snapshot), m_candidates(candidates) {}

const Candidate* AssetMaker::fileNamed(const QString& name) const {
    const Candidate* found = nullptr;
    const auto [first, end] = m_byName.equal_range(comparableName(name));
    for (auto file = first; file != end; ++file) {
        if (!found || m_snapshot.paths.underImages(file->second->asset.path) == name)
            found = file->second;
    }
    return found;
}

std::vector<const Candidate*> AssetMaker::filesNamed(const QString& name) const {
    if (m_byName.empty()) {
        for (const Candidate& candidate : m_candidates)
            m_byName.emplace(comparableName(m_snapshot.paths.underImages(candidate.asset.path)), &candidate);
    }
    std::vector<const Candidate*> files;
    if (isPattern(name)) {
        const QString pattern = comparableName(name);
        const QString start = patternStart(pattern).toString();
        for (auto file = m_byName.lower_bound(start); file != m_byName.end() && file->first.startsWith(start); ++file) {
            const Asset& asset = file->second->asset;
            if (!file->second->isCompanion && matchesPattern(pattern, file->first) &&
                (!asset.format->needsExtension || namesExtensionOf(name, asset.path)))
                files.push_back(file->second);
        }
        std::ranges::sort(files, inNaturalOrder, [](const Candidate* file) { return file->asset.path; });
    } else if (const Candidate* file = fileNamed(name)) {
        files.push_back(file);
    } else if (comparableName(name).startsWith(comparableName(m_snapshot.paths.images) + '/')) {
        return filesNamed(m_snapshot.paths.underImages(name.trimmed()));
    }
    return files;
}

bool AssetMaker::makesAsset(const AssetTable& table, const std::vector<const Candidate*>& rivals) const {
    const QStringList names = sourceNames(table.settings);
    if (names.isEmpty())
        return false;
    std::vector<const Candidate*> files;
    for (const QString& name : names)
        std::ranges::copy(filesNamed(name), std::back_inserter(files));
    const auto isNamed = [&](const Candidate* rival) { return std::ranges::count(files, rival) > 0; };
    const bool frames = namesFrames(table.settings);
    if (!frames && std::ranges::any_of(rivals, isNamed))
        return false;
    if (!std::ranges::all_of(rivals, [&](const Candidate* one) { return isNamed(one) || one->asset.format->optIn; }))
        return false;
    if (!files.empty())
        return true;
    // A task waits for its file, and a table that has lost its own file is an orphan.
    const bool isOwnFile = !frames && symbolFromPath(names.front().trimmed()) == symbolOfKey(table.key);
    return !table.settings.declared.task && !isOwnFile;
}

Diagnostic AssetMaker::missing(const AssetTable& table, const QString& name) {
    const ProjectPaths& paths = m_snapshot.paths;
    const Location at = table.locationOf("source");
    if (std::ranges::count(m_snapshot.foreignPictures, comparableName(paths.images + '/' + name), comparableName) > 0)
        return error(Code::InvalidValue, at, '"' + name + "\" is in a format that is not read; save it as a PNG");
    QStringList names;
    for (std::size_t file = 0, count = m_suggestionsLeft-- > 0 ? m_candidates.size() : 0; file < count; ++file)
        names << paths.underImages(m_candidates[file].asset.path);
    const QString nearest = likelySource(name, names);
    const QString cure =
        isPattern(name) ? "; correct the pattern, which includes the extension" : "; add it, or correct \"source\"";
    const QString what = isPattern(name) ? "no picture under " + paths.images + " matches \"" + name + '"'
                                         : "there is no picture \"" + name + "\" under " + paths.images;
    Diagnostic problem = error(Code::MissingFile, at, what + (nearest.isEmpty() ? cure : didYouMean(nearest)));
    if (!nearest.isEmpty() && !table.settings.source.isEmpty())
        problem.fixes = {{Fix::Kind::SetValue, table.key, "source", nearest}};
    return problem;
}

std::optional<Asset> AssetMaker::make(const AssetTable& table, Diagnostics& problems) {
    Asset asset{.symbol = symbolOfKey(table.key), .origin = Asset::Origin::Source};
    bool complete = true;
    QSet<QString> listed;
    for (const QString& name : sourceNames(table.settings)) {
        const std::vector<const Candidate*> files = filesNamed(name);
        if (files.empty()) {
            problems.push_back(missing(table, name));
            problems.back().symbol = asset.symbol;
            complete = false;
        }
        for (const Candidate* file : files) {
            if (!isReferencePart(table.settings) || !mayBeSprite(m_snapshot, file->asset))
                m_used << file->asset.path;
            asset.sequence.push_back(sourceFileOf(file->asset));
            if (!listed.contains(file->asset.path))
                asset.inputs.insert(asset.inputs.end(), file->asset.inputs.begin(), file->asset.inputs.end());
            listed << file->asset.path;
        }
    }
    if (!complete)
        return std::nullopt;
    asset.format = asset.sequence.front().format;
    asset.path = asset.sequence.front().path;
    asset.id = asset.path + '/' + table.key;
    if (!namesFrames(table.settings)) {
        asset.companion = asset.sequence.front().companion;
        asset.sequence.clear();
    }
    return asset;
}

} // namespace wolf
