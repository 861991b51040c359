#pragma once

#include "core/changes/check/unmeant_change.h"
#include "core/convert/effects.h"
#include "core/model/aspect.h"
#include "core/model/converted.h"

#include <QStringList>

namespace wolf {

/// An effect that a game can lay on an asset.
struct ComparedEffect {
    EffectColours colours;
    SlotSet reach; ///< the slots that its recipe names
};

/// An asset on one side of an edit.
struct ComparedAsset {
    QString symbol;
    const ConvertedAsset& art;
    const Target* target = nullptr;
    std::vector<ComparedEffect> effects; ///< its own and its palette's
    QStringList autoBoxes;               ///< the boxes that follow the drawn pixels
};

ComparedEffect comparedEffect(EffectColours colours, const Effect& recipe, const EffectBase& base);

/// Returns the changes to an asset that a game would see and that were not meant. For `clip` see Intent::clip.
UnmeantChanges compareAssets(const ComparedAsset& before, const ComparedAsset& after, Aspects meant,
                             const std::optional<QString>& clip = {});

/// The first frames of the asset, to stand for it.
Picture sampleOf(const ConvertedAsset& art);

} // namespace wolf
