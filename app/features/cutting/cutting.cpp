#include "app/features/cutting/cutting.h"

#include "app/features/cutting/proposal_dialog.h"
#include "app/features/cutting/sheet_panel.h"
#include "app/shell/progress.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/assets/add_files.h"
#include "core/kinds/font/font_sources.h"
#include "core/kinds/map/map_kind.h"
#include "core/sources/references.h"

#include <QMenu>

namespace wolf {
namespace {

/// The project's pictures that stop being sprites when these fonts are taken.
QStringList pagesOfProposedFonts(const Project& project, const std::vector<Proposal>& items) {
    QStringList pages;
    const FileFinder files(project.snapshot);
    for (const Proposal& item : items) {
        if (item.settings.kind != AssetKind::Font || !project.snapshot.contains(item.files.front()))
            continue;
        for (const QString& page : referredFiles(files, bmFontFormat, item.files.front()))
            pages << page;
        if (const Asset* page = project.findBySymbol(item.table.toUpper()))
            pages << page->path;
    }
    return pages;
}

/// The files that these maps refer to, whose pictures stop being sprites. A map may be among the added files.
QStringList filesOfProposedMaps(const Project& project, const FileChanges& added, const std::vector<Proposal>& items) {
    QStringList paths;
    const ProjectSnapshot snapshot = withChanges(project.snapshot, added);
    const FileFinder files(snapshot);
    for (const Proposal& item : items) {
        if (item.settings.kind != AssetKind::Map || !snapshot.contains(item.files.front()))
            continue;
        for (const QString& path : referredFiles(files, mapFormat, item.files.front()))
            paths << path;
    }
    return paths;
}

/// Applies what the user has accepted to the project as it is now, which may have changed under the sheet.
bool takeProposals(Shell& shell, const QString& label, const FileChanges& added, const std::vector<Proposal>& items) {
    QStringList paths = pagesOfProposedFonts(shell.workspace().project(), items);
    paths << filesOfProposedMaps(shell.workspace().project(), added, items);
    for (const Proposal& item : items)
        paths << QStringList(item.files.begin(), item.files.end());
    return editWithProgress(shell, label, meansNewAssets() | meansReadersOf(paths, cuttingAspects),
                            [&](const Project& project, const Progress&) {
                                FileChanges changes = settingsOfProposals(withAddedFiles(project, added), items);
                                changes.insert(added.begin(), added.end());
                                return changes;
                            });
}

void selectAssetsOf(Workspace& workspace, const std::vector<Proposal>& items) {
    QSet<QString> files;
    for (const Proposal& item : items)
        files.unite({item.files.begin(), item.files.end()});
    QStringList ids;
    for (const Asset& asset : workspace.project().assets) {
        if (asset.origin != Asset::Origin::Entry && files.contains(asset.path))
            ids << asset.id;
    }
    workspace.view().select(ids);
}

void addArt(Shell& shell, const QStringList& files, const QString& folder) {
    FileChanges added;
    Proposals proposals;
    const auto read = [&](const Project& project, const Progress& progress) {
        added = addFiles(project, folder, files);
        proposals = proposalsForAdded(project, added, progress);
    };
    if (files.isEmpty() || !runWithProgress(shell, "Looking at the art", read))
        return;
    ProposalDialog sheet(shell, std::move(proposals), "Add Art");
    if (sheet.run() && takeProposals(shell, "Add " + counted(std::ssize(added), "file"), added, sheet.items()))
        selectAssetsOf(shell.workspace(), sheet.items());
}

void suggestSettings(Shell& shell, const std::vector<QString>& paths) {
    Proposals proposals;
    const auto look = [&](const Project& project, const Progress& progress) {
        proposals = proposalsForProject(project, paths, progress);
    };
    if (!runWithProgress(shell, "Looking at the art", look))
        return;
    if (proposals.items.empty()) {
        shell.showStatus("Nothing to suggest: this art has its settings, or needs none.");
        return;
    }
    ProposalDialog sheet(shell, std::move(proposals), "Suggested Settings");
    if (sheet.run() && takeProposals(shell, "Take suggestions", {}, sheet.items()) &&
        !shell.workspace().view().currentAsset())
        selectAssetsOf(shell.workspace(), sheet.items());
}

std::vector<QString> selectedFiles(const Workspace& workspace) {
    std::vector<QString> paths;
    for (const QString& id : workspace.view().selection()) {
        if (const Asset* asset = workspace.project().find(id))
            paths.push_back(asset->path);
    }
    return paths;
}

} // namespace

void installCuttingCommands(Shell& shell) {
    const Workspace& workspace = shell.workspace();
    QObject::connect(&shell, &Shell::artOffered, &shell,
                     [&shell](const QStringList& files, const QString& folder) { addArt(shell, files, folder); });
    const auto hasSettings = [&workspace] { return workspace.project().assetsTomlParsed; };
    shell.addTreeAction(shell.addCommand(Menu::Sprite,
                                         {"sprite.suggest", "Suggest Settings…", {}, {}, Needs::Asset, hasSettings},
                                         [&shell] { suggestSettings(shell, selectedFiles(shell.workspace())); }));
    shell.addCommand(Menu::Sprite,
                     {"sprite.suggestAll", "Suggest Settings for All Art…", {}, {}, Needs::Project, hasSettings},
                     [&shell] { suggestSettings(shell, {}); });
    shell.addTreeAction(shell.menu(Menu::Sprite)->addSeparator());
    const auto hasFile = [&workspace] { return workspace.view().currentAsset()->hasFile(); };
    shell.addCommand(Menu::Animation, {"animation.cut", "&Cut into Frames", {}, "cut", Needs::Asset, hasFile},
                     [&shell] { shell.command("cut.cells")->trigger(); });
}

void installSheetTools(Shell& shell) {
    auto* panel = new SheetPanel(shell);
    shell.addInspectorPage({"sheet", "Sheet", {"sprite"}, [panel] { return panel->isInHand(); }, true}, panel);
}

} // namespace wolf
