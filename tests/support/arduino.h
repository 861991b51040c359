#pragma once

#include "tests/support/process.h"

#include <QDir>

namespace wolf::test {

/// Compiles a sketch into the folder `built`, for an AVR board such as "uno".
inline Outcome buildSketch(const QString& sketch, const QString& built, const QString& board,
                           const QString& libraries = {}) {
    QDir().mkpath(built);
    // Debian's Arduino core does not compile without DECIMAL_DIG.
    QStringList arguments{"-hardware",   "/usr/share/arduino/hardware",
                          "-hardware",   "/usr/share/arduino-builder",
                          "-tools",      "/usr/bin",
                          "-fqbn",       "arduino:avr:" + board,
                          "-build-path", built,
                          "-prefs",      "compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"};
    if (!libraries.isEmpty())
        arguments += {"-libraries", libraries};
    return run("arduino-builder", arguments << sketch);
}

} // namespace wolf::test
