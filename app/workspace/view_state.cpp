#include "app/workspace/view_state.h"

#include "app/workspace/builds.h"
#include "app/workspace/document.h"

#include <algorithm>
#include <utility>

namespace wolf {
namespace {

/// Returns whether the value changed.
template <class T>
bool assign(T& member, const T& value) {
    return std::exchange(member, value) != value;
}

int clampedIndex(int index, std::size_t count) {
    return std::clamp(index, 0, std::max(0, static_cast<int>(count) - 1));
}

std::size_t clipCount(const BuiltAsset& built) {
    return built.converted ? built.converted->clips.size() : 0;
}

std::size_t frameCount(const BuiltAsset& built) {
    return built.artwork ? built.artwork->frames.size() : 0;
}

int firstFrameOf(const BuiltAsset& built, int clip) {
    if (clipCount(built) == 0 || built.converted->clips[clip].steps.empty())
        return 0;
    return built.converted->clips[clip].steps.front();
}

int validSlot(int slot) {
    return slot >= 0 && slot < slotCount ? slot : -1;
}

} // namespace

ViewState::ViewState(const Document& document, Builds& builds) : m_document(document), m_builds(builds) {
    connect(&document, &Document::leaving, this, &ViewState::clear);
    connect(&document, &Document::projectChanging, this, &ViewState::follow);
    connect(&builds, &Builds::assetsBuilt, this, [this](const QStringList& ids) {
        if (ids.contains(m_current))
            showBuilt(*m_builds.built(m_current));
    });
}

void ViewState::clear() {
    select({});
    m_layers.clear();
    showScene({});
    inspectPalette({});
    selectSlot(-1);
    hoverSlot(-1);
    setPickingColour(false);
}

void ViewState::follow(const Renames& renames) {
    const auto renamed = [](const std::map<QString, QString>& names, const QString& name) {
        return names.contains(name) ? names.at(name) : name;
    };
    QStringList selection = m_selection;
    for (QString& id : selection)
        id = renamed(renames.assets, id);
    const QString palette = renamed(renames.palettes, m_palette);
    const QString current = m_current;
    m_effect.followRename(renamed(renames.assets, current));
    const Asset* map = m_document.project().find(renamed(renames.assets, m_map));
    showMap(map && map->settings().kind == AssetKind::Map ? map->id : QString());
    takeSelection(selection, renamed(renames.assets, current));
    if (m_current == current && m_document.project().findPalette(palette))
        inspectPalette(palette);
    followPalette(false);
    m_builds.buildCurrent(m_current);
}

const Asset* ViewState::currentAsset() const {
    return m_current.isEmpty() ? nullptr : m_document.project().find(m_current);
}

void ViewState::select(QStringList ids, QString current) {
    const Asset* asset = m_document.project().find(current.isEmpty() ? ids.value(0) : current);
    if (asset && asset->settings().kind == AssetKind::Map)
        showMap(asset->id);
    takeSelection(std::move(ids), std::move(current));
}

void ViewState::showMap(const QString& id) {
    if (assign(m_map, id))
        emit shownMapChanged();
}

void ViewState::takeSelection(QStringList ids, QString current) {
    ids.removeIf([this](const QString& id) { return !m_document.project().find(id); });
    if (!m_document.project().find(current))
        current = ids.value(0);
    else if (!ids.contains(current))
        ids << current;

    const bool otherSelection = assign(m_selection, ids);
    if (assign(m_current, current))
        showBuilt(m_builds.buildCurrent(m_current));
    if (otherSelection)
        emit selectionChanged();
}

void ViewState::showBuilt(const BuiltAsset& built) {
    const bool otherAsset = assign(m_shown, m_current);
    if (!otherAsset && built == m_currentBuilt)
        return;
    const int frame = currentFrame();
    const bool restart = otherAsset || (!m_currentBuilt.artwork && !m_frameHeld && m_frame == 0);
    m_currentBuilt = built;
    const bool otherClip = assign(m_clip, otherAsset ? 0 : clampedIndex(m_clip, clipCount(built)));
    if (restart)
        m_frame = firstFrameOf(built, m_clip);
    if (otherAsset) {
        followPalette(true);
        pickFrames({});
        emit currentAssetChanged();
    }
    emit currentBuiltChanged();
    if (otherClip)
        emit currentClipChanged();
    if (currentFrame() != frame)
        emit currentFrameChanged();
    m_effect.setCurrentAsset(m_current);
}

void ViewState::setCurrentClip(int clip) {
    // While a large animation is still being built, the wish is kept for showBuilt().
    const bool pending = currentAsset() && !m_currentBuilt.artwork;
    if (!assign(m_clip, pending ? std::max(0, clip) : clampedIndex(clip, clipCount(m_currentBuilt))))
        return;
    const bool otherFrame = assign(m_frame, firstFrameOf(m_currentBuilt, m_clip));
    emit currentClipChanged();
    if (otherFrame)
        emit currentFrameChanged();
}

int ViewState::currentFrame() const {
    return frameAmong(frameCount(m_currentBuilt));
}

int ViewState::frameAmong(std::size_t count) const {
    return clampedIndex(m_frame, count);
}

void ViewState::setCurrentFrame(int frame) {
    if (!m_frameHeld && assign(m_frame, frame))
        emit currentFrameChanged();
}

std::optional<int> ViewState::currentLayer() const {
    const Asset* asset = currentAsset();
    return asset && m_layers.contains(asset->path) ? std::optional(m_layers.at(asset->path)) : std::nullopt;
}

void ViewState::setCurrentLayer(int layer) {
    if (!currentAsset() || currentLayer() == layer)
        return;
    m_layers[currentAsset()->path] = layer;
    emit currentLayerChanged();
}

void ViewState::pickFrames(std::set<int> frames) {
    if (frames.size() < 2)
        frames.clear();
    if (assign(m_pickedFrames, frames))
        emit pickedFramesChanged();
}

const Clip* ViewState::clipShowing(int frame) const {
    if (!m_currentBuilt.converted)
        return nullptr;
    const std::vector<Clip>& clips = m_currentBuilt.converted->clips;
    const auto showsIt = [frame](const Clip& clip) { return std::ranges::count(clip.steps, frame) > 0; };
    if (m_clip < std::ssize(clips) && showsIt(clips[m_clip]))
        return &clips[m_clip];
    const auto first = std::ranges::find_if(clips, showsIt);
    return first == clips.end() ? nullptr : &*first;
}

void ViewState::holdFrame(bool held) {
    if (assign(m_frameHeld, held) && held)
        emit frameHeld();
}

void ViewState::showScene(const QString& name) {
    showMap({});
    if (assign(m_scene, name))
        emit shownSceneChanged();
}

Picture ViewState::shownPicture(const ConvertedAsset& converted, int frame) const {
    return devicePicture(converted, frame, m_effect.coloursOf(m_current, converted, frame));
}

std::optional<EffectColours> ViewState::currentEffect() const {
    return m_currentBuilt.converted ? m_effect.effectOf(m_current, *m_currentBuilt.converted) : std::nullopt;
}

void ViewState::followPalette(bool otherAsset) {
    const Asset* asset = currentAsset();
    const PaletteFile* file = asset ? m_document.project().findPalette(asset->settings().palette) : nullptr;
    const bool otherSetting = assign(m_currentsPalette, file ? file->palette.name : QString());
    const bool gone = !m_palette.isEmpty() && !m_document.project().findPalette(m_palette);
    if (otherSetting || gone || (otherAsset && asset))
        inspectPalette(m_currentsPalette);
}

void ViewState::inspectPalette(const QString& name) {
    if (!assign(m_palette, name))
        return;
    m_alsoSelected.clear();
    emit inspectedPaletteChanged();
}

void ViewState::selectSlot(int slot) {
    if (!assign(m_selectedSlot, validSlot(slot)))
        return;
    m_alsoSelected.clear();
    emit selectedSlotChanged();
}

QList<int> ViewState::selectedSlots() const {
    return m_selectedSlot < 0 ? QList<int>() : m_alsoSelected + QList{m_selectedSlot};
}

void ViewState::selectSlots(QList<int> chosen) {
    selectSlot(chosen.isEmpty() ? -1 : chosen.takeLast());
    // Qt's own comparison hands memcmp a null pointer for an empty list.
    if (!std::ranges::equal(std::exchange(m_alsoSelected, chosen), chosen))
        emit selectedSlotsChanged();
}

void ViewState::hoverSlot(int slot) {
    if (assign(m_hoveredSlot, validSlot(slot)))
        emit hoveredSlotChanged();
}

void ViewState::setPaint(Paint paint) {
    if (assign(m_paint, paint))
        emit paintChanged();
}

void ViewState::setPickingColour(bool picking) {
    if (assign(m_picking, picking))
        emit pickingColourChanged();
}

void ViewState::pickColour(Rgb colour) {
    if (m_picking)
        emit colourPicked(colour);
    setPickingColour(false);
}

} // namespace wolf
