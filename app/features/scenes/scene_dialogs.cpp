#include "app/features/scenes/scene_dialogs.h"

#include "app/features/scenes/scene_session.h"
#include "app/shell/shell.h"
#include "app/widgets/colour_text.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/symbols.h"
#include "core/changes/edit_chain.h"
#include "core/changes/maps/new_map.h"
#include "core/changes/scenes/scene_edits.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace wolf {
namespace {

QStringList effectsInScene(const SceneSession& session) {
    QStringList names{session.scene()->effect};
    for (const Actor& actor : session.stage().actors)
        names << session.art().effectNames(actor.figure);
    names << session.art().effectNames(session.art().figureOf(session.scene()->map));
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList mapsForScene(const SceneSession& session) {
    QStringList symbols;
    for (const Asset& asset : session.workspace().project().assets) {
        const BuiltAsset* built = session.workspace().builds().built(asset.id);
        if (asset.settings().kind == AssetKind::Map && built && built->product)
            symbols << symbolsOf(asset.symbol, *built->product);
    }
    if (const QString& own = session.scene()->map; !own.isEmpty() && !symbols.contains(own))
        symbols << own;
    return symbols;
}

/// Throws Failure when the floors cannot become a map.
bool looksTheSameAsAMap(const Project& project, const Scene& scene, const QString& name) {
    const Project after = resolveProject(withChanges(project.snapshot, mapFromFloors(project, scene.name, name)));
    const auto screenOf = [&](const Project& one) {
        return renderStage(stageScene(readScenes(one.snapshot).find(scene.name)->scene, SceneArt(one), true), 0).pixels;
    };
    return screenOf(project) == screenOf(after);
}

void askMapOfFloors(SceneSession& session) {
    const Project& now = session.workspace().project();
    const Scene scene = *session.scene();
    FormDialog form(&session.shell(), "Make a Map of the Floor", "Make Map");
    const QLineEdit* name =
        form.addText("scene.mapName", "&Name:", freeMapName(now, "levels/" + symbolFromName(scene.name).toLower()));
    form.addNote(
        "Tiles are painted in maps. Each floor of this scene becomes a layer of a new map, which is exported.");
    std::optional<bool> looksTheSame;
    const auto check = [&] {
        if (const QString fault = mapNameFault(now, mapNameTyped(name->text())); !fault.isEmpty())
            return Verdict{fault};
        if (!looksTheSame)
            looksTheSame = looksTheSameAsAMap(now, scene, mapNameTyped(name->text()));
        return Verdict{{},
                       *looksTheSame ? ""
                                     : "The scene will not look quite the same. A map lies behind all sprites or "
                                       "before all, and draws every tile."};
    };
    if (form.ask(check)) {
        session.workspace().document().edit(
            "Make a map", meansScenes() | meansNewAssets(),
            [&](const Project& project) { return mapFromFloors(project, scene.name, mapNameTyped(name->text())); });
    }
}

/// Both are one step to undo.
void askNewMapOfScene(SceneSession& session) {
    Scene scene = *session.scene();
    Workspace& workspace = session.workspace();
    workspace.document().beginGesture();
    session.shell().command("map.new")->trigger();
    if (const Asset* map = workspace.project().find(workspace.view().shownMap())) {
        scene.map = map->symbol;
        session.edit("New map", [&](const Project& project) { return changeScene(project, scene); });
    }
    workspace.document().endGesture();
}

} // namespace

void paintMapOfScene(SceneSession& session) {
    if (hasFloorsForAMap(*session.scene()))
        askMapOfFloors(session);
    else if (session.scene()->map.isEmpty())
        return askNewMapOfScene(session);
    const WrittenScene* written = session.file().find(session.shownName());
    if (const QString id = written ? session.art().figureOf(written->scene.map).id : QString(); !id.isEmpty()) {
        session.workspace().view().select({id});
        session.shell().command("map.brush")->trigger();
    }
}

void askNewScene(SceneSession& session) {
    const Project& now = session.workspace().project();
    FormDialog form(&session.shell(), "New Scene", "Create");
    QLineEdit* name = form.addText("scene.name", "&Name:", freeSceneName(now, "scene"));
    name->selectAll();
    form.addNote("A mock-up of the game's screen. It is saved in wolfasset.toml, and is not exported.");
    Scene scene = session.scene() ? *session.scene() : Scene();
    const QCheckBox* copies =
        session.scene() ? form.addOption("scene.copy", "Start as a &copy of this one", false) : nullptr;
    if (!form.ask([&] { return Verdict{sceneNameFault(now, name->text().trimmed())}; }))
        return;
    if (!copies || !copies->isChecked())
        scene = {};
    scene.name = name->text().trimmed();
    if (!session.edit("New scene", [&](const Project& project) { return addScene(project, scene); }))
        return;
    session.shell().showView("scene");
    session.show(scene.name);
}

void askSceneSettings(SceneSession& session) {
    Scene scene = *session.scene();
    FormDialog form(&session.shell(), "Scene Settings");
    QLineEdit* name = form.addText("scene.name", "&Name:", scene.name);
    QLineEdit* backdrop = form.addText("scene.backdrop", "&Backdrop:", hexText(scene.backdrop).toUpper());
    QComboBox* effect = form.addField("scene.wholeEffect", "&Effect:", new QComboBox);
    effect->addItems(QStringList("None") + effectsInScene(session));
    effect->setCurrentIndex(scene.effect.isEmpty() ? 0 : 1);
    form.addNote("For each item that has an effect of this name, and is given no other.");
    QComboBox* map = form.addField("scene.map", "&Map:", new QComboBox);
    map->addItems(QStringList("None") + mapsForScene(session));
    map->setCurrentIndex(scene.map.isEmpty() ? 0 : map->findText(scene.map));
    QCheckBox* clips = form.addOption("scene.clips", "My game's renderer &clips", session.file().engineClips);
    QLabel* note =
        form.addNote("For all scenes. The stock renderer does not. This also exports wa::ClippedRenderer, which does.");
    const Target& target = *session.stage().device.target;
    for (QWidget* row : std::initializer_list<QWidget*>{clips, note})
        form.rows().setRowVisible(row, &target.renderer(false) != &target.renderer(true));
    const auto check = [&] {
        if (!parseColour(backdrop->text()))
            return Verdict{"The backdrop is a colour, such as #203040."};
        return Verdict{sceneNameFault(session.workspace().project(), name->text().trimmed(), scene.name)};
    };
    if (!form.ask(check))
        return;
    if (backdrop->isModified())
        scene.backdrop = expand(parseColour(backdrop->text()).value_or(0));
    scene.effect = effect->currentIndex() > 0 ? effect->currentText() : QString();
    if (const QString chosen = map->currentIndex() > 0 ? map->currentText() : QString();
        std::exchange(scene.map, chosen) != chosen) {
        scene.camera = {};
        scene.mapEffect.clear();
    }
    session.edit("Change scene", [&](const Project& project) {
        EditChain chain(project);
        chain.add(changeScene(chain.project(), scene));
        if (clips->isChecked() != session.file().engineClips)
            chain.add(setEngineClips(chain.project(), clips->isChecked()));
        if (name->text().trimmed() != scene.name)
            chain.add(renameScene(chain.project(), scene.name, name->text().trimmed()));
        return chain.changes();
    });
}

} // namespace wolf
