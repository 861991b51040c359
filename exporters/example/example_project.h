#pragma once

#include <QString>

namespace wolf {

/// Returns `folder` if it is empty, and otherwise a folder in it, so that the example does not mix with other files.
QString exampleFolderIn(const QString& folder);

/// Writes the example for the C target with the sample's art, and exports that. Throws Failure, with nothing written,
/// unless the folder is new or empty. Its build looks for WolfAsset near this program, so a QCoreApplication must
/// exist.
void createExample(const QString& root);

/// The command that builds and runs the example, quoted for a shell. An empty `folder` is the current one.
QString playCommand(const QString& folder);

} // namespace wolf
