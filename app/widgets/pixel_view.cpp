#include "app/widgets/pixel_view.h"

#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/widgets/viewport.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyleHints>

#include <algorithm>
#include <cmath>

namespace wolf {
namespace {

constexpr int checkerSide = 8;
constexpr int leastGridZoom = 6;

int floorOf(qreal value) {
    return static_cast<int>(std::floor(value));
}

/// At a fractional scale factor a widget may start between two device pixels.
void useDevicePixels(QPainter& painter) {
    const QTransform device = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(std::round(device.dx()), std::round(device.dy())) *
                              device.inverted());
}

void fillFrame(QPainter& painter, const QRect& inside, int width, const QColor& colour) {
    paintFrame(painter, inside.adjusted(-width, -width, width, width), width, colour);
}

} // namespace

Point arrowStep(const QKeyEvent& key) {
    const auto is = [&key](Qt::Key arrow) { return key.key() == arrow ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

PixelView::PixelView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setViewport(std::make_shared<Viewport>());
}

void PixelView::setImage(QImage image) {
    m_image = std::move(image);
    setExtent({m_image.width(), m_image.height()});
}

void PixelView::setExtent(Size size) {
    if (const QSize extent(size.width, size.height); std::exchange(m_extent, extent) != extent) {
        moveView(m_viewport->zoom(), m_viewport->pan());
        emit zoomChanged();
    }
    update();
}

void PixelView::setStage(Size stage) {
    if (std::exchange(m_stage, stage) == stage)
        return;
    emit zoomChanged();
    update();
}

void PixelView::setBackdrop(std::optional<QColor> colour) {
    m_backdrop = colour;
    update();
}

void PixelView::setGridVisible(bool visible) {
    m_gridVisible = visible;
    update();
}

void PixelView::setToolCursor(const QCursor& cursor) {
    m_toolCursor = cursor;
    updateCursor();
}

void PixelView::setViewport(std::shared_ptr<Viewport> viewport) {
    if (m_viewport)
        m_viewport->disconnect(this);
    m_viewport = std::move(viewport);
    connect(m_viewport.get(), &Viewport::changed, this, [this] {
        update();
        emit zoomChanged();
    });
    update();
}

QSizeF PixelView::deviceSize() const {
    return QSizeF(size()) * devicePixelRatioF();
}

Rect PixelView::stageRect() const {
    const int width = std::max(m_stage.width, m_extent.width());
    const int height = std::max(m_stage.height, m_extent.height());
    return {(m_extent.width() - width) / 2, (m_extent.height() - height) / 2, width, height};
}

int PixelView::zoom() const {
    if (m_viewport->zoom() > 0)
        return m_viewport->zoom();
    const Size stage = stageRect().size();
    if (stage.area() == 0)
        return 1;
    const QSizeF room = deviceSize() - QSizeF(2, 2) * m_margin * devicePixelRatioF();
    return std::clamp(floorOf(std::min(room.width() / stage.width, room.height() / stage.height)), 1,
                      Viewport::maxZoom);
}

QPoint PixelView::origin() const {
    const QPointF middle = QRectF({}, m_extent).center() + m_viewport->pan();
    return (QRectF({}, deviceSize()).center() - middle * zoom()).toPoint();
}

Point PixelView::pixelAt(QPointF position) const {
    const QPointF pixel = (position * devicePixelRatioF() - origin()) / zoom();
    return {floorOf(pixel.x()), floorOf(pixel.y())};
}

QPointF PixelView::positionOf(Point pixel) const {
    return QRectF(deviceRect({pixel.x, pixel.y, 1, 1})).center() / devicePixelRatioF();
}

std::optional<Point> PixelView::hoveredPixel() const {
    return m_hover ? std::optional(pixelAt(*m_hover)) : std::nullopt;
}

QRect PixelView::deviceRect(Rect pixels) const {
    return {origin() + QPoint(pixels.x, pixels.y) * zoom(), QSize(pixels.width, pixels.height) * zoom()};
}

Rect PixelView::visiblePixels() const {
    const Point first = pixelAt({0, 0});
    const Point last = pixelAt(QPointF(width(), height()));
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

int PixelView::lineWidth() const {
    return std::max(1, floorOf(devicePixelRatioF()));
}

void PixelView::zoomTo(int zoom) {
    zoomAround(zoom, m_hover.value_or(QRectF(rect()).center()));
}

void PixelView::scrollBy(QPointF pixels) {
    moveView(zoom(), m_viewport->pan() + pixels);
}

void PixelView::zoomAround(int newZoom, QPointF position) {
    newZoom = std::clamp(newZoom, 1, Viewport::maxZoom);
    const QPointF fromMiddle = (position - QRectF(rect()).center()) * devicePixelRatioF();
    moveView(newZoom, m_viewport->pan() + fromMiddle / zoom() - fromMiddle / newZoom);
}

void PixelView::moveView(int newZoom, QPointF pan) {
    if (m_extent.isEmpty() || newZoom == 0)
        return;
    // A corner of the picture always stays in sight.
    const QSizeF reach = QSizeF(m_extent) / 2 + deviceSize() * 0.45 / newZoom;
    m_viewport->set(newZoom, {std::clamp(pan.x(), -reach.width(), reach.width()),
                              std::clamp(pan.y(), -reach.height(), reach.height())});
}

void PixelView::wheelEvent(QWheelEvent* event) {
    m_wheelRest += event->angleDelta().y();
    const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep;
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    if (steps != 0)
        zoomAround(steppedZoom(zoom(), steps), event->position());
}

bool PixelView::handlePanning(const QMouseEvent& event) {
    if (!m_panFrom) {
        const bool onlyButton = event.buttons() == event.button();
        const bool panButton = event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && m_spaceHeld);
        if (!onlyButton || !panButton)
            return false;
    } else {
        const QPointF moved = (event.position() - *m_panFrom) * devicePixelRatioF();
        moveView(zoom(), m_viewport->pan() - moved / zoom());
    }
    m_panFrom = event.buttons() == Qt::NoButton ? std::nullopt : std::optional(event.position());
    updateCursor();
    return true;
}

void PixelView::setHover(std::optional<QPointF> position) {
    // Space pans the view under the cursor even when another widget has the keyboard.
    if (position && !m_hover)
        QCoreApplication::instance()->installEventFilter(this);
    if (!position && m_hover) {
        QCoreApplication::instance()->removeEventFilter(this);
        setSpaceHeld(m_spaceHeld && hasFocus());
    }
    const std::optional<Point> before = hoveredPixel();
    m_hover = position;
    if (hoveredPixel() != before)
        emit hoverChanged();
}

void PixelView::setSpaceHeld(bool held) {
    m_spaceHeld = held;
    updateCursor();
}

void PixelView::updateCursor() {
    setCursor(m_panFrom ? Qt::ClosedHandCursor : m_spaceHeld ? Qt::OpenHandCursor : m_toolCursor);
}

bool PixelView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Space && !key->isAutoRepeat())
            setSpaceHeld(event->type() == QEvent::KeyPress);
    }
    return false;
}

