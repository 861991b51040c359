#pragma once

#include "core/project/project.h"

namespace wolf {

class FileFinder;

/// A file that could be an asset.
struct Candidate {
    Asset asset;
    bool isCompanion = false;  ///< another source reads it, so it is no sprite unless `source` names it
    bool isAsked = false;      ///< an atlas that is a source only because assets.toml asks for it
    bool isReferredTo = false; ///< a map or the like refers to it, so it is no asset unless it has a table
};

/// Every source file under Images/, by path, with its symbol and inputs but no settings yet.
std::vector<Candidate> findSources(const FileFinder& files, Diagnostics& problems);

/// Of the files that give one symbol, the one that is exported; or all of them, blocked, when that is not clear.
std::vector<Asset> chooseSource(const ProjectSnapshot& snapshot, const std::vector<const Candidate*>& rivals,
                                const AssetTable& table, bool isRuntime, Diagnostics& problems);

/// A table's key may be the symbol, or the file's name with or without its extension.
QString nameInKey(const QString& key);
QString symbolOfKey(const QString& key);
/// Where the file of the task with this key will go. That is its id too.
QString pathOfTask(const ProjectPaths& paths, const QString& key);

/// The files, under Images/, that give this asset's symbol.
QStringList sourceChoices(const Project& project, const Asset& asset);

} // namespace wolf
