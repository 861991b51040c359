#include "app/workspace/project_fonts.h"

#include "app/workspace/workspace.h"
#include "core/kinds/font/font_product.h"

namespace wolf {

QStringList fontSymbols(const Workspace& workspace) {
    QStringList symbols;
    for (const Asset& asset : workspace.project().assets) {
        if (asset.settings().kind == AssetKind::Font && fontNamed(workspace, asset.symbol))
            symbols << asset.symbol;
    }
    return symbols;
}

const FontProduct* fontNamed(const Workspace& workspace, const QString& symbol) {
    const Asset* asset = workspace.project().findBySymbol(symbol);
    const BuiltAsset* built = asset ? workspace.builds().built(asset->id) : nullptr;
    return built ? built->productAs<FontProduct>() : nullptr;
}

} // namespace wolf
