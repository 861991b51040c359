// The edits of asset_edits.h that move and delete files.

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/assets/assets_by_id.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/toml_file_edit.h"
#include "core/commit/commit_plan.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/source_files.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"

#include <QDir>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// The files that can be an asset's source, by the symbol that they would give.
QHash<QString, QStringList> sourcesBySymbol(const ProjectSnapshot& snapshot) {
    QHash<QString, QStringList> sources;
    for (const auto& [path, file] : snapshot.files) {
        if (snapshot.paths.isUnderImages(path) && sourceFormatOf(path))
            sources[symbolFromPath(snapshot.paths.underImages(path))] << path;
    }
    return sources;
}

/// A part follows its file when that moves, but keeps it from being deleted.
enum class Parts { Count, Follow };

/// The sources and companions of every asset but these.
QSet<QString> filesOfOthers(const Project& project, const std::vector<const Asset*>& assets, Parts parts) {
    const QSet<const Asset*> excluded(assets.begin(), assets.end());
    QSet<QString> files;
    for (const Asset& asset : project.assets) {
        if (excluded.contains(&asset) || (parts == Parts::Follow && asset.origin != Asset::Origin::File))
            continue;
        // A file that refers to others follows them too.
        const std::vector<QString> kept = parts == Parts::Follow ? asset.ownFiles() : asset.inputs;
        files.unite({kept.begin(), kept.end()});
    }
    return files;
}

QString fileNameOf(const QString& path) {
    return path.section('/', -1);
}

/// With its dot; ".aseprite.json" is one extension.
QString wholeSuffixOf(const QString& path) {
    for (const QLatin1String twofold : {QLatin1String(".aseprite.json"), QLatin1String(".ase.json")}) {
        if (path.endsWith(twofold, Qt::CaseInsensitive))
            return path.right(twofold.size());
    }
    return '.' + path.section('.', -1);
}

/// Gathers the moves of files, and refuses those that would overwrite one.
class FileMover {
public:
    FileMover(const Project& project, const std::vector<const Asset*>& assets)
        : m_snapshot(project.snapshot), m_sources(sourcesBySymbol(m_snapshot)),
          m_shared(filesOfOthers(project, assets, Parts::Follow)) {
        for (const auto& [path, file] : m_snapshot.files)
            m_occupied.insert(foldedPath(path), path);
    }

    void move(const Asset& asset, const QString& newPath) {
        if (kindReading(*asset.format))
            return moveFile(asset.path, newPath, referringFrom(m_snapshot, *asset.format, asset.path, newPath));
        const std::vector<QString> files = asset.ownFiles();
        const QString stem = withoutExtension(newPath);
        const QString oldName = fileNameOf(withoutExtension(asset.path));
        QByteArray bytes = m_snapshot.read(asset.path);
        const QString folder = newPath.section('/', 0, -2);
        QStringList names;
        for (std::size_t at = 1; at < files.size(); ++at) {
            QString companion = files[at];
            if (companion.isEmpty())
                continue;
            // A file outside Images/ is not ours to move.
            if (m_snapshot.paths.isUnderImages(companion)) {
                const QString name = fileNameOf(companion);
                companion = name.startsWith(oldName + '.', Qt::CaseInsensitive) ? stem + name.mid(oldName.size())
                                                                                : folder + '/' + name;
                moveFile(files[at], companion, m_snapshot.read(files[at]));
            }
            names << QDir(m_snapshot.paths.absolute(folder)).relativeFilePath(m_snapshot.paths.absolute(companion));
        }
        if (!names.isEmpty() && asset.format->withPicturesNamed)
            bytes = inFile(asset.path, [&] { return asset.format->withPicturesNamed(bytes, names); });
        moveFile(asset.path, newPath, bytes);
        for (const QString& other : m_sources.value(asset.symbol)) {
            if (std::ranges::count(asset.inputs, other) == 0 && !m_shared.contains(other) &&
                withoutExtension(other).compare(withoutExtension(asset.path), Qt::CaseInsensitive) == 0)
                moveFile(other, stem + wholeSuffixOf(other), m_snapshot.read(other));
        }
    }

