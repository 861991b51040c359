#include "app/canvas/sprite_view.h"

#include "app/canvas/inspection.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"

#include <QMouseEvent>
#include <QPainter>

namespace wolf {
namespace {

/// The cursor lights a slot in the palette; only the palette lights pixels, or they would flash at every move.
bool cursorIsOnACanvas(const QWidget& window) {
    return std::ranges::any_of(window.findChildren<PixelView*>(),
                               [](const PixelView* view) { return view->hoveredPixel().has_value(); });
}

} // namespace

SpriteView::SpriteView(Workspace& workspace, const QString& id, const QString& accessibleName)
    : m_workspace(workspace) {
    setObjectName(id);
    setAccessibleName(accessibleName);
    for (const auto signal :
         {&ViewState::selectedSlotChanged, &ViewState::hoveredSlotChanged, &ViewState::inspectedPaletteChanged})
        connect(&workspace.view(), signal, this, qOverload<>(&QWidget::update));
    connect(&workspace.view(), &ViewState::pickingColourChanged, this, &SpriteView::showUsualCursor);
    connect(this, &PixelView::hoverChanged, this, &SpriteView::lightHoveredSlot);
    for (const auto signal : {&ViewState::currentBuiltChanged, &ViewState::currentFrameChanged})
        connect(&workspace.view(), signal, this, [this] {
            if (hoveredPixel())
                lightHoveredSlot();
        });
}

void SpriteView::setMarks(QImage marks) {
    m_marks = std::move(marks);
    update();
}

void SpriteView::setLightsSelectedSlot(bool lights) {
    m_lightsSelected = lights;
    update();
}

void SpriteView::place(std::optional<Point> corner, Rotation rotation) {
    m_showsSprite = corner.has_value();
    m_corner = corner.value_or(Point());
    m_rotation = rotation;
}

void SpriteView::setTitle(const QString& title) {
    m_title = title;
    update();
}

Size SpriteView::spriteSize() const {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    return !built.artwork ? Size{} : built.converted ? built.converted->size : built.artwork->size();
}

Point SpriteView::toSprite(Point pixel) const {
    return sourcePixel({pixel.x - m_corner.x, pixel.y - m_corner.y}, spriteSize(), m_rotation);
}

Point SpriteView::fromSprite(Point pixel) const {
    const Point drawn = drawnPixel(pixel, spriteSize(), m_rotation);
    return {drawn.x + m_corner.x, drawn.y + m_corner.y};
}

std::optional<Point> SpriteView::hoveredSpritePixel() const {
    const std::optional<Point> pixel = hoveredPixel();
    if (!pixel || !m_showsSprite || !spriteSize().contains(toSprite(*pixel)))
        return {};
    return toSprite(*pixel);
}

QString SpriteView::readout() const {
    const std::optional<Point> pixel = hoveredSpritePixel();
    if (!pixel)
        return {};
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    const int frame = m_workspace.view().currentFrame();
    return describePixel(built.artwork->frames[frame].picture, built.converted.get(), frame, *pixel);
}

bool SpriteView::showsInspectedPalette() const {
    const auto& converted = m_workspace.view().currentBuilt().converted;
    return converted && converted->palette == m_workspace.view().inspectedPalette();
}

int SpriteView::slotAt(std::optional<Point> spritePixel) const {
    if (!spritePixel || !m_workspace.view().currentBuilt().converted)
        return -1;
    const ConvertedAsset& converted = *m_workspace.view().currentBuilt().converted;
    return converted.frame(m_workspace.view().currentFrame())[converted.size.offsetOf(*spritePixel)];
}

void SpriteView::lightHoveredSlot() {
    m_workspace.view().hoverSlot(showsInspectedPalette() ? slotAt(hoveredSpritePixel()) : -1);
}

void SpriteView::showUsualCursor() {
    setToolCursor(m_workspace.view().isPickingColour() ? Qt::CrossCursor : Qt::ArrowCursor);
}

void SpriteView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (!m_workspace.view().isPickingColour()) {
        const int slot = slotAt(hoveredSpritePixel());
        if (m_workspace.view().effect().choosesSlots() && slot > 0)
            emit m_workspace.view().effect().slotChosen(slot, event->modifiers().testFlag(Qt::ShiftModifier));
        else if (showsInspectedPalette())
            m_workspace.view().selectSlot(slot > 0 ? slot : -1);
        return;
    }
    const Point pixel = pixelAt(event->position());
    if (image().valid(pixel.x, pixel.y) && image().pixelColor(pixel.x, pixel.y).alpha() > 0)
        m_workspace.view().pickColour(rgbOf(image().pixelColor(pixel.x, pixel.y)));
}

