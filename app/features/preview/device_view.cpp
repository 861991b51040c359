#include "app/features/preview/device_view.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/changes/assets/asset_edits.h"
#include "core/scenes/scenes_toml.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace wolf {

DeviceView::DeviceView(Workspace& workspace) : SpriteView(workspace, "device.screen", "Device screen") {
    setAccessibleDescription("The arrow keys move the anchor.");
    connect(&workspace.view(), &ViewState::currentAssetChanged, this, [this] { m_dragged.reset(); });
    connect(&workspace.document(), &Document::structureChanged, this, &DeviceView::takeEngine);
    connect(&workspace.view(), &ViewState::currentBuiltChanged, this, &DeviceView::drawScreen);
    connect(&workspace.view().effect(), &ShownEffect::coloursChanged, this, &DeviceView::drawScreen);
    connect(&workspace.view(), &ViewState::currentFrameChanged, this, &DeviceView::drawScreen);
}

void DeviceView::setRotation(Rotation rotation) {
    m_turn = rotation;
    drawScreen();
}

void DeviceView::setAnchorVisible(bool visible) {
    m_anchorVisible = visible;
    update();
}

std::optional<Point> DeviceView::anchor() const {
    const auto& converted = workspace().view().currentBuilt().converted;
    return converted ? std::optional(m_dragged.value_or(converted->anchor)) : std::nullopt;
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
    place({m_area.x, m_area.y}, m_turn);
    setImage(
        imageOf(renderer().drawnAlone(workspace().project().device.screen, sprite, view.currentFrame(),
                                      view.effect().coloursOf(view.currentId(), *converted, view.currentFrame()))));
    if (hoveredPixel())
        emit hoverChanged();
}

qreal DeviceView::ringRadius() const {
    return std::max(7.0, zoom() / devicePixelRatioF());
}

bool DeviceView::isOnAnchor(QPointF position) const {
    return m_anchorVisible && anchor() && !workspace().view().isPickingColour() &&
           QLineF(position, positionOf(fromSprite(*anchor()))).length() <= ringRadius() + 3;
}

void DeviceView::paintOverlay(QPainter& painter) {
    SpriteView::paintOverlay(painter);
    if (const Overhang worst = overhang(); worst != Overhang::None)
        drawOutline(painter, m_area, toneColour(worst == Overhang::Wraps ? Tone::Warning : Tone::Error));
    if (!m_anchorVisible || !anchor())
        return;
    const auto middleOf = [this](Point pixel) { return positionOf(pixel) * devicePixelRatioF(); };
    const qreal radius = ringRadius() * devicePixelRatioF();
    const QPointF position = middleOf(objectPosition());
    const QRect sprite = deviceRect(m_area);
    const int longest = std::max(sprite.width(), sprite.height());
    // The marker would hide a small sprite, so it keeps outside it until the pointer comes for it.
    const bool keepsOut = longest < 6 * radius && !m_dragged && !(m_isOnAnchor && hoveredPixel());
    if (keepsOut)
        painter.setClipRegion(QRegion(QRect(QPoint(), size() * devicePixelRatioF())) - sprite);
    const qreal reach = keepsOut ? longest + radius : radius * 1.6;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3.5 * lineWidth()), QPen(Qt::white, 1.5 * lineWidth())}) {
        painter.setPen(pen);
        if (!keepsOut)
            painter.drawEllipse(middleOf(fromSprite(*anchor())), radius, radius);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(position + arm * radius * 0.7, position + arm * reach);
    }
}

Point DeviceView::withinSprite(Point pixel) const {
    const Size size = workspace().view().currentBuilt().converted->size;
    return {std::clamp(pixel.x, 0, size.width - 1), std::clamp(pixel.y, 0, size.height - 1)};
}

void DeviceView::setAnchor(Point anchor) {
    const ConvertedAsset& converted = *workspace().view().currentBuilt().converted;
    if (anchor == converted.anchor)
        return;
    anchor = {anchor.x + converted.origin.x, anchor.y + converted.origin.y}; // The setting counts before trimming.
    workspace().document().edit(
        "Move anchor", meansAssets({workspace().view().currentId()}, aspectsOfSetting("anchor")),
        [&](const Project& project) {
            return changeSettings(project, {workspace().view().currentId()},
                                  [anchor](AssetSettings& settings) { settings.anchor = anchor; });
        });
}

void DeviceView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !isOnAnchor(event->position())) {
        SpriteView::mousePressEvent(event);
        return;
    }
    m_dragged = anchor();
    m_grip = positionOf(fromSprite(*m_dragged)) - event->position();
}

// The sprite stays where it is until the release: it would run away from the cursor.
void DeviceView::mouseMoveEvent(QMouseEvent* event) {
    m_isOnAnchor = isOnAnchor(event->position());
    update();
    if (m_dragged && anchor()) {
        m_dragged = withinSprite(toSprite(pixelAt(event->position() + m_grip)));
        emit hoverChanged();
    } else if (m_isOnAnchor) {
        setToolCursor(Qt::SizeAllCursor);
    } else {
        showUsualCursor();
    }
}

void DeviceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_dragged)
        return;
    mouseMoveEvent(event);
    const Point dropped = *std::exchange(m_dragged, std::nullopt);
    if (anchor())
        setAnchor(dropped);
    update();
}

void DeviceView::keyPressEvent(QKeyEvent* event) {
    const Point step = arrowStep(*event);
    if (m_dragged && event->key() == Qt::Key_Escape) {
        m_dragged.reset();
        emit hoverChanged();
        update();
    } else if (step != Point{} && m_anchorVisible && anchor() && !m_dragged) {
        const Point from = fromSprite(*anchor());
        setAnchor(withinSprite(toSprite({from.x + step.x, from.y + step.y})));
    } else {
        SpriteView::keyPressEvent(event);
    }
}

} // namespace wolf
