#include "app/features/drawing/draw_canvas.h"

#include "app/features/drawing/exported_frame.h"
#include "app/features/drawing/onion_skin.h"
#include "app/features/drawing/studio.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"
#include "app/workspace/workspace.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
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

DrawCanvas::DrawCanvas(Studio& studio)
    : m_studio(studio), m_tool(makePencil(studio)), m_eyedropper(makeEyedropper(studio)) {
    setObjectName("draw.canvas");
    setAccessibleName("Drawing canvas");
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&studio.document, &DrawingDocument::frameReplaced, this, &DrawCanvas::dropStroke);
    connect(this, &PixelView::hoverChanged, this, [this] {
        if (!m_stroke && isVisible())
            refresh();
    });
    connect(&studio.shell.workspace().view(), &ViewState::currentBuiltChanged, this, &DrawCanvas::refresh);
    connect(&studio.shell.workspace().view(), &ViewState::currentFrameChanged, this, &DrawCanvas::showSource);
    studio.follow(this, [this] { refresh(); });
}

void DrawCanvas::setTool(std::shared_ptr<Tool> tool) {
    m_tool = std::move(tool);
    refresh();
}

std::optional<Handles> DrawCanvas::handles() const {
    if (!m_tool->hasHandles() || m_shownSelection.empty())
        return std::nullopt;
    return Handles{deviceRect(m_shownSelection.bounds()), size() * devicePixelRatioF(), lineWidth()};
}

std::optional<Point> DrawCanvas::gripAt(const QMouseEvent& event) const {
    if (!handles() || event.buttons().testFlag(Qt::RightButton))
        return std::nullopt;
    return handles()->gripAt((event.position() * devicePixelRatioF()).toPoint());
}

std::shared_ptr<Tool> DrawCanvas::toolInHand() const {
    if (m_stroke)
        return m_stroke->tool;
    if (m_grip && handles())
        return makeScale(m_studio, *m_grip);
    const bool subtracts = m_tool->hasHandles() && m_keys.testFlag(Qt::ShiftModifier);
    return m_keys.testFlag(Qt::AltModifier) && !subtracts ? m_eyedropper : m_tool;
}

Point DrawCanvas::pointOf(const QMouseEvent& event) const {
    const Point point = pixelAt(event.position() + (m_stroke ? m_stroke->offset : QPointF()));
    return {std::clamp(point.x, -dragMargin, image().width() + dragMargin),
            std::clamp(point.y, -dragMargin, image().height() + dragMargin)};
}

void DrawCanvas::mousePressEvent(QMouseEvent* event) {
    if (m_stroke) { // The other button takes the stroke back.
        dropStroke();
        refresh();
        return;
    }
    const Point point = pointOf(*event);
    if (Workspace& workspace = m_studio.shell.workspace(); workspace.view().isPickingColour()) {
        if (image().valid(point.x, point.y) && image().pixelColor(point.x, point.y).alpha() > 0)
            workspace.view().pickColour(rgbOf(image().pixelColor(point.x, point.y)));
        return;
    }
    if (!m_studio.document.editable() || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    m_keys = event->modifiers();
    const Well well = event->button() == Qt::LeftButton ? Well::Foreground : Well::Background;
    m_grip = gripAt(*event);
    // A handle lies at a pixel's edge, and must go as far inwards as outwards before the size changes.
    const QPointF offset = m_grip ? positionOf(point) - event->position() : QPointF();
    m_stroke = Stroke{toolInHand(), {{point}, well, m_keys, m_keys}, event->button(), offset};
    m_studio.shell.workspace().view().holdFrame(true);
    refresh();
}

void DrawCanvas::follow(const QMouseEvent& event) {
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

void DrawCanvas::mouseMoveEvent(QMouseEvent* event) {
    follow(*event);
}

void DrawCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_stroke || event->button() != m_stroke->button)
        return;
    follow(*event);
    const Stroke stroke = *std::exchange(m_stroke, std::nullopt);
    stroke.tool->finish(stroke.drag);
    dropStroke();
    refresh();
}

void DrawCanvas::setKeys(Qt::KeyboardModifiers keys) {
    if (std::exchange(m_keys, keys) == keys)
        return;
    if (m_stroke)
        m_stroke->drag.keys = keys;
    refresh();
}

bool DrawCanvas::isAboutPixels(const QKeyEvent& key) const {
    using enum QKeySequence::StandardKey;
    const bool nudges = key.key() == Qt::Key_Escape || arrowStep(key) != Point{};
    return (nudges && m_studio.marquee.any()) || key.key() == Qt::Key_Backspace ||
           std::ranges::any_of(std::array{SelectAll, Delete, Cut, Copy, Paste},
                               [&key](auto keys) { return key.matches(keys); });
}

