#pragma once

#include "core/sources/source_format.h"

#include <QSet>

/// The files that an asset's file refers to, to any depth and wherever they lie, and the files that its settings name.
namespace wolf {

/// Resolves a name that is written in the file at `from` to a path from the project's root.
QString pathOfReference(const ProjectPaths& paths, const QString& from, QString name);

/// Resolves the name in the same way, and returns the snapshot's spelling of the path; empty when the file is missing.
QString findReference(const FileFinder& files, const QString& from, const QString& name);

/// The files that `source` refers to, directly or through others, nearest first. Each is listed once, however the
/// files refer to each other. Missing files are left out, for the build to report.
std::vector<QString> referredFiles(const FileFinder& files, const SourceFormat& format, const QString& source);

/// Whether files like this one may refer to further files, as part of a source of this format.
bool mayRefer(const SourceFormat& format, const QString& path);

/// The file with its references corrected for a new place, if its format can write them. Throws Failure.
QByteArray referringFrom(const ProjectSnapshot& snapshot, const SourceFormat& format, const QString& path,
                         const QString& newPath);

/// The snapshot's files that a name or a pattern matches, which counts from the project's root.
std::vector<QString> filesMatching(const ProjectSnapshot& snapshot, const QString& pattern);

/// Adds from the disk what `sources` refer to, and, if assets.toml is among them, what its settings name. The files in
/// `deleted` stay out. Returns the folders in which such a file may arrive.
std::vector<QString> addReferredFiles(ProjectSnapshot& snapshot, const std::vector<QString>& sources,
                                      const QSet<QString>& deleted = {});

} // namespace wolf
