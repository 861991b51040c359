#pragma once

#include <QStringList>

#include <string>

/// The files of exporters/runtime/library, which are compiled into the programs.
namespace wolf {

/// "wa_draw.h" and the like, in order of name.
const QStringList& drawingCodeFiles();

/// The file as an export writes it. `resources` is the folder in which it is compiled in.
std::string drawingCodeText(const QString& name, const QString& resources = QStringLiteral(":/runtime"));

/// Whether the drawing code keeps this name for itself.
bool isDrawingCodeName(const QString& name);

} // namespace wolf
