#include "app/features/layers/layer_session.h"

#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/failure.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/changes/drawing/layered_drawing.h"
#include "core/changes/layers/to_layers.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

/// A file that cannot be edited shows its layers too, and each edit then says why not.
std::optional<aseprite::Sprite> layersToShow(const Project& project, const Asset& asset) {
    try {
        return aseprite::parse(project.snapshot.read(asset.path));
    } catch (const Failure&) {
        return std::nullopt; // The build reports it.
    }
}

/// With a wrong name in `layers`, the timeline is where the artist finds the right one.
aseprite::DrawnLayers drawnDespiteErrors(const aseprite::Sprite& sprite, const Asset& asset) {
    try {
        return drawnLayers(sprite, asset.settings().layers);
    } catch (const Failure&) {
        return drawnLayers(sprite);
    }
}

} // namespace

LayerSession::LayerSession(Shell& shell) : QObject(&shell), m_shell(shell) {
    const ViewState* view = &shell.workspace().view();
    connect(&shell.workspace().document(), &Document::projectChanged, this, &LayerSession::reload);
    connect(view, &ViewState::currentAssetChanged, this, &LayerSession::reload);
    for (const auto signal : {&ViewState::currentFrameChanged, &ViewState::currentLayerChanged}) {
        connect(view, signal, this, [this] {
            m_chosenEnd.reset();
            if (m_sprite)
                emit changed();
        });
    }
}

bool LayerSession::isFlat() const {
    const Asset* asset = m_shell.workspace().view().currentAsset();
    return asset && asset->hasFile() && !asset->givesProduct() && !isLayered(*asset);
}

void LayerSession::reload() {
    const Project& project = m_shell.workspace().project();
    ViewState& view = m_shell.workspace().view();
    const Asset* asset = view.currentAsset();
    const bool hasLayers = asset && isLayered(*asset) && project.snapshot.contains(asset->path);
    auto source = hasLayers ? std::pair(*asset, project.snapshot.files.at(asset->path)) : decltype(m_source)();
    if (source == m_source)
        return;
    m_source = std::move(source);
    m_chosenEnd.reset();
    m_sprite = hasLayers ? layersToShow(project, *asset) : std::nullopt;
    if (m_sprite && m_sprite->layers.empty())
        m_sprite.reset();
    if (m_sprite) {
        m_drawn = drawnDespiteErrors(*m_sprite, *asset);
        view.setCurrentLayer(
            std::min(view.currentLayer().value_or(usualLayer(*m_sprite, m_drawn)), m_sprite->layerCount() - 1));
    }
    emit changed();
}

int LayerSession::cellsPerFrame() const {
    const auto& artwork = m_shell.workspace().view().currentBuilt().artwork;
    const bool isGrid = artwork && (m_source.first.kind().hasCells || m_sprite->frameCount() == 1);
    return isGrid ? std::max(1, static_cast<int>(artwork->frames.size()) / m_sprite->frameCount()) : 1;
}

aseprite::CelPlace LayerSession::place() const {
    const ViewState& view = m_shell.workspace().view();
    const int cells = cellsPerFrame();
    return {std::clamp(view.currentLayer().value_or(0), 0, m_sprite->layerCount() - 1),
            view.frameAmong(m_sprite->frames.size() * cells) / cells};
}

void LayerSession::goTo(aseprite::CelPlace place) {
    ViewState& view = m_shell.workspace().view();
    m_chosenEnd.reset();
    view.setCurrentLayer(place.layer);
    if (place.frame != this->place().frame)
        emit frameWanted(place.frame * cellsPerFrame());
    emit changed();
}

void LayerSession::chooseUpTo(int frame) {
    m_chosenEnd = frame;
    emit changed();
}

std::vector<int> LayerSession::chosenFrames() const {
    const int current = place().frame;
    const int end = m_chosenEnd.value_or(current);
    std::vector<int> frames(std::abs(end - current) + 1);
    std::iota(frames.begin(), frames.end(), std::min(current, end));
    return frames;
}

bool LayerSession::convert(const QString& label, const Asset& asset, const SpriteChange& change) {
    Document& document = m_shell.workspace().document();
    const auto converted = [&](const Project& project) {
        const Asset* now = project.find(asset.id); // Another program may change the project while the form is open.
        if (!now)
            refuseDrawing(asset.path, "the sprite is gone");
        return convertToLayers(project, *now, change);
    };
    FormDialog form(&m_shell, "Convert to an Aseprite File?", "Convert");
    form.addNote(QFileInfo(asset.path).fileName() + " becomes " + QFileInfo(layeredPathOf(asset)).fileName() +
                 ", which holds layers. The game gets the same symbols, clips and pixels. When you save, the old file "
                 "goes to the trash.");
    try {
        for (const QString& loss : converted(document.project()).losses)
            form.addNote(loss);
    } catch (const Failure& failure) {
        emit document.failed(failure.diagnostic(asset.path));
        return false;
    }
    return form.ask() &&
           document.edit(label, meansNothing(), [&](const Project& project) { return converted(project).changes; });
}

bool LayerSession::edit(const QString& label, Look look, const Change& change) {
    Workspace& workspace = m_shell.workspace();
    if (!workspace.view().currentAsset())
        return false;
    const Asset asset = *workspace.view().currentAsset();
    const int frame = workspace.view().currentFrame();
    int layer = 0;
    const SpriteChange noted = [&](aseprite::Sprite& sprite) { layer = change(sprite); };
    const Intent intent = look == Look::Stays ? meansNothing() : intentOfPainting(asset);
    const bool converts = !isLayered(asset);
    if (converts ? !convert(label, asset, noted)
                 : !workspace.document().edit(
                       label, intent, [&](const Project& project) { return editLayers(project, asset, noted); }))
        return false;
    workspace.view().setCurrentLayer(layer);
    if (converts)
        workspace.view().setCurrentFrame(frame);
    return true;
}

void LayerSession::toggle(int layer, aseprite::Layer::Flag flag) {
    using aseprite::Layer;
    const bool on = !m_sprite->layers[layer].has(flag);
    const QString label = flag == Layer::Visible    ? (on ? "Show layer" : "Hide layer")
                          : flag == Layer::Editable ? (on ? "Unlock layer" : "Lock layer")
                                                    : (on ? "Close group" : "Open group");
    const int current = place().layer;
    const bool hidesCurrent = flag == Layer::Collapsed && on && current > layer && current < endOf(*m_sprite, layer);
    edit(label, flag == Layer::Visible ? Look::Changes : Look::Stays, [&](aseprite::Sprite& sprite) {
        sprite.layers[layer].set(flag, on);
        return hidesCurrent ? layer : current;
    });
}

} // namespace wolf
