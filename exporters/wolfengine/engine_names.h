#pragma once

#include "core/base/reserved_names.h"

#include <array>

/// The names and files that WolfEngine has itself (commit 6c9826c).
namespace wolf::wolfengine {

/// Where a project keeps the hand-written headers of its unmanaged palettes.
inline const QString enginePalettesFolder = QStringLiteral("src/WolfEngine/Graphics/ColorPalettes");
/// The header there through which WolfEngine.hpp includes the others.
inline const QString palettesHeader = QStringLiteral("WE_Palettes.hpp");

/// Sprite::Create refuses a longer side.
constexpr int largestCreatedSide = 96;

struct BuiltinPalette {
    QStringView name;
    QStringView enumType;
    QStringView enumeratorPrefix;
};

inline constexpr std::array builtinPalettes = {
    BuiltinPalette{u"PALETTE_COOL", u"Cool", u"PL_CL_"},
    BuiltinPalette{u"PALETTE_GAMEBOY", u"Gameboy", u"PL_GB_"},
    BuiltinPalette{u"PALETTE_GRAYSCALE", u"Grayscale", u"PL_GS_"},
    BuiltinPalette{u"PALETTE_SUNSET", u"Sunset", u"PL_SS_"},
    BuiltinPalette{u"PALETTE_WARM", u"Warm", u"PL_WM_"},
};

/// Symbols lie in a namespace, but macros reach them there too.
Reservation reservationOf(const QString& identifier);

/// Whether a name outside any namespace would meet one of WolfEngine.hpp's, those of its own palettes included.
bool clashesWithEngine(const QString& globalName);

} // namespace wolf::wolfengine