    const FileChanges& changes() const { return m_changes; }
    const std::map<QString, QString>& moves() const { return m_moves; }

private:
    void moveFile(const QString& from, const QString& to, const QByteArray& bytes) {
        if (from == to)
            return;
        // Names that differ only in letter case are one file on Windows and macOS.
        if (m_occupied.value(foldedPath(to), from) != from || m_snapshot.contains(to))
            refuseEdit(to, "there is a file of this name already; choose another name");
        m_occupied.insert(foldedPath(to), from);
        m_changes[to] = bytes;
        if (!m_shared.contains(from)) {
            m_changes[from] = std::nullopt;
            m_moves[from] = to;
        }
    }

    const ProjectSnapshot& m_snapshot;
    QHash<QString, QStringList> m_sources;
    QSet<QString> m_shared;
    QHash<QString, QString> m_occupied;
    FileChanges m_changes;
    std::map<QString, QString> m_moves;
};

/// Refuses now what a save would refuse later.
void requireSavable(const Project& project, const FileChanges& changes, const std::map<QString, QString>& moves) {
    FileHistory history;
    for (const auto& [from, to] : moves)
        history.origins[to] = from;
    planCommit(project.snapshot, changes, history);
}

/// Moves the file of a part to `to`. The other files of a sequence keep their places beside it. Files that are assets
/// themselves move only when they are asked to.
void moveFilesOfPart(FileMover& mover, const Project& project, const Asset& part, const QString& to) {
    const QString folder = part.path.section('/', 0, -2) + '/';
    const QString newFolder = to.section('/', 0, -2) + '/';
    for (const SourceFile& file :
         part.sequence.empty() ? std::vector<SourceFile>{{part.format, part.path, part.companion}} : part.sequence) {
        if (!file.path.startsWith(folder) || mover.changes().contains(file.path) || project.find(file.path))
            continue;
        const QString symbol = symbolFromPath(project.snapshot.paths.underImages(file.path));
        const Asset& whole = part.atlas.isEmpty() ? part : *project.find(part.atlas);
        mover.move({file.path, symbol, file.format, file.path,
                    part.sequence.empty() ? whole.ownFiles() : std::vector{file.path, file.companion}},
                   file.path == part.path ? to : newFolder + file.path.mid(folder.size()));
    }
}

/// The name under Images/ that a file has at its new path. Refuses a path that the file cannot have.
QString nameOfNewPath(const Project& project, const QString& from, const QString& to) {
    const ProjectPaths& layout = project.snapshot.paths;
    if (!layout.isUnderImages(to))
        refuseEdit(from, "an asset must stay under " + layout.images + '/');
    if (to.section('.', -1).toLower() != from.section('.', -1).toLower())
        refuseEdit(from, "the new name must end in ." + from.section('.', -1));
    const QString name = withoutExtension(layout.underImages(to));
    requireUsableName(project, from, name);
    return name;
}

void moveFrameFile(const Project& project, const SourceFile& file, const QString& to, Edit& edit) {
    const ProjectPaths& layout = project.snapshot.paths;
    const QString symbol = symbolFromPath(layout.underImages(file.path));
    const Asset* owner = project.findBySymbol(symbolFromName(nameOfNewPath(project, file.path, to)));
    if (owner && owner->symbol != symbol)
        refuseEdit(file.path, owner->path + " is " + owner->symbol + " already; choose another name");
    FileMover mover(project, {});
    mover.move({file.path, symbol, file.format, file.path, {file.path, file.companion}}, to);
    edit.files.insert(mover.changes().begin(), mover.changes().end());
    edit.renames.files.insert(mover.moves().begin(), mover.moves().end());
    requireSavable(project, edit.files, edit.renames.files);
}

