#include "core/project/source_files.h"

#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/project/assets_from_tables.h"
#include "core/settings/path_pattern.h"
#include "core/sources/source_format.h"

#include <QDir>

#include <algorithm>
#include <set>

namespace wolf {
namespace {

Diagnostic about(const Asset& asset, Diagnostic problem) {
    problem.symbol = asset.symbol;
    return problem;
}

/// Drops an Aseprite file when what was exported from it lies beside it.
void preferExported(std::vector<Asset>& assets, Diagnostics& problems) {
    if (assets.size() != 2 ||
        foldedPath(withoutExtension(assets[0].path)) != foldedPath(withoutExtension(assets[1].path)))
        return;
    if (assets[0].format->original)
        std::swap(assets[0], assets[1]);
    if (assets[0].format->original || !assets[1].format->original)
        return;
    problems.push_back(about(assets[0], note(Code::ExportedFileUsed, {assets[1].path},
                                             assets[0].path + " is used in its place; \"source\" in assets.toml "
                                                              "can choose this one")));
    assets.pop_back();
}

const Candidate* namedSource(const ProjectPaths& paths, const std::vector<const Candidate*>& rivals, QString source) {
    source = QDir::cleanPath(source.trimmed().replace('\\', '/'));
    const Candidate* inOtherCase = nullptr;
    for (const Candidate* rival : rivals) {
        const QString name = paths.underImages(rival->asset.path);
        if (name == source)
            return rival;
        if (foldedPath(name) == foldedPath(source) || foldedPath(rival->asset.path) == foldedPath(source))
            inOtherCase = rival;
    }
    return inOtherCase;
}

Diagnostic wrongSource(const ProjectSnapshot& snapshot, const std::vector<const Candidate*>& rivals,
                       const AssetTable& table) {
    std::vector<QString> names;
    names.reserve(rivals.size());
    for (const Candidate* rival : rivals)
        names.push_back(snapshot.paths.underImages(rival->asset.path));
    const QString source = sourceNames(table.settings).join(", ");
    const QString nearest = nearestName(source, names);
    const QString suggested = nearest.isEmpty() ? names.front() : nearest;
    if (table.settings.source.isEmpty() || isPattern(source)) {
        return about(rivals.front()->asset, error(Code::InvalidValue, table.locationOf("source"),
                                                  rivals.front()->asset.path + " is " + rivals.front()->asset.symbol +
                                                      " already; give this table another key"));
    }
    const bool exists = snapshot.contains(snapshot.paths.images + '/' + source);
    Diagnostic problem = error(exists ? Code::InvalidValue : Code::MissingFile, table.locationOf("source"),
                               (exists ? '"' + source + "\" does not give the symbol " + rivals.front()->asset.symbol
                                       : "there is no \"" + source + "\" under " + snapshot.paths.images) +
                                   didYouMean(suggested));
    problem.fixes = {{Fix::Kind::SetValue, table.key, "source", suggested}};
    return about(rivals.front()->asset, problem);
}

} // namespace

std::vector<Candidate> findSources(const FileFinder& files, Diagnostics& problems) {
    const ProjectSnapshot& snapshot = files.snapshot();
    std::vector<Candidate> candidates;
    candidates.reserve(snapshot.files.size());
    std::set<QString> companions;
    for (const auto& [path, file] : snapshot.files) {
        const SourceFormat* format = sourceFormatOf(path);
        if (!format || !snapshot.paths.isUnderImages(path))
            continue;
        Asset asset{path, symbolFromPath(snapshot.paths.underImages(path)), format, path, {path}};
        if (format->recognise && !format->recognise(asset, files, problems))
            continue;
        companions.insert(asset.inputs.begin() + 1, asset.inputs.end());
        candidates.push_back({std::move(asset)});
    }
    for (Candidate& candidate : candidates)
        candidate.isCompanion =
            candidate.asset.format->framing == Framing::OnePicture && companions.contains(candidate.asset.path);
    return candidates;
}

std::vector<Asset> chooseSource(const ProjectSnapshot& snapshot, const std::vector<const Candidate*>& rivals,
                                const AssetTable& table, bool isRuntime, Diagnostics& problems) {
    const bool named = !sourceNames(table.settings).isEmpty();
    if (const Candidate* winner = named ? namedSource(snapshot.paths, rivals, table.settings.source) : nullptr)
        return {winner->asset};
    std::vector<Asset> assets;
    for (const Candidate* rival : rivals) {
        if (!rival->isCompanion)
            assets.push_back(rival->asset);
    }
    if (named)
        problems.push_back(wrongSource(snapshot, rivals, table));
    else
        preferExported(assets, problems);
    const bool conflict = !named && assets.size() > 1 && isRuntime;
    QStringList paths;
    for (Asset& asset : assets) {
        asset.blocked = named || conflict;
        paths << asset.path;
    }
    if (conflict) {
        problems.push_back(
            about(assets.back(), error(Code::SymbolConflict, {assets.back().path},
                                       paths.join(" and ") + " give the same symbol, " + assets.back().symbol +
                                           "; rename one, or choose with \"source\" in assets.toml")));
    }
    return assets;
}

QString nameInKey(const QString& key) {
    return mayBeSource(key) ? withoutExtension(key) : key;
}

QString pathOfTask(const ProjectPaths& paths, const QString& key) {
    const QString name = nameInKey(key.trimmed());
    // The key may suggest a folder, but cannot lead out of Images/ or to a hidden file.
    const auto isPlain = [](QChar character) {
        return character.isLetterOrNumber() || QStringView(u"_-/ ").contains(character);
    };
    const bool usable = std::ranges::all_of(name, isPlain) && !name.split('/').contains(QString());
    return paths.images + '/' + (usable ? name : symbolFromName(name).toLower()) + ".png";
}

QString symbolOfKey(const QString& key) {
    return symbolFromName(nameInKey(key.trimmed()));
}

QStringList sourceChoices(const Project& project, const Asset& asset) {
    if (asset.origin != Asset::Origin::File)
        return {};
    const ProjectSnapshot& snapshot = project.snapshot;
    QStringList files;
    const auto consider = [&](const QString& path) {
        const QString name = snapshot.paths.underImages(path);
        if (path != asset.companion && sourceFormatOf(path) && symbolFromPath(name) == asset.symbol)
            files << name;
    };
    // Files that lost to this one are no assets, but they lie beside it.
    const QString stem = asset.path.left(asset.path.indexOf('.', asset.path.lastIndexOf('/')) + 1);
    for (auto file = snapshot.files.lower_bound(stem); file != snapshot.files.end() && file->first.startsWith(stem);
         ++file)
        consider(file->first);
    // Assets share a symbol only while they are in conflict, or while the game does not get them.
    if (asset.blocked || !asset.settings().declared.runtime) {
        for (const Asset& other : project.assets)
            if (other.symbol == asset.symbol && other.hasFile())
                consider(other.path);
    }
    files.removeDuplicates();
    return files;
}

} // namespace wolf
