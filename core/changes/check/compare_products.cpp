#include "core/changes/check/compare_products.h"

#include "core/changes/check/compare_assets.h"

namespace wolf {
namespace {

Picture sampleOfBuilt(const BuiltAsset& built) {
    return built.product ? built.product->thumbnail : sampleOf(*built.converted);
}

} // namespace

UnmeantChanges compareProducts(const Asset& old, const BuiltAsset& before, const Asset& now, const BuiltAsset& after,
                               Aspects meant) {
    UnmeantChanges changes;
    const auto add = [&](UnmeantChange::Kind kind, const QString& what) {
        changes.push_back({kind, old.symbol + " would " + what, sampleOfBuilt(before), sampleOfBuilt(after)});
    };
    if (&old.kind() != &now.kind()) {
        if (!meant.testFlag(Aspect::Symbols))
            add(UnmeantChange::Kind::Symbol, "become a " + (after.product ? now.kind().name : QString("sprite")));
        return changes;
    }
    if (before.product->suffixes() != after.product->suffixes() && !meant.testAnyFlags(Aspect::Symbols | Aspect::Names))
        add(UnmeantChange::Kind::Symbol, "give other symbols");
    if (meant.testFlag(Aspect::Turn))
        meant |= Aspect::Pixels;
    if (meant.testFlag(Aspect::Pixels))
        meant |= Aspect::Colours;
    const Aspects unmeant = after.product->changesFrom(*before.product) & ~meant;
    if (unmeant)
        add(UnmeantChange::Kind::Pixels,
            unmeant.testAnyFlags(Aspect::Pixels | Aspect::Colours) ? "look different" : "give the game other data");
    return changes;
}

} // namespace wolf