/// Moves a tileset's file, a picture that only maps read, or the like.
void moveReferredFile(const Project& project, const SourceFormat& format, const QString& from, const QString& to,
                      Edit& edit) {
    const ProjectSnapshot& snapshot = project.snapshot;
    nameOfNewPath(project, from, to);
    if (const QString there = FileFinder(snapshot).find(to);
        (!there.isEmpty() && there != from) || edit.files.contains(to))
        refuseEdit(to, "there is a file of this name already; choose another name");
    edit.files[to] = mayRefer(format, from) ? referringFrom(snapshot, format, from, to) : snapshot.read(from);
    edit.files[from] = std::nullopt;
    edit.renames.files[from] = to;
}

/// Gives the parts of moved files, and the entries of a renamed atlas, their new ids.
void renameParts(const Project& project, Renames& renames) {
    for (const Asset& part : project.assets) {
        if (part.origin == Asset::Origin::Source && renames.files.contains(part.path)) {
            const QString id = renames.files.at(part.path) + nameNow(renames.assets, part.id).mid(part.path.size());
            renames.assets[part.id] = id;
        }
    }
    for (const Asset& entry : project.assets) {
        if (entry.origin != Asset::Origin::Entry || !renames.assets.contains(entry.atlas))
            continue;
        const Asset& atlas = *project.find(entry.atlas);
        const QString path = nameNow(renames.files, atlas.path);
        const QString id = renames.assets.at(atlas.id);
        const QString symbol =
            symbolOfKey(id == path ? project.snapshot.paths.underImages(path) : id.mid(path.size() + 1));
        const QString key = (symbol + entry.symbol.mid(atlas.symbol.size())).toLower();
        renames.assets[entry.id] = path + '/' + key;
    }
}

/// A part's new id is its path, a slash and its new name.
void requireNewPartId(const Project& project, const Asset& part, const QString& id) {
    if (part.origin == Asset::Origin::Entry)
        refuseEdit(part.path, "the atlas names its entries; rename this one there");
    const QString name = id.mid(part.path.size() + 1);
    requireUsableName(project, part.path, name);
    if (const Asset* other = project.findBySymbol(symbolOfKey(name)); other && other != &part)
        refuseEdit(part.path, other->path + " is " + other->symbol + " already; choose another name");
}

} // namespace

Edit moveAssets(const Project& project, const std::map<QString, QString>& newPaths) {
    std::vector<QString> paths;
    for (const auto& [from, to] : newPaths) {
        if (from != to)
            paths.push_back(from);
    }
    const std::vector<const Asset*> assets = assetsWithIds(project, paths);
    QHash<QString, const Asset*> owners;
    for (const Asset& asset : project.assets)
        owners.insert(asset.symbol, &asset);

    FileMover mover(project, assets);
    Renames renames;
    if (!project.assetsTomlParsed)
        refuseEdit(project.assetsToml, "this file has an error, so it cannot follow a move; fix that first",
                   Code::InvalidToml);
    for (const Asset* asset : assets) {
        const QString& to = newPaths.at(asset->id);
        const QString& table = asset->table.key;
        const bool drawn = asset->hasFile();
        const bool isPart = asset->origin != Asset::Origin::File;
        if (isPart && to.startsWith(asset->path + '/')) {
            requireNewPartId(project, *asset, to);
            renames.assets[asset->id] = to;
            continue;
        }
        const QString name = nameOfNewPath(project, asset->path, to);
        if (isPart) {
            moveFilesOfPart(mover, project, *asset, to);
            continue;
        }

        // A file with no settings may take the name of a task, and so fulfil it.
        const QString symbol = symbolFromName(name);
        const Asset* owner = owners.value(symbol, asset);
        if (owner != asset && !(!owner->hasFile() && table.isEmpty()))
            refuseEdit(asset->path, owner->path + " is " + symbol + " already; choose another name");
        owners.insert(symbol, asset);
        renames.assets[asset->id] = drawn ? to : pathOfTask(project.snapshot.paths, name);

        if (drawn)
            mover.move(*asset, to);
        // The sequences that start with this file are not asked for by themselves.
        for (const Asset* reader : asset->sharesInput ? project.assetsOf(asset->path) : std::vector<const Asset*>()) {
            if (reader->path == asset->path && !reader->sequence.empty())
                moveFilesOfPart(mover, project, *reader, to);
        }
    }
    renames.files = mover.moves();
    renameParts(project, renames);
    requireSavable(project, mover.changes(), renames.files);
    return {mover.changes(), std::move(renames)};
}

