#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

#include <QSet>

/// Edits of palette files. Each gives the files that would change, none when nothing would, and keeps every other
/// byte. They throw Failure when the edit cannot be made: a file is not TOML, or checkPalette() objects.
/// Palettes are named by PaletteFile::path.
namespace wolf {

const PaletteFile* paletteAt(const Project& project, const QString& path);

/// The assets whose `palette` is this name.
std::vector<const Asset*> usersOf(const Project& project, const QString& paletteName);

/// The C++ names (constants, enums, enumerators) of every palette but the one at `exceptPath`.
QSet<QString> takenNames(const Project& project, const QString& exceptPath = {});

struct PaletteFault {
    enum class Field { Name, EnumType, Header, Enumerator };
    Field field = Field::Name;
    int slot = -1; ///< of an enumerator
    QString message;

    bool operator==(const PaletteFault&) const = default;
};

/// What is wrong with the names in `palette`, were it saved at `path` (empty for a new file).
std::vector<PaletteFault> checkPalette(const Project& project, const QString& path, const Palette& palette);

/// Writes what differs between the file and `palette`. Faults that the file has already don't stop it.
FileChanges writePalette(const Project& project, const QString& path, const Palette& palette);

/// Writes all of `meta` but its slots, and reports a new name.
Edit writePaletteMeta(const Project& project, const QString& path, Palette meta);

/// Changes the name, and an enum and a header that were derived from the old name.
Edit renamePalette(const Project& project, const QString& path, const QString& newName);

/// Returns the palette name that typed text stands for: "deep sea" gives PALETTE_DEEP_SEA. A C++ name in capitals stays
/// as it is, and so does the name of one of the project's palettes.
QString paletteNameFrom(const Project& project, const QString& text);

/// A free palette name made from any text: "deep sea" gives PALETTE_DEEP_SEA, or PALETTE_DEEP_SEA_2 when that is taken.
QString freePaletteName(const Project& project, const QString& text);

/// Where createPalette() puts a palette of this name: a path that is not in use.
QString newPalettePath(const Project& project, const QString& name);

/// The whole text of a new palette file.
QByteArray paletteText(const Palette& palette);

/// Gives the assets with these ids the palette of this name, or with an empty one their own.
FileChanges assignPaletteTo(const Project& project, const std::vector<QString>& ids, const QString& name);

/// A new file; see makePalette(). The assets at `assignTo` are given the palette in the same step.
FileChanges createPalette(const Project& project, const Palette& palette, const std::vector<QString>& assignTo = {});

/// A managed copy, with an enum, a header and enumerators of its own.
FileChanges duplicatePalette(const Project& project, const QString& path, const QString& newName,
                             const std::vector<QString>& assignTo = {});

/// Removes the file.
FileChanges deletePalette(const Project& project, const QString& path);

} // namespace wolf
