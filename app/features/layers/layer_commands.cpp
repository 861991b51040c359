#include "app/features/layers/layer_commands.h"

#include "app/features/layers/layer_dialog.h"
#include "app/features/layers/layer_rows.h"
#include "app/features/layers/layer_session.h"
#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/formats/any_picture.h"
#include "core/layers/layer_ops.h"

#include <QFileDialog>
#include <QMenu>

#include <algorithm>

namespace wolf {
namespace {

using aseprite::Beside;
using aseprite::CelPlace;
using aseprite::Layer;
using aseprite::Sprite;
using Look = LayerSession::Look;

/// Of a picture that has no layers yet, its one layer.
int layerInHand(const LayerSession& session) {
    return session.sprite() ? session.place().layer : 0;
}

bool fillsItsCanvas(const Shell& shell) {
    const auto& artwork = shell.workspace().view().currentBuilt().artwork;
    return artwork && std::ranges::all_of(artwork->firstPicture().pixels, &Rgba::visible);
}

/// A reference goes under the art, unless the art would hide all of it.
void addReference(LayerSession& session) {
    Shell& shell = session.shell();
    const QString path = QFileDialog::getOpenFileName(&shell, "New Reference Layer", shell.documentPath(),
                                                      "Pictures (*.png *.jpg *.jpeg *.gif *.bmp)");
    if (path.isEmpty())
        return;
    try {
        const Picture picture = readAsStill(readFile(path), FileFormat::Png).firstPicture();
        const int current = layerInHand(session);
        const bool onTop = fillsItsCanvas(shell);
        session.edit("New reference layer", Look::Stays, [&](Sprite& sprite) {
            const int top = listedLayers(sprite).front();
            int layer = addReferenceLayer(sprite, top, freeLayerName(sprite, "Reference"), picture);
            setBlending(sprite, layer, aseprite::BlendMode::Normal, 128);
            const bool staysUp = onTop || sprite.layers.front().isBackground();
            moveLayer(sprite, layer, staysUp ? Beside::Above : Beside::Below, staysUp ? top : 0);
            return staysUp ? current : current + 1; // The artist goes on drawing where they were.
        });
    } catch (const Failure& failure) {
        emit shell.workspace().document().failed(failure.diagnostic(path));
    }
}

/// Past its neighbour, or at the end of a group out of it.
std::optional<int> neighbourToPass(const Sprite& sprite, int layer, Beside side) {
    const std::optional<int> sibling =
        side == Beside::Above ? siblingAbove(sprite, layer) : siblingBelow(sprite, layer);
    const int parent = parentOf(sprite, layer);
    return sibling || parent == aseprite::topLevel ? sibling : parent;
}

void stepLayer(LayerSession& session, int rowsDown) {
    const std::vector<int> rows = listedLayers(*session.sprite());
    const CelPlace place = session.place();
    const auto row = std::ranges::find(rows, place.layer) - rows.begin();
    session.goTo({rows[(row + rowsDown + std::ssize(rows)) % std::ssize(rows)], place.frame});
}

/// As in Aseprite, the last frame gets a successor first.
void repeatCel(LayerSession& session, const QString& label, void (*repeat)(Sprite&, CelPlace, CelPlace)) {
    Shell& shell = session.shell();
    Document& document = shell.workspace().document();
    const CelPlace from = session.place();
    const CelPlace to{from.layer, from.frame + 1};
    document.beginGesture();
    if (to.frame == session.sprite()->frameCount())
        shell.command("draw.addFrame")->trigger();
    const bool done = session.sprite() && to.frame < session.sprite()->frameCount() &&
                      session.edit(label, Look::Changes, [&](Sprite& sprite) {
                          repeat(sprite, from, to);
                          return to.layer;
                      });
    if (!done)
        return document.cancelGesture();
    document.endGesture();
    session.goTo(to);
}

class LayerMenu {
public:
    explicit LayerMenu(LayerSession& session) : m_session(session) {}

    using Test = std::function<bool(const Sprite&, CelPlace)>;

    /// For a sprite that has layers.
    void add(CommandId id, const QString& text, const QKeySequence& key, const QString& icon, const Test& test,
             const std::function<void()>& run) const {
        const auto enabled = [session = &m_session, test] {
            return session->sprite() && (!test || test(*session->sprite(), session->place()));
        };
        m_session.shell().addCommand(Menu::Layer, {id, text, key, icon, Needs::Asset, enabled}, run);
    }

    /// For any sprite: one without layers is converted.
    void addForAny(CommandId id, const QString& text, const QKeySequence& key, const QString& icon,
                   const std::function<void()>& run) const {
        const auto enabled = [session = &m_session] { return session->sprite() || session->isFlat(); };
        m_session.shell().addCommand(Menu::Layer, {id, text, key, icon, Needs::Asset, enabled}, run);
    }

    std::function<void()> onLayer(const QString& label, Look look,
                                  const std::function<int(Sprite&, int layer)>& change) const {
        return [session = &m_session, label, look, change] {
            session->edit(label, look,
                          [&change, layer = layerInHand(*session)](Sprite& sprite) { return change(sprite, layer); });
        };
    }

    std::function<void()> onChosenCels(const QString& label, Look look, void (*change)(Sprite&, CelPlace)) const {
        return onLayer(label, look, [session = &m_session, change](Sprite& sprite, int layer) {
            for (const int frame : session->chosenFrames())
                change(sprite, {layer, frame});
            return layer;
        });
    }