Edit movePaths(const Project& project, const std::map<QString, QString>& newPaths) {
    const auto targetOf = [&](const QString& path) {
        for (qsizetype end = path.size(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            if (const auto target = newPaths.find(path.left(end)); target != newPaths.end())
                return QString(target->second + path.mid(end));
        }
        return path;
    };
    std::map<QString, QString> moves;
    for (const Asset& asset : project.assets) {
        // The parts of a file follow the file's own asset, if it has one.
        if (const QString to = targetOf(asset.path);
            to != asset.path && (asset.id == asset.path || !project.find(asset.path)))
            moves[asset.id] = to;
    }
    Edit edit = moves.empty() ? Edit() : moveAssets(project, moves);
    // A later frame of a sequence is the path of no asset.
    for (const Asset& asset : project.assets) {
        for (const SourceFile& file : asset.sequence) {
            if (const QString to = targetOf(file.path); to != file.path && !edit.files.contains(file.path))
                moveFrameFile(project, file, to, edit);
        }
    }
    const std::size_t movedSoFar = edit.renames.files.size();
    for (const Asset& asset : project.assets) {
        for (const QString& file : asset.givesProduct() && asset.hasFile() ? asset.inputs : std::vector<QString>()) {
            if (const QString to = targetOf(file); to != file && !edit.files.contains(file))
                moveReferredFile(project, *asset.format, file, to, edit);
        }
    }
    if (edit.renames.files.size() > movedSoFar)
        requireSavable(project, edit.files, edit.renames.files);
    return edit;
}

Edit deleteAssets(const Project& project, const std::vector<QString>& ids, const QSet<QString>& keptFiles) {
    const QSet<QString> named(ids.begin(), ids.end());
    std::vector<QString> withEntries = ids;
    for (const Asset& asset : project.assets) {
        if (named.contains(asset.atlas))
            withEntries.push_back(asset.id);
    }
    const std::vector<const Asset*> assets = assetsWithIds(project, withEntries);
    const QSet<QString> shared = filesOfOthers(project, assets, Parts::Count) + keptFiles;
    FileChanges changes;
    for (const Asset* asset : assets) {
        for (const QString& path : asset->ownFiles()) {
            if (project.snapshot.paths.isUnderImages(path) && !shared.contains(path))
                changes[path] = std::nullopt;
        }
    }
    const QHash<QString, QStringList> sources = sourcesBySymbol(project.snapshot);
    changes.merge(editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        for (const Asset* asset : assets) {
            if (asset->origin == Asset::Origin::Entry && !named.contains(asset->atlas)) {
                editor.set({ownTableOf(*asset), "runtime"}, "false"); // Only the atlas's file could drop it.
                continue;
            }
            // Another source of the same symbol takes over, with the settings.
            const bool isLast = asset->origin != Asset::Origin::File ||
                                std::ranges::all_of(sources.value(asset->symbol), [&](const QString& path) {
                                    return changes.contains(path) || std::ranges::count(asset->inputs, path) > 0;
                                });
            if (!asset->table.key.isEmpty())
                editor.remove(isLast ? TomlPath{asset->table.key} : TomlPath{asset->table.key, "source"});
        }
    }));
    requireSavable(project, changes, {});
    Edit edit(std::move(changes));
    edit.pictures.deletesAssets = true;
    return edit;
}

} // namespace wolf
