#include "app/features/assets/lesser_rows.h"

#include "app/features/assets/asset_tree.h"
#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/assets/asset_name.h"
#include "core/changes/effects/effect_edits.h"

#include <QAction>
#include <QFileInfo>
#include <QLineEdit>

namespace wolf {
namespace {

/// Another program may have removed it while a question was open.
const Asset& ownerOfRow(const Project& project, const LesserRow& row) {
    const Asset* asset = project.find(row.path);
    if (!asset)
        throw Failure(error(Code::ChangedOnDisk, {row.path}, "this sprite is no longer in the project"));
    return *asset;
}

void requireReadPicture(const Project& project, const QString& path) {
    if (!project.snapshot.contains(path))
        throw Failure(error(Code::UnusedFile, {path}, "WolfAsset leaves files of this type alone; use a file manager"));
}

Edit renamedPicture(const Project& project, const QString& path, const QString& name) {
    requireReadPicture(project, path);
    const QString wanted = path.section('/', 0, -2) + '/' + name + '.' + QFileInfo(path).suffix();
    if (wanted == path)
        return {};
    if (const QString fault = assetNameFault(name, project.target()); !fault.isEmpty())
        throw Failure(fault);
    for (const auto& [other, file] : project.snapshot.files) {
        if (other != path && other.compare(wanted, Qt::CaseInsensitive) == 0)
            throw Failure(other + " is there already; choose another name");
    }
    return {FileChanges{{path, std::nullopt}, {wanted, project.snapshot.read(path)}}, {.files = {{path, wanted}}}};
}

} // namespace

std::vector<LesserRow> chosenLesserRows(const Workspace& workspace, const AssetTree& tree) {
    std::vector<LesserRow> rows;
    for (const QModelIndex& index : tree.selectionModel()->selection().indexes()) {
        const AssetModel::Row kind = AssetModel::rowOf(index);
        const QString path = AssetModel::pathOf(index);
        const int place = AssetModel::placeOf(index);
        const BuiltAsset* built = workspace.builds().built(path);
        const ConvertedAsset* converted = built ? built->converted.get() : nullptr;
        if (kind == AssetModel::Row::Unused)
            rows.push_back({kind, path, {}});
        else if (kind == AssetModel::Row::Clip && converted && place < std::ssize(converted->clips))
            rows.push_back({kind, path, converted->clips[place].tag});
        else if (kind == AssetModel::Row::Variant && converted && place < std::ssize(converted->variants))
            rows.push_back({kind, path, converted->variants[place].name});
    }
    return rows;
}

QString describeRow(const LesserRow& row) {
    if (row.kind == AssetModel::Row::Unused)
        return row.path;
    return (row.kind == AssetModel::Row::Clip ? "the clip \"" : "the variant \"") + row.name + '"';
}

Edit deleteRow(const Project& project, const LesserRow& row) {
    if (row.kind == AssetModel::Row::Unused) {
        requireReadPicture(project, row.path);
        return FileChanges{{row.path, std::nullopt}};
    }
    const Asset& asset = ownerOfRow(project, row);
    if (row.kind == AssetModel::Row::Clip)
        return deleteClip(project, asset, row.name);
    return setVariant(project, asset.id, row.name, false);
}

Intent intentOfDeleting(const LesserRow& row) {
    if (row.kind == AssetModel::Row::Unused)
        return meansNothing();
    return meansAssets({row.path}, row.kind == AssetModel::Row::Clip ? Aspect::Symbols | Aspect::Colours
                                                                     : Aspects(Aspect::Effects));
}

void askToRenameRow(Shell& shell, const LesserRow& row) {
    Workspace& workspace = shell.workspace();
    // A variant has the name of its effect.
    if (row.kind == AssetModel::Row::Variant) {
        workspace.view().select(workspace.view().selection(), row.path);
        workspace.view().effect().show(row.name);
        shell.command("effects.rename")->trigger();
        return;
    }
    const bool isClip = row.kind == AssetModel::Row::Clip;
    FormDialog dialog(&shell, isClip ? "Rename Clip" : "Rename", "Rename");
    QLineEdit* typed = dialog.addText("name", "&Name:", isClip ? row.name : QFileInfo(row.path).completeBaseName());
    typed->setFocus();
    typed->selectAll();
    const auto renamed = [&](const Project& project) {
        const QString name = typed->text().trimmed();
        return isClip ? renameClip(project, ownerOfRow(project, row), row.name, name)
                      : renamedPicture(project, row.path, name);
    };
    const auto check = [&] {
        renamed(workspace.project()); // Throws for a name that is taken.
        return Verdict{{}, isClip ? "The symbol in the game's code changes with it." : "It stays in its folder."};
    };
    if (dialog.ask(check))
        workspace.document().edit(isClip ? "Rename clip" : "Rename", meansAssets({row.path}, Aspect::Names), renamed);
}

} // namespace wolf
