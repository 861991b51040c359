#pragma once

#include "core/project/project.h"
#include "core/suggest/guess.h"

#include <QSet>

/// What the guesses about maps and fonts share. Both make an asset of a file that reads pictures, and those pictures
/// then need not be sprites.
namespace wolf {

/// Whether the file is at or under one of the paths that the user gave. With no paths, every file is.
bool isAskedAbout(const std::vector<QString>& paths, const QString& file);

/// Adds `ending` to the symbol until no other asset has it. The pictures in `absorbed` give up their symbols.
QString symbolForProduct(const Project& project, QString symbol, const QString& ending, const QSet<QString>& absorbed);

/// Removes the suggestions about the pictures in `absorbed`, and sorts the others by their files.
void dropAbsorbed(std::vector<Suggestion>& suggestions, const QSet<QString>& absorbed);

} // namespace wolf
