#include "app/features/assets/copied_lines.h"

#include "app/features/assets/asset_tree.h"
#include "app/workspace/workspace.h"
#include "core/model/product.h"
#include "exporters/code/product_code.h"

namespace wolf {

std::vector<ExportedSymbol> symbolsOfRow(const Asset& asset, const ConvertedAsset& converted, int clip, int variant) {
    std::vector<ExportedSymbol> symbols = symbolsOf(asset.symbol, converted);
    std::erase_if(symbols, [&](const ExportedSymbol& symbol) {
        return symbol.rendition != Rendition{variant} || (clip >= 0 && static_cast<int>(symbol.clip) != clip);
    });
    return symbols;
}

std::vector<std::vector<ExportedSymbol>> selectedSymbols(const Workspace& workspace, const AssetTree& tree) {
    const QModelIndexList rows = tree.selectionModel()->selection().indexes();
    const auto placeAs = [&rows](AssetModel::Row row) {
        return rows.size() == 1 && AssetModel::rowOf(rows.first()) == row ? AssetModel::placeOf(rows.first()) : -1;
    };
    const QStringList selection = tree.selectedIds();
    const QSet<QString> selected(selection.begin(), selection.end());
    std::vector<std::vector<ExportedSymbol>> symbols;
    for (const Asset& asset : workspace.project().assets) {
        const BuiltAsset* built = workspace.builds().built(asset.id);
        if ((selected.contains(asset.id) || selected.contains(asset.atlas)) && built && built->converted)
            symbols.push_back(symbolsOfRow(asset, *built->converted, placeAs(AssetModel::Row::Clip),
                                           placeAs(AssetModel::Row::Variant)));
    }
    return symbols;
}

QStringList copiedLines(const Workspace& workspace, const AssetTree& tree, CopiedAs form) {
    const Target& target = workspace.project().target();
    QStringList lines;
    for (const std::vector<ExportedSymbol>& symbols : selectedSymbols(workspace, tree)) {
        for (const ExportedSymbol& symbol : symbols)
            lines << (form == CopiedAs::Symbol ? target.inCode(symbol.name) : target.codeToShow(symbol, "0"));
    }
    for (const QString& id : tree.selectedIds()) {
        const Asset* asset = workspace.project().find(id);
        const BuiltAsset* built = workspace.builds().built(id);
        if (!asset || !asset->givesProduct() || !built || !built->product)
            continue;
        for (const QString& symbol : symbolsOf(asset->symbol, *built->product))
            lines << (form == CopiedAs::Symbol ? target.inCode(symbol) : codeToShowProduct(target, *asset, symbol));
    }
    return lines;
}

} // namespace wolf
