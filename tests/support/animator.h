#pragma once

#include <QStringList>

#include <map>

namespace wolf::test {

/// What a compiled game sees of one animation. A picture is written as for `drawing`, with `/` between its rows.
struct Played {
    QString steps;         ///< `Assets::SYMBOL`'s sequence: "r. .g"
    QString timed;         ///< `Assets::Timed::SYMBOL` tick by tick until it turns round or ends: "r.*3 .g*6 loops"
    QStringList slotSteps; ///< `steps` with a base-32 digit for each pixel's slot
    int pictures = 0;      ///< different pixel arrays in the sequence
    int palettes = 0;
};

struct Playback {
    QString failure; ///< what the compiler or the program said, warnings too; empty when all went well
    std::map<QString, Played> animations;
};

/// Compiles a GeneratedAssets folder against tests/engine, and steps through every animation as the engine does.
Playback playAnimations(const QString& generatedAssets);

} // namespace wolf::test
