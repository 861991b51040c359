#include "core/pipeline/build_product.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/pipeline/idle_settings.h"

namespace wolf {

BuiltAsset buildProduct(const ProjectSnapshot& snapshot, const Asset& asset, const Palette* palette) {
    constexpr Size thumbnailSize{96, 96};
    if (asset.blocked || !asset.isForTheGame())
        return {};
    BuiltAsset built{.problems = idleSettingsOfKind(asset.kind(), asset.settings())};
    try {
        const std::shared_ptr<Product> product = asset.kind().build(snapshot, asset, palette, built.problems);
        for (const QString& symbol : product ? symbolsOf(asset.symbol, *product) : QStringList()) {
            if (const auto problem =
                    asset.target().symbolProblem(symbol, {}, "rename that part of the " + asset.kind().name))
                built.problems.push_back(*problem);
        }
        if (product && !hasErrors(built.problems)) {
            product->thumbnail = product->picture(0, thumbnailSize);
            built.product = product;
        }
    } catch (const Failure& failure) {
        built.problems.push_back(failure.diagnostic());
    }
    return built;
}

} // namespace wolf