void SpriteView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        PixelView::keyPressEvent(event);
    else if (m_workspace.view().isPickingColour())
        m_workspace.view().setPickingColour(false);
    else
        m_workspace.view().selectSlot(-1);
}

void SpriteView::paintEvent(QPaintEvent* event) {
    PixelView::paintEvent(event);
    QPainter painter(this);
    painter.setPen(toneColour(Tone::MutedText));
    painter.drawText(rect().adjusted(8, 4, -8, -4), Qt::AlignLeft | Qt::AlignTop, m_title);
}

void SpriteView::paintOverlay(QPainter& painter) {
    if (!m_showsSprite)
        return;
    drawLayer(painter, m_marks, m_corner);
    if (!showsInspectedPalette())
        return;
    if (m_workspace.view().hoveredSlot() > 0 && !cursorIsOnACanvas(*window()))
        paintSlot(painter, m_workspace.view().hoveredSlot(), false);
    else if (m_lightsSelected && m_workspace.view().selectedSlot() > 0)
        paintSlot(painter, m_workspace.view().selectedSlot(), true);
}

void SpriteView::paintSlot(QPainter& painter, int slot, bool outlined) const {
    const ConvertedAsset& converted = *m_workspace.view().currentBuilt().converted;
    const SlotMap& frame = converted.frame(m_workspace.view().currentFrame());
    Picture layer = blankPicture(converted.size);
    for (std::size_t i = 0; i < frame.size(); ++i)
        if (frame[i] != slot && frame[i] != 0)
            layer.pixels[i] = veil;
    if (!outlined)
        drawLayer(painter, imageOf(rotatedAsDrawn(layer, m_rotation)), m_corner);

    // The line lies just outside the slot's pixels, so that their own colour stays whole.
    const auto inSlot = [&](Point pixel) {
        const Point source = toSprite(pixel);
        return converted.size.contains(source) && frame[converted.size.offsetOf(source)] == slot;
    };
    const int line = std::min(lineWidth(), zoom());
    const int step = zoom();
    const QPoint origin = deviceRect({0, 0, 1, 1}).topLeft();
    const QColor ink = QColor(hexOf(expand(converted.colours[slot]))).lightness() > 200 ? QColor(0xff2d95) : Qt::white;
    const Size drawn = rotatedSize(converted.size, m_rotation);
    for (int y = m_corner.y; y < m_corner.y + drawn.height; ++y)
        for (int x = m_corner.x; x < m_corner.x + drawn.width; ++x) {
            if (!inSlot({x, y}))
                continue;
            const QPoint at = origin + QPoint(x, y) * step;
            if (!inSlot({x - 1, y}))
                painter.fillRect(at.x() - line, at.y(), line, step, ink);
            if (!inSlot({x + 1, y}))
                painter.fillRect(at.x() + step, at.y(), line, step, ink);
            if (!inSlot({x, y - 1}))
                painter.fillRect(at.x(), at.y() - line, step, line, ink);
            if (!inSlot({x, y + 1}))
                painter.fillRect(at.x(), at.y() + step, step, line, ink);
        }
}

} // namespace wolf