/// The second click of a double click on something that has gone meanwhile, such as a dialog's button, must not paint.
bool PixelView::isStrayClick(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonPress)
        m_pressedAt = event.timestamp();
    const auto interval = static_cast<quint64>(QGuiApplication::styleHints()->mouseDoubleClickInterval());
    return event.type() == QEvent::MouseButtonDblClick && (!m_pressedAt || event.timestamp() - *m_pressedAt > interval);
}

bool PixelView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (isStrayClick(*mouse))
            return true;
        const bool panning = handlePanning(*mouse);
        setHover(mouse->position());
        if (panning)
            return true;
        break;
    }
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        PixelView::eventFilter(this, event);
        break;
    case QEvent::Leave:
    case QEvent::Hide:
        setHover({});
        break;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
        setSpaceHeld(false);
        break;
    case QEvent::Resize:
        emit zoomChanged();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void PixelView::drawLayer(QPainter& painter, const QImage& layer, Point corner) const {
    const Rect seen = visiblePixels();
    const QRect part = QRect(seen.x - corner.x, seen.y - corner.y, seen.width, seen.height) & layer.rect();
    if (!part.isEmpty())
        painter.drawImage(deviceRect({corner.x + part.x(), corner.y + part.y(), 1, 1}).topLeft(),
                          magnified(layer.copy(part), zoom()));
}

void PixelView::drawOutline(QPainter& painter, Rect pixels, const QColor& colour) const {
    fillFrame(painter, deviceRect(pixels), 2 * lineWidth(), QColor(0, 0, 0, 200));
    fillFrame(painter, deviceRect(pixels), lineWidth(), colour);
}

void PixelView::paintBackdrop(QPainter& painter, const QRect& area) const {
    if (m_backdrop) {
        painter.fillRect(area, *m_backdrop);
        return;
    }
    // Squares end where pixels do, so that they are never taken for a part of the art.
    const int side = zoom() * std::max(1, checkerSide * lineWidth() / zoom());
    painter.setBrushOrigin(origin());
    painter.fillRect(area, checkerboard(side));
}

void PixelView::paintGrid(QPainter& painter, const QRect& area) const {
    const int step = zoom();
    if (!m_gridVisible || step < leastGridZoom)
        return;
    const QColor line(40, 40, 60, 70);
    const QPoint skipped = area.topLeft() - origin();
    for (int x = area.left() + step - skipped.x() % step; x <= area.right(); x += step)
        painter.fillRect(x, area.top(), 1, area.height(), line);
    for (int y = area.top() + step - skipped.y() % step; y <= area.bottom(); y += step)
        painter.fillRect(area.left(), y, area.width(), 1, line);
}

void PixelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), toneColour(Tone::Canvas));
    if (m_extent.isEmpty())
        return;
    useDevicePixels(painter);
    const QRect whole(QPoint(), deviceSize().toSize() + QSize(1, 1));
    const QRect picture = deviceRect({0, 0, m_extent.width(), m_extent.height()});
    painter.fillRect(deviceRect(stageRect()) & whole, palette().color(QPalette::Window));
    fillFrame(painter, deviceRect(stageRect()), lineWidth(), QColor(128, 128, 128, 110));
    paintBackdrop(painter, picture & whole);
    drawLayer(painter, m_image);
    paintGrid(painter, picture & whole);
    paintOverlay(painter);
}

} // namespace wolf
