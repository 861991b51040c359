#pragma once

#include <QStringList>

namespace wolf {

bool isEngineCheckout(const QString& root);

/// The engine's entry points, by what became of them. One that the checkout lacks is in neither list.
struct ExampleEntryPoints {
    QStringList starting;  ///< They held no game, and now start the example.
    QStringList leftAlone; ///< They hold the user's own code.
};

/// Adds the example's code and the sample's art to a checkout of the engine. Throws Failure, with nothing written, if
/// the folder is no checkout, or if a file or a name that the example needs is taken.
ExampleEntryPoints addExampleToEngine(const QString& root);

/// The lines that start the example from an entry point.
inline const QString exampleInclude = QStringLiteral("#include \"GameCode/drawing.h\"");
inline const QString exampleCall = QStringLiteral("startWolfTrail();");

} // namespace wolf
