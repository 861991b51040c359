#include "app/features/scenes/scene_dialogs.h"

#include "app/features/scenes/scene_session.h"
#include "app/shell/shell.h"
#include "app/widgets/colour_text.h"
#include "app/widgets/controls.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/changes/edit_chain.h"
#include "core/changes/scenes/scene_edits.h"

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
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace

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
