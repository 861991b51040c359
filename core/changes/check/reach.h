#pragma once

#include "core/changes/edit.h"
#include "core/project/project.h"

namespace wolf {

/// The part of a project that an edit can change, before and after the edit. Each side holds those assets with their
/// files, the palettes and the scenes.
struct Reach {
    Project before;
    Project after;
    std::map<QString, QString> successors; ///< an asset's id before and after; an asset that is gone has none
    Renames renames;
};

/// How much the project after an edit lists. With ChangedAssets its snapshot too holds only what has changed.
enum class Listed { AllAssets, ChangedAssets };

/// `edit` leads from `before` to `after`. A palette that is only recoloured stands for its users that have no effects
/// of their own, so that dragging a slot does not reach thousands of assets.
Reach reachOf(const Project& before, const Project& after, const Edit& edit, Listed listed = Listed::AllAssets);

/// Returns a Reach that holds both projects whole, without narrowing them to what the edit touches.
Reach wholeReach(const Project& before, const Project& after, const Renames& renames);

/// Adds the assets of `whole`, the project before the edit, whose own symbol is one of these or the start of one.
/// Returns whether there were any new ones.
bool addOwnersOf(const QStringList& symbols, const Project& whole, Reach& reach);

} // namespace wolf
