#pragma once

#include <QStringList>

namespace wolf {

class FontProduct;
class Workspace;

/// The symbols of the fonts that are built.
QStringList fontSymbols(const Workspace& workspace);

/// None unless it is one of those. It lasts until the next build.
const FontProduct* fontNamed(const Workspace& workspace, const QString& symbol);

} // namespace wolf
