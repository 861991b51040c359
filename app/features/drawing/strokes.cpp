#include "app/features/drawing/strokes.h"

#include "app/features/drawing/exported_frame.h"
#include "app/features/drawing/glyph_guides.h"
#include "app/features/drawing/onion_skin.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <array>

namespace wolf {
namespace {

/// How far past the frame a drag is followed. Shapes are built whole before they are clipped.
constexpr int dragMargin = 256;
/// On a larger frame, redrawing it for each move of the cursor would lag.
constexpr std::size_t mostPixelsForBrush = 256 * 256;

} // namespace

Strokes::Strokes(Canvas& canvas, Studio& studio)
    : CanvasTool(canvas, Kind::Draws), m_studio(studio), m_tool(makePencil(studio)),
      m_eyedropper(makeEyedropper(studio)) {
    connect(&studio.document, &DrawingDocument::frameReplaced, this, &Strokes::dropStroke);
    connect(&canvas, &PixelView::hoverChanged, this, [this] {
        if (!m_stroke)
            refresh();
    });
    connect(&canvas.workspace().view(), &ViewState::currentFrameChanged, this, [this] {
        if (!m_studio.document.editable())
            refresh();
    });
    studio.follow(this, [this] { refresh(); });
}

void Strokes::handChanged() {
    dropStroke();
    m_studio.document.setToolInHand(isInHand());
}

void Strokes::setTool(std::shared_ptr<Tool> tool) {
    m_tool = std::move(tool);
    refresh();
}

std::optional<Handles> Strokes::handles() const {
    if (!m_tool->hasHandles() || m_shownSelection.empty())
        return std::nullopt;
    return Handles{m_canvas.deviceRect(m_shownSelection.bounds()), m_canvas.size() * m_canvas.devicePixelRatioF(),
                   m_canvas.lineWidth()};
}

std::optional<Point> Strokes::gripAt(const QMouseEvent& event) const {
    if (!handles() || event.buttons().testFlag(Qt::RightButton))
        return std::nullopt;
    return handles()->gripAt((event.position() * m_canvas.devicePixelRatioF()).toPoint());
}

std::shared_ptr<Tool> Strokes::toolInHand() const {
    if (m_stroke)
        return m_stroke->tool;
    if (m_grip && handles())
        return makeScale(m_studio, *m_grip);
    const bool subtracts = m_tool->hasHandles() && m_keys.testFlag(Qt::ShiftModifier);
    return m_keys.testFlag(Qt::AltModifier) && !subtracts ? m_eyedropper : m_tool;
}

Point Strokes::pointOf(const QMouseEvent& event) const {
    const Point point = m_canvas.pixelAt(event.position() + (m_stroke ? m_stroke->offset : QPointF()));
    return {std::clamp(point.x, -dragMargin, m_canvas.image().width() + dragMargin),
            std::clamp(point.y, -dragMargin, m_canvas.image().height() + dragMargin)};
}

void Strokes::press(QMouseEvent& event) {
    if (m_stroke) { // The other button takes the stroke back.
        dropStroke();
        refresh();
        return;
    }
    const Point point = pointOf(event);
    if (!m_studio.document.editable() || (event.button() != Qt::LeftButton && event.button() != Qt::RightButton))
        return;
    m_keys = event.modifiers();
    const Well well = event.button() == Qt::LeftButton ? Well::Foreground : Well::Background;
    m_grip = gripAt(event);
    // A handle lies at a pixel's edge, and must go as far inwards as outwards before the size changes.
    const QPointF offset = m_grip ? m_canvas.positionOf(point) - event.position() : QPointF();
    m_stroke = Stroke{toolInHand(), {{point}, well, m_keys, m_keys}, event.button(), offset};
    m_studio.shell.workspace().view().holdFrame(true);
    refresh();
}

void Strokes::follow(const QMouseEvent& event) {
    if (m_stroke && m_stroke->drag.to() != pointOf(event)) {
        m_stroke->drag.path.push_back(pointOf(event));
        refresh();
    }
    if (!m_stroke && m_grip != gripAt(event)) {
        m_grip = gripAt(event);
        refresh();
    }
    setKeys(event.modifiers());
}

void Strokes::move(const QMouseEvent& event) {
    follow(event);
}

void Strokes::release(const QMouseEvent& event) {
    if (!m_stroke || event.button() != m_stroke->button)
        return;
    follow(event);
    const Stroke stroke = *std::exchange(m_stroke, std::nullopt);
    stroke.tool->finish(stroke.drag);
    m_canvas.workspace().view().holdFrame(false);
    refresh();
}

void Strokes::setKeys(Qt::KeyboardModifiers keys) {
    if (std::exchange(m_keys, keys) == keys)
        return;
    if (m_stroke)
        m_stroke->drag.keys = keys;
    refresh();
}

bool Strokes::claims(const QKeyEvent& key) const {
    using enum QKeySequence::StandardKey;
    const bool nudges = key.key() == Qt::Key_Escape || arrowStep(key) != Point{};
    return (nudges && m_studio.marquee.any()) || key.key() == Qt::Key_Backspace ||
           std::ranges::any_of(std::array{SelectAll, Delete, Cut, Copy, Paste},
                               [&key](auto keys) { return key.matches(keys); });
}

bool Strokes::pressKey(const QKeyEvent& event) {
    setKeys(event.modifiers());
    const int key = event.key();
    const Point nudge = arrowStep(event);
    Marquee& marquee = m_studio.marquee;
    if (key == Qt::Key_Escape && m_stroke) {
        dropStroke();
        refresh();
    } else if (key == Qt::Key_Escape && marquee.any()) {
        marquee.select({});
    } else if (nudge != Point{} && marquee.any() && !m_stroke) {
        marquee.put("Move", marquee.lifted(nudge));
    } else if (nudge.y != 0 && !m_stroke && m_studio.document.editable() && m_studio.document.drawing().layered) {
        m_studio.shell.command(nudge.y < 0 ? CommandId("layer.above") : CommandId("layer.below"))->trigger();
    } else {
        return false;
    }
    return true;
}

void Strokes::releaseKey(const QKeyEvent& event) {
    setKeys(event.modifiers());
}

void Strokes::dropStroke() {
    if (std::exchange(m_stroke, std::nullopt))
        m_canvas.workspace().view().holdFrame(false);
}

QString Strokes::status() const {
    const DrawingDocument& document = m_studio.document;
    if (!document.editable())
        return CanvasTool::status();
    QStringList parts{QString("Frame %1 of %2").arg(document.frameNumber() + 1).arg(document.strip().count()),
                      sizeText(document.frame().size).replace('x', u'×')};
    if (const auto& layered = document.drawing().layered)
        parts << layered->sprite.layers[layered->layer].name;
    if (!m_shownSelection.empty())
        parts << sizeText(m_shownSelection.bounds().size()).replace('x', u'×') + " selected";
    if (m_studio.marquee.pastTheEdge() > 0)
        parts << QString("%1 past the edge").arg(m_studio.marquee.pastTheEdge());
    if (const auto pixel = m_canvas.hoveredPixel() ? framePixel(m_studio, *m_canvas.hoveredPixel()) : std::nullopt)
        parts << QString("%1, %2").arg(pixel->x).arg(pixel->y);
    if (const QString character = m_canvas.hoveredPixel() ? characterAt(m_canvas, *m_canvas.hoveredPixel()) : QString();
        !character.isEmpty())
        parts << character;
    return parts.join("  ·  ");
}

CanvasPicture Strokes::picture() {
    const DrawingDocument& document = m_studio.document;
    const DrawOptions& options = m_studio.paintBox.options();
    if (!document.editable()) {
        m_canvas.setToolCursor(Qt::ArrowCursor);
        return CanvasTool::picture();
    }
    const Size size = document.frame().size;
    Sketch sketch;
    if (m_stroke)
        sketch = m_stroke->tool->sketch(m_stroke->drag);
    else if (m_canvas.hoveredPixel() && toolInHand()->hasBrush() && size.area() <= mostPixelsForBrush)
        sketch = toolInHand()->sketch({{*m_canvas.hoveredPixel()}, Well::Foreground, m_keys, m_keys});
    const Mask& selection = sketch.selection ? *sketch.selection : m_studio.marquee.mask();
    if (selection != m_shownSelection) {
        m_shownSelection = selection;
        m_borders = bordersOf(selection);
    }
    const bool drags = !m_stroke && !m_grip && !m_keys && m_tool->hasHandles() && m_canvas.hoveredPixel() &&
                       selection.contains(*m_canvas.hoveredPixel());
    const bool isRefused = toolInHand()->hasBrush() && !document.lock().isEmpty();
    m_canvas.setToolCursor(isRefused ? Qt::ForbiddenCursor : drags ? Qt::SizeAllCursor : toolInHand()->cursor());
    return {imageOf(asExported(m_studio, document.frameNumber(), sketch.frame ? *sketch.frame : document.frame())),
            options.tiled ? Size{3 * size.width, 3 * size.height} : Size{}};
}

void Strokes::paintReferences(QPainter& painter) {
    const DrawingDocument& document = m_studio.document;
    const QRect whole = m_canvas.deviceRect(boundsOf(document.frame().size));
    const auto paintSide = [&](ReferenceLayers::Side side) {
        return m_references.paint(painter, whole, document.drawing(), document.frameNumber(), side);
    };
    if (paintSide(ReferenceLayers::Side::UnderArt))
        m_canvas.drawLayer(painter, m_canvas.image());
    paintSide(ReferenceLayers::Side::OverArt);
}

void Strokes::paintGuides(QPainter& painter) const {
    const DrawOptions& options = m_studio.paintBox.options();
    const QRect whole = m_canvas.deviceRect({0, 0, m_canvas.image().width(), m_canvas.image().height()});
    const QColor accent = toneColour(Tone::Accent);
    if (options.mirrorLeftRight)
        painter.fillRect(whole.center().x(), whole.top(), 2 * m_canvas.lineWidth(), whole.height(), accent);
    if (options.mirrorTopBottom)
        painter.fillRect(whole.left(), whole.center().y(), whole.width(), 2 * m_canvas.lineWidth(), accent);
    if (options.tiled) {
        painter.setPen(QPen(accent, m_canvas.lineWidth()));
        painter.drawRect(whole);
    }
}

void Strokes::paint(QPainter& painter) {
    const DrawingDocument& document = m_studio.document;
    if (!document.editable())
        return;
    const DrawOptions& options = m_studio.paintBox.options();
    paintReferences(painter);
    if (options.tiled) {
        for (const Point tile : rectanglePoints({-1, -1, 3, 3}, false))
            m_canvas.drawLayer(painter, m_canvas.image(),
                               {tile.x * m_canvas.image().width(), tile.y * m_canvas.image().height()});
    }
    for (const QImage& skin : options.onionSkin ? onionSkins(m_studio, m_canvas.image()) : std::vector<QImage>())
        m_canvas.drawLayer(painter, skin);
    paintGuides(painter);
    paintGlyphCells(painter, m_canvas);
    paintBorders(painter, m_borders, m_canvas.deviceRect({0, 0, 1, 1}), m_canvas.lineWidth());
    if (const auto shown = handles(); shown && (!m_stroke || m_grip))
        shown->paint(painter);
}

} // namespace wolf
