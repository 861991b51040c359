#pragma once

#include "app/features/assets/asset_model.h"
#include "core/changes/check/intent.h"
#include "core/changes/edit.h"
#include "core/project/project.h"

/// Renaming and deleting the rows that are no sprite: clips, variants, and pictures that are not exported.
namespace wolf {

class AssetTree;
class Shell;

struct LesserRow {
    AssetModel::Row kind = AssetModel::Row::Clip;
    QString path; ///< the asset's id, or the picture's path
    QString name; ///< of the clip or variant
};

std::vector<LesserRow> chosenLesserRows(const Workspace& workspace, const AssetTree& tree);

/// Such as `the clip "walk"`.
QString describeRow(const LesserRow& row);

/// A clip's frames stay, and so does a variant's effect. Throws Failure.
Edit deleteRow(const Project& project, const LesserRow& row);
Intent intentOfDeleting(const LesserRow& row);

void askToRenameRow(Shell& shell, const LesserRow& row);

} // namespace wolf