    void separate() const { m_session.shell().menu(Menu::Layer)->addSeparator(); }

private:
    LayerSession& m_session;
};

void addNewLayerCommands(const LayerMenu& menu, LayerSession& session) {
    menu.addForAny("layer.new", "&New Layer", QKeySequence("Shift+N"), "layer-add",
                   menu.onLayer("New layer", Look::Stays, [](Sprite& sprite, int layer) {
                       return addLayer(sprite, layer, freeLayerName(sprite, "Layer"));
                   }));
    menu.addForAny("layer.reference", "New &Reference Layer…", {}, "layer-reference",
                   [&session] { addReference(session); });
    menu.add("layer.group", "Put in a New &Group", QKeySequence("Alt+Shift+N"), "folder", {},
             menu.onLayer("New group", Look::Stays, [](Sprite& sprite, int layer) {
                 return groupLayer(sprite, layer, freeLayerName(sprite, "Group"));
             }));
    menu.add("layer.duplicate", "D&uplicate Layer", {}, "copy", {},
             menu.onLayer("Duplicate layer", Look::Changes, aseprite::duplicateLayer));
    menu.add(
        "layer.delete", "&Delete Layer", {}, "trash",
        [](const Sprite& sprite, CelPlace) { return sprite.layerCount() > 1; },
        menu.onLayer("Delete layer", Look::Changes, aseprite::deleteLayer));
    menu.add(
        "layer.mergeDown", "&Merge Down", {}, {},
        [](const Sprite& sprite, CelPlace place) { return siblingBelow(sprite, place.layer).has_value(); },
        menu.onLayer("Merge down", Look::Stays, aseprite::mergeDown));
}

void addArrangingCommands(const LayerMenu& menu, LayerSession& session) {
    menu.add("layer.properties", "Layer &Properties…", QKeySequence("Shift+P"), "rename", {},
             [&session] { editLayerProperties(session); });
    menu.add("layer.visible", "&Show or Hide Layer", QKeySequence("Shift+X"), "eye", {},
             [&session] { session.toggle(session.place().layer, Layer::Visible); });
    menu.add("layer.lock", "Loc&k or Unlock Layer", {}, "lock", {},
             [&session] { session.toggle(session.place().layer, Layer::Editable); });
    menu.add(
        "layer.open", "&Open or Close Group", QKeySequence("Shift+E"), {},
        [](const Sprite& sprite, CelPlace place) { return sprite.layers[place.layer].isGroup(); },
        [&session] { session.toggle(session.place().layer, Layer::Collapsed); });
    const auto addMove = [&](CommandId id, const QString& text, const QKeySequence& key, Beside side) {
        menu.add(
            id, text, key, {},
            [side](const Sprite& sprite, CelPlace place) {
                return neighbourToPass(sprite, place.layer, side).has_value();
            },
            menu.onLayer("Move layer", Look::Changes, [side](Sprite& sprite, int layer) {
                return moveLayer(sprite, layer, side, neighbourToPass(sprite, layer, side).value_or(layer));
            }));
    };
    addMove("layer.raise", "Move Layer Up", QKeySequence("Alt+Shift+Up"), Beside::Above);
    addMove("layer.lower", "Move Layer Down", QKeySequence("Alt+Shift+Down"), Beside::Below);
    // Lists need the plain arrows, so the canvas and the timeline pass them on.
    menu.add("layer.above", "Go to the Layer &Above\tUp", {}, {}, {}, [&session] { stepLayer(session, -1); });
    menu.add("layer.below", "Go to the Layer &Below\tDown", {}, {}, {}, [&session] { stepLayer(session, 1); });
}

void addCelCommands(const LayerMenu& menu, LayerSession& session) {
    const auto hasCel = [](const Sprite& sprite, CelPlace place) {
        return sprite.layers[place.layer].celAt(place.frame) != nullptr;
    };
    const auto hasSeveral = [&session](const Sprite&, CelPlace) { return session.chosenFrames().size() > 1; };
    menu.add("cel.copyToNext", "&Copy Cel to the Next Frame", QKeySequence("Alt+D"), {}, hasCel,
             [&session] { repeatCel(session, "Copy cel", aseprite::copyCel); });
    menu.add("cel.linkToNext", "Link Cel to the Ne&xt Frame", QKeySequence("Alt+M"), {}, hasCel,
             [&session] { repeatCel(session, "Link cel", aseprite::linkCel); });
    menu.add("cel.link", "&Link Cels", {}, {}, hasSeveral,
             menu.onLayer("Link cels", Look::Changes, [&session](Sprite& sprite, int layer) {
                 linkCels(sprite, layer, session.chosenFrames());
                 return layer;
             }));
    menu.add(
        "cel.unlink", "Unl&ink Cels", {}, {},
        [=](const Sprite& sprite, CelPlace place) { return isLinked(sprite, place) || hasSeveral(sprite, place); },
        menu.onChosenCels("Unlink cels", Look::Stays, aseprite::unlinkCel));
    menu.add(
        "cel.clear", "Cl&ear Cels", {}, {},
        [=](const Sprite& sprite, CelPlace place) { return hasCel(sprite, place) || hasSeveral(sprite, place); },
        menu.onChosenCels("Clear cels", Look::Changes, aseprite::clearCel));
}

} // namespace

void addLayerCommands(LayerSession& session) {
    const LayerMenu menu(session);
    addNewLayerCommands(menu, session);
    menu.separate();
    addArrangingCommands(menu, session);
    menu.separate();
    addCelCommands(menu, session);
    menu.separate();
    session.shell().addCommand(
        Menu::Layer,
        {"layer.convert",
         "Con&vert to an Aseprite File…",
         {},
         {},
         Needs::Asset,
         [&session] { return session.isFlat(); }},
        menu.onLayer("Convert to an Aseprite file", Look::Stays, [](Sprite&, int layer) { return layer; }));
    QObject::connect(&session, &LayerSession::changed, &session.shell(), &Shell::updateCommands);
}

} // namespace wolf
