#include "app/features/scenes/scene_commands.h"

#include "app/features/scenes/scene_dialogs.h"
#include "app/features/scenes/scene_session.h"
#include "app/features/scenes/text_fields.h"
#include "app/shell/save_as.h"
#include "app/shell/shell.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/changes/scenes/scene_edits.h"
#include "core/scenes/stage_files.h"

#include <QKeyEvent>
#include <QMenu>

namespace wolf {
namespace {

struct SceneKey {
    CommandId command;
    QKeyCombination keys;
};

const SceneKey sceneKeys[] = {{"scene.play", Qt::Key_Return},      {"scene.play", Qt::Key_Enter},
                              {"scene.restart", Qt::Key_Home},     {"scene.remove", Qt::Key_Delete},
                              {"scene.remove", Qt::Key_Backspace}, {"scene.rotate", Qt::Key_R},
                              {"scene.forward", Qt::Key_PageUp},   {"scene.back", Qt::Key_PageDown},
                              {"scene.paint", Qt::Key_B},          {"scene.duplicate", Qt::CTRL | Qt::Key_D}};

void saveScenePicture(const SceneSession& session, const QString& extension) {
    constexpr int scale = 3;
    const QString name = session.shownName();
    saveAs(session.shell(), "Save the Scene", "scene", extension,
           [name, extension, stage = session.stage(), tick = session.tick()](const Project&, const QString&) {
               return Saved{extension == "gif" ? stageGif(stage, scale) : stagePng(stage, tick, scale), name};
           });
}

/// The clip that the timeline shows, or else the sprite.
std::vector<SceneItem> currentSpriteAsItem(const ViewState& view) {
    const auto& converted = view.currentBuilt().converted;
    const std::vector<ExportedSymbol> symbols = symbolsOf(view.currentAsset()->symbol, *converted);
    const auto shown = std::ranges::find(symbols, static_cast<std::size_t>(view.currentClip()), &ExportedSymbol::clip);
    if (shown == symbols.end())
        return {};
    return {{.sprite = shown->name, .tile = shown->type == ExportedSymbol::Type::Tiles ? view.currentFrame() : 0}};
}

struct SceneMenu {
    QAction* add(CommandId id, const QString& text, const QString& icon, const std::function<bool()>& enabled,
                 const std::function<void()>& run) const {
        QAction* action = session.shell().addCommand(menu, {id, text, {}, icon, Needs::Project, enabled}, run);
        const auto* key = std::ranges::find(sceneKeys, id, &SceneKey::command);
        if (key != std::end(sceneKeys)) {
            const QString keys = QKeySequence(key->keys).toString(QKeySequence::NativeText);
            action->setToolTip(action->toolTip() + " (" + keys + " on the scene)");
        }
        return action;
    }

    SceneSession& session;
    QMenu* menu;
};

void addWholeSceneCommands(const SceneMenu& menu) {
    SceneSession& session = menu.session;
    const auto isShown = [&session] { return session.scene() != nullptr; };
    menu.add("scene.new", "&New Scene…", "add", {}, [&session] { askNewScene(session); });
    menu.add("scene.settings", "Scene &Settings…", "scene-settings", isShown,
             [&session] { askSceneSettings(session); });
    menu.add("scene.delete", "Delete Scene", "trash", isShown, [&session] {
        session.edit("Delete scene", [&](const Project& project) { return deleteScene(project, session.shownName()); });
    });
    menu.add("scene.paint", "&Paint Its Map", "map", isShown, [&session] { paintMapOfScene(session); });
    menu.add("scene.png", "Save as PN&G…", {}, isShown, [&session] { saveScenePicture(session, "png"); });
    menu.add("scene.gif", "Save as G&IF…", {}, isShown, [&session] { saveScenePicture(session, "gif"); });
    menu.menu->addSeparator();
    QAction* play = menu.add("scene.play", "Play or Pause the Scene", "pause", isShown,
                             [&session] { session.setPlaying(!session.isPlaying()); });
    QObject::connect(&session, &SceneSession::changed, play, [&session, play, wasPlaying = true]() mutable {
        if (std::exchange(wasPlaying, session.isPlaying()) != session.isPlaying())
            play->setIcon(icon(wasPlaying ? "pause" : "play"));
    });
    menu.add("scene.step", "Next Tick", "frame-next", isShown, [&session] {
        session.setPlaying(false);
        session.setTick(session.tick() + session.stage().device.untimedTicks);
    });
    menu.add("scene.restart", "From the Start", "restart", isShown, [&session] { session.setTick(0); });
}

void addItemCommands(const SceneMenu& menu) {
    SceneSession& session = menu.session;
    const ViewState& view = session.workspace().view();
    const auto isSelected = [&session] { return session.selectedActor() != nullptr; };
    const auto canAdd = [&session, &view] { return session.scene() && view.currentBuilt().converted; };
    const auto hasOneInFront = [&session] {
        return session.selectedActor() && session.selected() + 1 < std::ssize(session.stage().actors);
    };
    const auto canTurn = [&session] { return session.selectedActor() && !session.selectedActor()->item.text; };
    const auto hasOneBehind = [&session] { return session.selected() > 0; };
    menu.add("scene.add", "&Add the Current Sprite", "add", canAdd, [&session, &view] {
        const Size screen = session.stage().device.screen;
        session.add(currentSpriteAsItem(view), {screen.width / 2, screen.height / 2});
    });
    menu.add(
        "scene.text", "Add &Text", "text", [&session] { return session.scene() != nullptr; },
        [&session] { addSceneText(session); });
    menu.add("scene.duplicate", "&Duplicate Item", "copy", isSelected, [&session] { session.duplicate(); });
    menu.add("scene.rotate", "&Rotate Item", "turn", canTurn, [&session] {
        session.change("Rotate item", [](SceneItem& item) {
            item.rotation = static_cast<Rotation>((static_cast<int>(item.rotation) + 1) % 4);
        });
    });
    menu.add("scene.forward", "Bring &Forward", "item-forward", hasOneInFront,
             [&session] { session.reorder(session.selected() + 1); });
    menu.add("scene.back", "Send &Back", "item-back", hasOneBehind,
             [&session] { session.reorder(session.selected() - 1); });
    menu.add("scene.remove", "Re&move Item", "trash", isSelected, [&session] { session.remove(); });
}

} // namespace

void addSceneCommands(SceneSession& session) {
    const SceneMenu menu{session, session.shell().menu(Menu::Scene)};
    addWholeSceneCommands(menu);
    menu.menu->addSeparator();
    addItemCommands(menu);
    QObject::connect(&session, &SceneSession::changed, &session.shell(), &Shell::updateCommands);
}

void offerSceneCommands(const SceneSession& session, QPoint at) {
    const CommandIds ofItem{"scene.duplicate", "scene.rotate", "scene.forward",
                            "scene.back",      "scene.paint",  "scene.remove"};
    session.shell()
        .contextMenu(
            {ofItem, CommandIds{"scene.add", "scene.text"}, CommandIds{"scene.settings", "scene.png", "scene.gif"}})
        ->popup(at);
}

std::optional<CommandId> sceneCommandOfKey(const QKeyEvent& key) {
    const QKeyCombination pressed(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key()));
    const auto* row = std::ranges::find(sceneKeys, pressed, &SceneKey::keys);
    return row == std::end(sceneKeys) ? std::nullopt : std::optional(row->command);
}

} // namespace wolf
