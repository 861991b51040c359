#include "core/project/asset_lookup.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/symbols.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// Finds assets by symbol and by file, at a cost that does not grow with the project.
class AssetIndex {
public:
    explicit AssetIndex(const Project& project) : m_project(project) {
        const ProjectPaths& paths = project.snapshot.paths;
        QHash<QString, QString> realFolders;
        for (const Asset& asset : project.assets) {
            m_bySymbol.try_emplace(asset.symbol, &asset);
            for (const QString& input : asset.hasFile() ? asset.inputs : std::vector{asset.path}) {
                const QFileInfo file(paths.absolute(input));
                QString& folder = realFolders[file.path()];
                if (folder.isEmpty())
                    folder = realPathOf(file.path());
                m_byFile.emplace(folder + '/' + file.fileName(), &asset);
                if (input == asset.path)
                    m_byPath.emplace(m_images + '/' + paths.underImages(input), &asset);
            }
        }
    }

    std::vector<const Asset*> called(const QString& name) const {
        const QString prefix = m_project.target().prefixOf(SymbolGroup::Asset);
        const QString bare =
            name.startsWith(prefix) && !m_bySymbol.contains(name) ? name.mid(prefix.size()).section("::", -1) : name;
        if (const auto found = m_bySymbol.find(symbolFromName(bare)); found != m_bySymbol.end())
            return {found->second};
        const ProjectPaths& paths = m_project.snapshot.paths;
        for (const QString& path : {name, paths.absolute(name), paths.absolute(paths.images + '/' + name)}) {
            if (auto found = at(QFileInfo(path)); !found.empty())
                return found;
        }
        std::vector<QString> symbols(m_project.assets.size());
        std::ranges::transform(m_project.assets, symbols.begin(), &Asset::symbol);
        throw Failure(
            error(Code::UnknownAsset, {paths.images},
                  "no asset is named \"" + name + '"' + didYouMean(nearestName(symbolFromPath(bare), symbols))));
    }

private:
    using Files = std::multimap<QString, const Asset*>;

    std::vector<const Asset*> at(const QFileInfo& named) const {
        std::vector<const Asset*> found;
        const auto add = [&](const Files& files, const QString& first, const QString& beyond) {
            for (auto file = files.lower_bound(first); file != files.end() && file->first < beyond; ++file)
                found.push_back(file->second);
        };
        const QString real = named.canonicalFilePath();
        if (named.isDir()) {
            add(m_byPath, real + '/', real + '0'); // '0' follows '/'
            if (found.empty())
                add(m_byFile, real + '/', real + '0');
        } else if (named.exists()) {
            const QString entry = realPathOf(named.absolutePath()) + '/' + named.fileName();
            add(m_byFile, entry, entry + QChar(1));
            if (found.empty())
                add(m_byFile, real, real + QChar(1));
        }
        std::ranges::sort(found);
        return found;
    }

    const Project& m_project;
    QString m_images = realPathOf(m_project.snapshot.paths.absolute(m_project.snapshot.paths.images));
    std::map<QString, const Asset*> m_bySymbol;
    Files m_byPath; ///< as Images/ shows them, with its linked folders
    Files m_byFile; ///< every input, where it really lies
};

} // namespace

std::vector<const Asset*> withoutReferenceArt(std::vector<const Asset*> assets) {
    const auto isReference = [](const Asset* asset) { return !asset->settings().declared.runtime; };
    if (std::ranges::any_of(assets, [&](const Asset* asset) { return asset->hasFile() && !isReference(asset); }))
        std::erase_if(assets, isReference);
    return assets;
}

std::vector<const Asset*> assetsNamed(const Project& project, const std::vector<QString>& names,
                                      ReferenceArt reference) {
    const AssetIndex index(project);
    std::vector<const Asset*> assets;
    QSet<const Asset*> seen;
    for (const QString& name : names) {
        const std::vector<const Asset*> called = index.called(name);
        for (const Asset* asset : reference == ReferenceArt::Taken ? called : withoutReferenceArt(called)) {
            if (!seen.contains(asset))
                assets.push_back(*seen.insert(asset));
        }
    }
    return assets;
}

void requireNotASource(const Project& project, const QString& path) {
    const QFileInfo target(path);
    for (const auto& file : project.snapshot.files) {
        const QFileInfo source(project.snapshot.paths.absolute(file.first));
        if (target.exists() ? source == target : source.absoluteFilePath() == target.absoluteFilePath())
            throw Failure(
                error(Code::WouldOverwrite, {file.first}, "this file is part of the project; write elsewhere"));
    }
}

} // namespace wolf
