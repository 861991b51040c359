#include "app/features/drawing/source_commands.h"

#include "app/features/drawing/new_sprite_dialog.h"
#include "app/features/drawing/studio.h"
#include "app/shell/save_as.h"
#include "app/widgets/banner.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/assets/duplicate_sprite.h"
#include "core/changes/layers/to_layers.h"
#include "core/sources/source_format.h"

#include <QAction>
#include <QFileInfo>
#include <QPushButton>

namespace wolf {
namespace {

bool createAndDraw(Shell& shell, const QString& label, const QString& path,
                   const std::function<Edit(const Project&)>& create) {
    // A picture with the name of a task replaces the task's placeholder.
    const Project& project = shell.workspace().project();
    const Asset* task = project.findBySymbol(symbolFromPath(project.snapshot.paths.underImages(path)));
    const Intent intent = task && !task->hasFile() ? meansAssets({task->id}, cuttingAspects) : meansNothing();
    if (!shell.workspace().document().edit(label, intent | meansNewAssets(), create))
        return false;
    shell.workspace().view().select({path});
    shell.command("draw.pencil")->trigger();
    return true;
}

void openInEditor(Shell& shell) {
    openInItsEditor(shell, pictureOf(*shell.workspace().view().currentAsset()));
}

void copyCurrentAsStrip(Shell& shell) {
    const Workspace& workspace = shell.workspace();
    const Asset asset = *workspace.view().currentAsset();
    const QString file = workspace.project().snapshot.paths.underImages(asset.path);
    const qsizetype start = file.lastIndexOf('/') + 1;
    const QString name =
        (asset.id == asset.path ? file.left(file.indexOf('.', start)) : file.left(start) + asset.id.section('/', -1)) +
        "_strip";
    if (const auto path = askStripPath(&shell, workspace.project(), name)) {
        createAndDraw(shell, "Copy as a PNG strip", *path, [&](const Project& project) {
            try {
                return copyAsStrip(project, asset, *path);
            } catch (const Failure& failure) {
                throw Failure(failure.diagnostic(asset.path));
            }
        });
    }
}

void duplicateCurrent(Shell& shell) {
    Workspace& workspace = shell.workspace();
    const Asset asset = *workspace.view().currentAsset();
    const std::optional<QString> name = askDuplicateName(&shell, workspace.project(), asset);
    if (!name || !workspace.document().edit("Duplicate sprite", meansNewAssets(), [&](const Project& project) {
            const Asset* now = project.find(asset.id); // Another program may have changed it meanwhile.
            return duplicateSprite(project, now ? *now : asset, *name);
        }))
        return;
    if (const Asset* copy = workspace.project().findBySymbol(symbolFromName(*name)))
        workspace.view().select({copy->id});
}

void createFromSelection(Studio& studio) {
    Shell& shell = studio.shell;
    const Asset origin = *shell.workspace().view().currentAsset();
    const Picture pixels = studio.marquee.lifted().pixels();
    if (const auto path = askPathForPixels(&shell, shell.workspace().project(), origin, pixels.size))
        createAndDraw(shell, "New sprite from selection", *path,
                      [&](const Project& project) { return spriteFromPixels(project, origin, pixels, *path); });
}

/// While pixels are selected it has the key of `create`, as in Aseprite.
void addNewFromSelection(Studio& studio, QAction* create) {
    const auto selected = [&studio] { return studio.document.editable() && studio.marquee.any(); };
    QAction* action = studio.shell.addCommand(
        Menu::Sprite, {"sprite.newFromSelection", "New Sprite from Selection…", {}, {}, Needs::Asset, selected},
        [&studio] { createFromSelection(studio); });
    studio.follow(action, [action, create, selected, keys = create->shortcut()] {
        create->setShortcut(selected() ? QKeySequence() : keys);
        action->setShortcut(selected() ? keys : QKeySequence());
    });
}

bool isForeign(const Asset& asset) {
    return !hasDrawableFiles(asset) && asset.hasFile();
}

bool offersConversion(const Project& project, const Asset& asset) {
    return isForeign(asset) && whyNoLayers(project, asset).isEmpty();
}

/// A copy is the way out for what can neither be drawn on freely nor converted.
bool offersCopy(const Project& project, const Asset& asset) {
    if (!asset.hasFile() || !asset.givesSprites())
        return false;
    return !whyFramesAreFixed(asset).isEmpty() || (isForeign(asset) && !offersConversion(project, asset));
}

QString bannerText(const Asset& asset, const DrawingDocument& document) {
    if (!asset.hasFile())
        return "This task has no picture yet.";
    if (isForeign(asset))
        return "WolfAsset never rewrites " + QFileInfo(asset.path).fileName() + ". It draws on PNG and Aseprite files.";
    return document.fault();
}

} // namespace

void addSourceCommands(Studio& studio) {
    Shell& shell = studio.shell;
    const Workspace* workspace = &shell.workspace();
    QAction* create = shell.addCommand(
        Menu::File, {"sprite.new", "New Spr&ite…", QKeySequence("Ctrl+Alt+N"), "new-sprite"}, [&shell, workspace] {
            if (const auto sprite = askNewSprite(&shell, *workspace))
                createAndDraw(shell, "New sprite", sprite->path,
                              [&](const Project& project) { return createSprite(project, *sprite); });
        });
    addNewFromSelection(studio, create);
    QAction* duplicate =
        shell.addCommand(Menu::Sprite, {"sprite.duplicate", "D&uplicate Sprite…", {}, {}, Needs::Asset},
                         [&shell] { duplicateCurrent(shell); });
    const auto hasFile = [workspace] { return workspace->view().currentAsset()->hasFile(); };
    const auto isCopied = [workspace] { return offersCopy(workspace->project(), *workspace->view().currentAsset()); };
    QAction* open =
        shell.addCommand(Menu::Sprite, {"sprite.openInEditor", "&Open in Its Editor", {}, {}, Needs::Asset, hasFile},
                         [&shell] { openInEditor(shell); });
    QAction* copy =
        shell.addCommand(Menu::Sprite, {"sprite.copyAsStrip", "Copy as a PN&G Strip…", {}, {}, Needs::Asset, isCopied},
                         [&shell] { copyCurrentAsStrip(shell); });
    shell.addToToolBar(create);
    for (QAction* action : {create, duplicate, open, copy})
        shell.addTreeAction(action);
}

QWidget* makeSourceBanner(Studio& studio) {
    Shell& shell = studio.shell;
    auto* banner = new Banner(Tone::Accent);
    banner->setObjectName("draw.banner");
    QPushButton* start =
        banner->addButton("draw.start", "Start Drawing", [&shell] { shell.command("tasks.draw")->trigger(); });
    QPushButton* open = banner->addButton("draw.openInEditor", "Open in Its Editor", [&shell] { openInEditor(shell); });
    QPushButton* convert =
        banner->addButton("draw.convert", "Convert…", [&shell] { shell.command("layer.convert")->trigger(); });
    QPushButton* copy =
        banner->addButton("draw.copyAsStrip", "Copy as a PNG Strip…", [&shell] { copyCurrentAsStrip(shell); });
    QObject::connect(&studio.document, &DrawingDocument::changed, banner, [=, &studio] {
        const Asset* asset = studio.shell.workspace().project().find(studio.document.id());
        banner->setText(asset ? bannerText(*asset, studio.document) : QString());
        start->setVisible(asset && !asset->hasFile());
        open->setVisible(asset && asset->hasFile());
        const Project& project = studio.shell.workspace().project();
        convert->setVisible(asset && offersConversion(project, *asset));
        copy->setVisible(asset && offersCopy(project, *asset));
    });
    return banner;
}

} // namespace wolf
