#include "core/project/product_sources.h"

#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/project/inheritance.h"
#include "core/settings/path_pattern.h"
#include "core/settings/settings_table.h"
#include "core/sources/references.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// Tells which kinds a file gets from its own table, from the tables whose `source` it is, and from patterns.
class KindRequests {
public:
    KindRequests(const Project& project, const std::vector<AssetTable>& tables) : m_inheritance(project) {
        for (const AssetTable& table : tables) {
            m_byKey.emplace(symbolFromName(table.key).toLower(), &table);
            m_byKey.emplace(symbolOfKey(table.key).toLower(), &table);
            if (!table.settings.source.isEmpty())
                m_bySource.emplace(comparableName(table.settings.source), &table);
        }
    }

    bool asksFor(const Kind& kind, const Asset& file, const ProjectPaths& paths) const {
        const std::optional<AssetKind> inherited = m_inheritance.inheritedBy(file).settings.kind;
        const auto gives = [&](const auto& entry) {
            const AssetTable& table = *entry.second;
            return (table.valueLocations.contains("kind") ? table.settings.kind : inherited) == kind.id;
        };
        for (const QString& name : {paths.underImages(file.path), file.path}) {
            if (const auto [first, end] = m_bySource.equal_range(comparableName(name)); std::any_of(first, end, gives))
                return true;
        }
        const auto own = m_byKey.find(file.symbol.toLower());
        return own == m_byKey.end() ? inherited == kind.id : gives(*own);
    }

private:
    Inheritance m_inheritance;
    std::map<QString, const AssetTable*> m_byKey;
    std::multimap<QString, const AssetTable*> m_bySource;
};

std::optional<Asset> askedSourceAt(const QString& path, const KindRequests& requests, const FileFinder& files,
                                   Diagnostics& problems) {
    const ProjectPaths& paths = files.snapshot().paths;
    for (const Kind* kind : allKinds()) {
        for (const SourceFormat* format : kind->formats) {
            if (!format->extensions.contains(extensionOf(path)))
                continue;
            Asset file{path, symbolFromPath(paths.underImages(path)), format, path, {path}};
            if (!requests.asksFor(*kind, file, paths) ||
                (format->recognise && !format->recognise(file, files, problems)))
                continue;
            for (QString& referred : referredFiles(files, *format, path))
                file.addInput(referred);
            return file;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Candidate> withProductSources(std::vector<Candidate> candidates, Project& project, const FileFinder& files,
                                          const std::vector<AssetTable>& tables) {
    const auto namesProduct = [](const AssetTable& table) { return kindOf(table.settings.kind).givesProduct(); };
    if (std::ranges::none_of(tables, namesProduct) && std::ranges::none_of(project.patterns, namesProduct))
        return candidates;
    const KindRequests requests(project, tables);
    std::vector<Asset> asked;
    QSet<QString> taken;
    QSet<QString> referred;
    for (const auto& [path, content] : project.snapshot.files) {
        if (!project.snapshot.paths.isUnderImages(path))
            continue;
        if (std::optional<Asset> file = askedSourceAt(path, requests, files, project.problems)) {
            taken << path;
            referred.unite({file->inputs.begin() + 1, file->inputs.end()});
            asked.push_back(std::move(*file));
        }
    }
    std::erase_if(candidates, [&](const Candidate& candidate) { return taken.contains(candidate.asset.path); });
    for (Candidate& candidate : candidates)
        candidate.isReferredTo = referred.contains(candidate.asset.path);
    candidates.reserve(candidates.size() + asked.size());
    for (Asset& file : asked)
        candidates.push_back({std::move(file)});
    return candidates;
}

void addFilesOfSettings(Asset& asset, const ProjectSnapshot& snapshot) {
    for (const Setting& setting : allSettings()) {
        if (!setting.filesNamed || !asset.kind().takes(setting))
            continue;
        for (const QString& pattern : setting.filesNamed(asset.settings())) {
            for (const QString& path : filesMatching(snapshot, pattern))
                asset.addInput(path);
        }
    }
}

std::optional<Diagnostic> unsuitableSource(const Asset& asset) {
    const Kind& kind = asset.kind();
    const Location at = asset.table.locationOf("kind");
    const Kind* owner = asset.hasFile() ? kindReading(*asset.format) : nullptr;
    if (owner && owner != &kind)
        return error(Code::InvalidValue, at,
                     asset.path + " is read only as a " + owner->name + "; set kind = \"" + owner->name + '"');
    if (!kind.givesProduct())
        return std::nullopt;
    if (!asset.hasFile())
        return note(Code::Undrawn, asset.table.location, "still to make; a " + kind.name + " gets no placeholder");
    if (!asset.sequence.empty() || asset.origin == Asset::Origin::Entry)
        return error(Code::InvalidValue, at,
                     "a " + kind.name + " is made from one whole file; name it in \"source\", or change \"kind\"");
    if (owner || (kind.readsPictures && !asset.format->picturesNamed))
        return std::nullopt;
    QStringList names;
    for (const SourceFormat* format : kind.formats)
        names << format->name;
    if (kind.readsPictures)
        names << "a picture";
    return error(Code::InvalidValue, at,
                 asset.path + " cannot be a " + kind.name + ", which is read from " + names.join(" or ") +
                     "; give this file another \"kind\"");
}

} // namespace wolf
