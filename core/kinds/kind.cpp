#include "core/kinds/kind.h"

#include "core/settings/settings_table.h"

#include <algorithm>

namespace wolf {

extern const Kind automaticKind, spriteKind, animationKind, backgroundKind, tilesetKind, atlasKind;
extern const Kind mapKind, fontKind;

namespace {

std::vector<const Kind*>& kindTable() {
    static std::vector kinds{
        &automaticKind, &spriteKind, &animationKind, &backgroundKind, &tilesetKind, &atlasKind, &mapKind, &fontKind,
    };
    return kinds;
}

} // namespace

bool Kind::takes(const Setting& setting) const {
    using Scope = Setting::Scope;
    if (setting.scope == Scope::OwnKind)
        return setting.owner == this || borrowedSettings.contains(setting.key);
    if (givesProduct())
        return setting.scope == Scope::AnyKind || borrowedSettings.contains(setting.key);
    return setting.scope != Scope::Playing || plays;
}

const std::vector<const Kind*>& allKinds() {
    return kindTable();
}

const Kind& kindOf(std::optional<AssetKind> id) {
    return **std::ranges::find(allKinds(), id, &Kind::id);
}

void addKindForTest(const Kind& kind) {
    kindTable().push_back(&kind);
}

} // namespace wolf
