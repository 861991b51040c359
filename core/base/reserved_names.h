#pragma once

#include "core/base/diagnostic.h"

#include <QSet>

namespace wolf {

enum class Reservation {
    None,
    Language,   ///< a keyword, or a macro or type that every build sees beside the generated code
    Sdk,        ///< a macro of some builds: of a board's SDK, or of a desktop build and its C library
    EngineName, ///< a global type, function or constant of the target; only a global name of ours meets it
};

/// Says whether C, C++, their libraries or the usual SDKs reserve the identifier. A Target adds its own names.
Reservation commonReservationOf(const QString& identifier);

/// The names of a list with spaces, in which `a{b,c}` stands for `ab ac`.
QSet<QString> expandedNames(const QString& list);

/// The `reserved-symbol` error or warning that a name with this reservation deserves, if any.
std::optional<Diagnostic> reservedSymbolProblem(const QString& identifier, Reservation reservation,
                                                const Location& location, const QString& cure);

} // namespace wolf