// While the pointer is over the canvas it sees the whole program's events, and takes editing keys from other panels.
bool DrawCanvas::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* panel = isKey ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!panel || panel->window() != window() || panel->isAncestorOf(this) || qobject_cast<const QLineEdit*>(panel) ||
        qobject_cast<const QAbstractSpinBox*>(panel) || !isAboutPixels(*static_cast<QKeyEvent*>(event)))
        return PixelView::eventFilter(watched, event);
    setFocus();
    if (event->type() == QEvent::KeyPress)
        keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

void DrawCanvas::keyPressEvent(QKeyEvent* event) {
    setKeys(event->modifiers());
    const int key = event->key();
    const Point nudge = arrowStep(*event);
    Marquee& marquee = m_studio.marquee;
    if (key == Qt::Key_Escape && m_stroke) {
        dropStroke();
        refresh();
    } else if (key == Qt::Key_Escape && marquee.any()) {
        marquee.select({});
    } else if (nudge != Point{} && marquee.any() && !m_stroke) {
        marquee.put("Move", marquee.lifted(nudge));
    } else {
        PixelView::keyPressEvent(event);
    }
}

void DrawCanvas::keyReleaseEvent(QKeyEvent* event) {
    setKeys(event->modifiers());
    PixelView::keyReleaseEvent(event);
}

void DrawCanvas::dropStroke() {
    m_stroke.reset();
    m_studio.shell.workspace().view().holdFrame(false);
}

void DrawCanvas::showSource() {
    if (m_studio.document.editable())
        return;
    const Workspace& workspace = m_studio.shell.workspace();
    const auto& artwork = workspace.view().currentBuilt().artwork;
    const bool shows =
        artwork && !m_studio.document.id().isEmpty() && workspace.view().currentFrame() < std::ssize(artwork->frames);
    setImage(shows ? imageOf(artwork->frames[workspace.view().currentFrame()].picture) : QImage());
}

void DrawCanvas::refresh() {
    const DrawingDocument& document = m_studio.document;
    const DrawOptions& options = m_studio.paintBox.options();
    if (!document.id().isEmpty() && std::exchange(m_shownPath, document.id()) != document.id())
        viewport()->fit();
    if (!document.editable()) {
        setToolCursor(Qt::ArrowCursor);
        setStage({});
        showSource();
        return;
    }
    const Size size = document.frame().size;
    Sketch sketch;
    if (m_stroke)
        sketch = m_stroke->tool->sketch(m_stroke->drag);
    else if (hoveredPixel() && toolInHand()->hasBrush() && size.area() <= mostPixelsForBrush)
        sketch = toolInHand()->sketch({{*hoveredPixel()}, Well::Foreground, m_keys, m_keys});
    const Mask& selection = sketch.selection ? *sketch.selection : m_studio.marquee.mask();
    if (selection != m_shownSelection) {
        m_shownSelection = selection;
        m_borders = bordersOf(selection);
        emit selectionShown();
    }
    const bool drags = !m_stroke && !m_grip && !m_keys && m_tool->hasHandles() && hoveredPixel() &&
                       selection.contains(*hoveredPixel());
    setToolCursor(drags ? Qt::SizeAllCursor : toolInHand()->cursor());
    setStage(options.tiled ? Size{3 * size.width, 3 * size.height} : Size{});
    setImage(imageOf(asExported(m_studio, document.frameNumber(), sketch.frame ? *sketch.frame : document.frame())));
}

void DrawCanvas::paintGuides(QPainter& painter) const {
    const DrawOptions& options = m_studio.paintBox.options();
    const QRect whole = deviceRect({0, 0, image().width(), image().height()});
    const QColor accent = toneColour(Tone::Accent);
    if (options.mirrorLeftRight)
        painter.fillRect(whole.center().x(), whole.top(), 2 * lineWidth(), whole.height(), accent);
    if (options.mirrorTopBottom)
        painter.fillRect(whole.left(), whole.center().y(), whole.width(), 2 * lineWidth(), accent);
    if (options.tiled) {
        painter.setPen(QPen(accent, lineWidth()));
        painter.drawRect(whole);
    }
}

void DrawCanvas::paintOverlay(QPainter& painter) {
    const DrawingDocument& document = m_studio.document;
    if (!document.editable())
        return;
    const DrawOptions& options = m_studio.paintBox.options();
    if (options.tiled) {
        for (const Point tile : rectanglePoints({-1, -1, 3, 3}, false))
            drawLayer(painter, image(), {tile.x * image().width(), tile.y * image().height()});
    }
    for (const QImage& skin : options.onionSkin ? onionSkins(m_studio, image()) : std::vector<QImage>())
        drawLayer(painter, skin);
    paintGuides(painter);
    paintBorders(painter, m_borders, deviceRect({0, 0, 1, 1}), lineWidth());
    if (const auto shown = handles(); shown && (!m_stroke || m_grip))
        shown->paint(painter);
}

} // namespace wolf
