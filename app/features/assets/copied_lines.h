#pragma once

#include "core/model/exported_symbols.h"

namespace wolf {

class AssetTree;
class Workspace;
struct Asset;

/// What a row stands for: one clip or, with -1, all; in one variant or, with -1, in its own colours.
std::vector<ExportedSymbol> symbolsOfRow(const Asset& asset, const ConvertedAsset& converted, int clip, int variant);

/// The same of the selected rows, asset by asset.
std::vector<std::vector<ExportedSymbol>> selectedSymbols(const Workspace& workspace, const AssetTree& tree);

enum class CopiedAs { Symbol, Code };

/// One line for each sprite, clip, map or font that the selected rows export.
QStringList copiedLines(const Workspace& workspace, const AssetTree& tree, CopiedAs form);

} // namespace wolf
