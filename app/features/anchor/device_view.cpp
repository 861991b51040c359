#include "app/features/anchor/device_view.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/scenes/scenes_toml.h"

#include <QPainter>

#include <numeric>

namespace wolf {

DeviceView::DeviceView(Workspace& workspace) : SpriteView(workspace, "device.screen", "Device screen") {
    setFocusPolicy(Qt::NoFocus);
    connect(&workspace.document(), &Document::structureChanged, this, &DeviceView::takeEngine);
    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &DeviceView::drawScreen);
    connect(&workspace.view().effect(), &ShownEffect::coloursChanged, this, &DeviceView::drawScreen);
    connect(&workspace.view(), &ViewState::currentFrameChanged, this, &DeviceView::drawScreen);
}

void DeviceView::setRotation(Rotation rotation) {
    m_turn = rotation;
    drawScreen();
}

const Renderer& DeviceView::renderer() const {
    return workspace().project().target().renderer(m_engineClips);
}

Overhang DeviceView::overhang() const {
    const auto& converted = workspace().view().currentBuilt().converted;
    if (!converted)
        return Overhang::None;
    std::vector<int> frames(converted->imageOfFrame.size());
    std::iota(frames.begin(), frames.end(), 0);
    return renderer().overhangOf(workspace().project().device.screen, {*converted, objectPosition(), m_turn}, frames);
}

bool DeviceView::anchorIsOnPosition() const {
    const auto& converted = workspace().view().currentBuilt().converted;
    return !converted || fromSprite(converted->anchor) == objectPosition();
}

void DeviceView::showEvent(QShowEvent* /*event*/) {
    takeEngine();
}

void DeviceView::takeEngine() {
    if (!isVisible())
        return;
    m_engineClips = readScenes(workspace().project().snapshot).engineClips;
    drawScreen();
}

Point DeviceView::objectPosition() const {
    const Size screen = workspace().project().device.screen;
    const Asset* asset = workspace().view().currentAsset();
    const auto& converted = workspace().view().currentBuilt().converted;
    if (!asset || !converted || !asset->kind().fillsScreen)
        return {screen.width / 2, screen.height / 2};
    // A game places a background so that it covers the screen, wherever its anchor is.
    return {(screen.width - converted->size.width) / 2 + converted->anchor.x,
            (screen.height - converted->size.height) / 2 + converted->anchor.y};
}

void DeviceView::drawScreen() {
    const auto& converted = workspace().view().currentBuilt().converted;
    if (!isVisible() || !converted)
        return;
    const ViewState& view = workspace().view();
    const PlacedSprite sprite{*converted, objectPosition(), m_turn};
    m_area = renderer().areaOf(sprite);
    place(Point{m_area.x, m_area.y}, m_turn);
    setImage(
        imageOf(renderer().drawnAlone(workspace().project().device.screen, sprite, view.currentFrame(),
                                      view.effect().coloursOf(view.currentId(), *converted, view.currentFrame()))));
    if (hoveredPixel())
        emit hoverChanged();
}

void DeviceView::paintOverlay(QPainter& painter) {
    SpriteView::paintOverlay(painter);
    if (const Overhang worst = overhang(); worst != Overhang::None)
        drawOutline(painter, m_area, toneColour(worst == Overhang::Wraps ? Tone::Warning : Tone::Error));
    // The object's position is marked at the screen's edges, where no mark hides the sprite.
    const QRect screen = deviceRect({0, 0, image().width(), image().height()});
    const QRect position = deviceRect({objectPosition().x, objectPosition().y, 1, 1});
    const int length = 8 * lineWidth();
    for (const int x : {screen.left(), screen.right() + 1 - length})
        painter.fillRect(x, position.center().y(), length, lineWidth(), toneColour(Tone::Accent));
    for (const int y : {screen.top(), screen.bottom() + 1 - length})
        painter.fillRect(position.center().x(), y, lineWidth(), length, toneColour(Tone::Accent));
}

} // namespace wolf
