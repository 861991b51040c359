#include "app/features/layers/layer_grid.h"

#include "app/features/layers/layer_rows.h"
#include "app/features/layers/layer_session.h"
#include "app/shell/shell.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "app/workspace/workspace.h"
#include "core/layers/locks.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace wolf {
namespace {

using aseprite::Beside;
using aseprite::CelPlace;
using aseprite::Layer;
using aseprite::Sprite;

constexpr int rowHeight = 20;
constexpr int loneCelWidth = 68; ///< under a still, which has no cards
constexpr int indentWidth = 20;
constexpr int mostRowsAskedFor = 5;

QColor tinted(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void paintGridIcon(QPainter& painter, const QString& name, Tone tone, const QRect& cell) {
    tonedIcon(name, tone).paint(&painter, cell.adjusted(3, 3, -3, -3));
}

} // namespace

LayerGrid::LayerGrid(LayerSession& session, const QAbstractItemView& frames) : m_session(session), m_frames(frames) {
    setObjectName("timeline.layers");
    setAccessibleName("Layers and cels");
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(rowHeight);
    connect(&session, &LayerSession::changed, this, &LayerGrid::follow);
    connect(frames.horizontalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&session.shell().workspace().view(), &ViewState::currentBuiltChanged, viewport(),
            qOverload<>(&QWidget::update));
    follow();
}

QSize LayerGrid::sizeHint() const {
    return {headWidth + loneCelWidth, std::clamp(static_cast<int>(m_rows.size()), 1, mostRowsAskedFor) * rowHeight};
}

QSize LayerGrid::minimumSizeHint() const {
    return sizeHint().boundedTo({headWidth + loneCelWidth, 3 * rowHeight});
}

void LayerGrid::follow() {
    const Sprite* sprite = m_session.sprite();
    if (const std::vector<int> rows = sprite ? listedLayers(*sprite) : std::vector<int>();
        std::exchange(m_rows, rows) != rows) {
        m_drag.reset();
        m_shownLayer = -1;
        updateGeometry();
    }
    if (m_drag && m_drag->from.place.frame >= sprite->frameCount())
        m_drag.reset();
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, std::max(0, static_cast<int>(m_rows.size()) * rowHeight - viewport()->height()));
    bar->setPageStep(viewport()->height());
    viewport()->update();
    if (!sprite || std::exchange(m_shownLayer, m_session.place().layer) == m_session.place().layer)
        return;
    const QRect row = rectOf(Part::Name, m_session.place());
    bar->setValue(bar->value() + (row.top() < 0 ? row.top() : std::max(0, row.bottom() + 1 - viewport()->height())));
}

void LayerGrid::resizeEvent(QResizeEvent*) {
    m_shownLayer = -1;
    follow();
}

QRect LayerGrid::firstColumn() const {
    const QRect card = m_frames.visualRect(m_frames.model()->index(0, 0));
    const QRect next = m_frames.visualRect(m_frames.model()->index(1, 0));
    const int width = card.isEmpty() ? loneCelWidth : next.isEmpty() ? card.width() : next.left() - card.left();
    return {headWidth + card.left(), 0, std::max(1, width) * m_session.cellsPerFrame(), rowHeight};
}

QRect LayerGrid::rectOf(Part part, CelPlace place) const {
    const auto row = static_cast<int>(std::ranges::find(m_rows, place.layer) - m_rows.begin());
    const int top = row * rowHeight - verticalScrollBar()->value();
    const Layer& layer = m_session.sprite()->layers[place.layer];
    const int foldLeft = 2 * rowHeight + std::min(layer.level, 3) * indentWidth;
    const int foldWidth =
        layer.isGroup() || layer.has(Layer::Reference) || layer.kind == Layer::Kind::Tilemap ? rowHeight : 0;
    switch (part) {
    case Part::Eye:
        return {0, top, rowHeight, rowHeight};
    case Part::Padlock:
        return {rowHeight, top, rowHeight, rowHeight};
    case Part::Fold:
        return {foldLeft, top, foldWidth, rowHeight};
    case Part::Name:
        return {foldLeft + foldWidth, top, headWidth - foldLeft - foldWidth, rowHeight};
    case Part::Cel:
        return firstColumn().translated(place.frame * firstColumn().width(), top);
    case Part::None:
        break;
    }
    return {};
}

CelPlace LayerGrid::placeNear(QPoint position) const {
    const int row = (position.y() + verticalScrollBar()->value()) / rowHeight;
    const int frame = (position.x() - firstColumn().left()) / firstColumn().width();
    return {m_rows[std::clamp(row, 0, static_cast<int>(m_rows.size()) - 1)],
            std::clamp(frame, 0, m_session.sprite()->frameCount() - 1)};
}

LayerGrid::Hit LayerGrid::hitAt(QPoint position) const {
    if (!m_session.sprite())
        return {};
    const CelPlace nearest = placeNear(position);
    const CelPlace current = m_session.place();
    const auto isOn = [&](Part part) { return rectOf(part, nearest).contains(position); };
    if (position.x() >= headWidth)
        return isOn(Part::Cel) ? Hit{Part::Cel, nearest} : Hit{};
    if (position.y() > rectOf(Part::Name, nearest).bottom())
        return {};
    const bool folds = isOn(Part::Fold) && m_session.sprite()->layers[nearest.layer].isGroup();
    return {isOn(Part::Eye)       ? Part::Eye
            : isOn(Part::Padlock) ? Part::Padlock
            : folds               ? Part::Fold
                                  : Part::Name,
            {nearest.layer, current.frame}};
}

/// Under a group's name lie its members, so the lower part of its row leads into it.
Beside LayerGrid::sideAt(QPoint position) const {
    const CelPlace nearest = placeNear(position);
    const int down = position.y() - rectOf(Part::Name, nearest).top();
    if (m_session.sprite()->layers[nearest.layer].isGroup() && down < rowHeight)
        return down < rowHeight / 3 ? Beside::Above : Beside::Inside;
    return down < rowHeight / 2 ? Beside::Above : Beside::Below;
}

void LayerGrid::paintHead(QPainter& painter, int number) const {
    const Layer& layer = m_session.sprite()->layers[number];
    const CelPlace place{number, 0};
    const QRect name = rectOf(Part::Name, place);
    if (number == m_session.place().layer)
        painter.fillRect(0, name.top(), headWidth, rowHeight, tinted(toneColour(Tone::Accent), 70));
    const bool isLocked = !layer.has(Layer::Editable);
    paintGridIcon(painter, layer.has(Layer::Visible) ? "eye" : "eye-closed", Tone::MutedText, rectOf(Part::Eye, place));
    painter.setOpacity(isLocked ? 1 : 0.45);
    paintGridIcon(painter, isLocked ? "lock" : "unlocked", isLocked ? Tone::Warning : Tone::MutedText,
                  rectOf(Part::Padlock, place));
    painter.setOpacity(1);
    if (const QRect fold = rectOf(Part::Fold, place); !fold.isEmpty()) {
        const char* group = layer.has(Layer::Collapsed) ? "folder" : "open";
        paintGridIcon(painter,
                      layer.isGroup()               ? group
                      : layer.has(Layer::Reference) ? "layer-reference"
                                                    : "tiled",
                      Tone::MutedText, fold);
    }
    painter.setPen(m_session.isExported(number) ? palette().color(QPalette::Text) : toneColour(Tone::MutedText));
    const QRect text = name.adjusted(3, 0, -3, 0);
    painter.drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(layer.name, Qt::ElideRight, text.width()));
}

/// A dot is a cel, a ring a frame without one, and a bar joins linked cels.
void LayerGrid::paintCels(QPainter& painter, int number, int first, int last) const {
    const Layer& layer = m_session.sprite()->layers[number];
    const CelPlace current = m_session.place();
    const std::vector<int> chosen = m_session.chosenFrames();
    const aseprite::Cel* inHand = number == current.layer ? layer.celAt(current.frame) : nullptr;
    const QColor accent = toneColour(Tone::Accent);
    const QColor ink = m_session.isExported(number) ? palette().color(QPalette::Text) : toneColour(Tone::MutedText);
    for (int frame = first; frame <= last; ++frame) {
        const QRect cell = rectOf(Part::Cel, {number, frame});
        const bool isChosen = number == current.layer && frame >= chosen.front() && frame <= chosen.back();
        if (isChosen || number == current.layer || frame == current.frame)
            painter.fillRect(cell, tinted(accent, isChosen ? 110 : 28));
        painter.fillRect(cell.right(), cell.top(), 1, rowHeight, tinted(toneColour(Tone::Border), 120));
        if (layer.isGroup())
            continue;
        const aseprite::Cel* cel = layer.celAt(frame);
        const QPointF middle = QRectF(cell).center() - QPointF(0.5, 0.5);
        for (const int step : {-1, 1}) {
            if (const aseprite::Cel* beside = layer.celAt(frame + step); cel && beside && cel->isLinkedTo(*beside))
                painter.fillRect(
                    QRectF(middle + QPointF(0, -1.5), QSizeF(step * (cell.width() / 2.0 + 0.5), 3)).normalized(), ink);
        }
        const bool isLinkOfCurrent = cel && inHand && frame != current.frame && cel->isLinkedTo(*inHand);
        painter.setPen(isLinkOfCurrent ? QPen(accent, 2)
                       : cel           ? QPen(Qt::NoPen)
                                       : QPen(tinted(toneColour(Tone::MutedText), 150)));
        painter.setBrush(cel ? QBrush(ink) : QBrush());
        painter.drawEllipse(middle, cel ? 4.5 : 3, cel ? 4.5 : 3);
    }
}

void LayerGrid::paintDrag(QPainter& painter) const {
    const CelPlace nearest = placeNear(*m_drag->at);
    painter.setPen(QPen(toneColour(Tone::Accent), 2));
    painter.setBrush(Qt::NoBrush);
    const QRect name = rectOf(Part::Name, nearest);
    const Beside side = sideAt(*m_drag->at);
    const int y = side == Beside::Above ? name.top() : name.bottom() + 1;
    if (m_drag->from.part == Part::Cel)
        painter.drawRect(rectOf(Part::Cel, nearest).adjusted(1, 1, -1, -1));
    else if (side == Beside::Inside)
        painter.drawRect(name.adjusted(1, 1, -1, -1));
    else
        painter.drawLine(rectOf(Part::Fold, nearest).left(), y, headWidth, y);
}

void LayerGrid::paintEvent(QPaintEvent*) {
    if (!m_session.sprite())
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect all = viewport()->rect();
    const int first = placeNear({headWidth, 0}).frame;
    const int last = placeNear(all.topRight()).frame;
    for (const int layer : m_rows) {
        const QRect row = rectOf(Part::Eye, {layer, 0});
        if (!row.intersects(all))
            continue;
        painter.setClipRect(all.adjusted(headWidth, 0, 0, 0));
        paintCels(painter, layer, first, last);
        painter.setClipping(false);
        paintHead(painter, layer);
        painter.fillRect(0, row.bottom(), rectOf(Part::Cel, {layer, last}).right(), 1,
                         tinted(toneColour(Tone::Border), 120));
    }
    painter.fillRect(headWidth - 1, 0, 1, all.height(), toneColour(Tone::Border));
    if (m_drag && m_drag->at)
        paintDrag(painter);
}

QString LayerGrid::tipFor(const Hit& hit) const {
    switch (hit.part) {
    case Part::Eye:
        return "Show or hide the layer (Shift+X). A hidden layer is not exported.";
    case Part::Padlock:
        return "Lock or unlock the layer";
    case Part::Name: {
        const QString reason = whyNotPaintable(*m_session.sprite(), hit.place.layer);
        return reason.isEmpty() ? m_session.sprite()->layers[hit.place.layer].name +
                                      "\nDrag to reorder. Double-click for its properties."
                                : sentence(reason);
    }
    case Part::Cel:
        return "Drag to move the cel, with Ctrl to copy it, or with Ctrl and Shift to link it.\nShift+click chooses "
               "several.";
    default:
        return {};
    }
}

bool LayerGrid::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tipFor(hitAt(help->pos()));
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), viewport());
    return true;
}

void LayerGrid::mousePressEvent(QMouseEvent* event) {
    const Hit hit = hitAt(event->pos());
    m_drag.reset();
    if (hit.part == Part::None)
        return;
    const auto [layer, frame] = hit.place;
    const bool isOnCurrentLayer = hit.part == Part::Cel && layer == m_session.place().layer;
    if (event->button() != Qt::LeftButton) {
        if (!isOnCurrentLayer || std::ranges::count(m_session.chosenFrames(), frame) == 0)
            m_session.goTo(hit.place);
    } else if (hit.part == Part::Eye || hit.part == Part::Padlock || hit.part == Part::Fold) {
        m_session.toggle(layer, hit.part == Part::Eye       ? Layer::Visible
                                : hit.part == Part::Padlock ? Layer::Editable
                                                            : Layer::Collapsed);
    } else if (isOnCurrentLayer && event->modifiers() == Qt::ShiftModifier) {
        m_session.chooseUpTo(frame);
    } else {
        m_session.goTo(hit.place);
        m_drag = Drag{hit, event->pos()};
    }
}

void LayerGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    if (!m_drag->at && (event->pos() - m_drag->start).manhattanLength() < QApplication::startDragDistance())
        return;
    m_drag->at = event->pos();
    const auto scroll = [](QScrollBar* bar, int at, int least, int most) {
        bar->setValue(bar->value() + at - std::clamp(at, least, std::max(least, most)));
    };
    scroll(verticalScrollBar(), event->pos().y(), 0, viewport()->height());
    if (m_drag->from.part == Part::Cel)
        scroll(m_frames.horizontalScrollBar(), event->pos().x(), headWidth, viewport()->width());
    viewport()->update();
}

void LayerGrid::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->at)
        drop(*drag, event->modifiers());
    viewport()->update();
}

void LayerGrid::drop(const Drag& drag, Qt::KeyboardModifiers keys) {
    const CelPlace from = drag.from.place;
    const CelPlace to = placeNear(*drag.at);
    if (drag.from.part == Part::Name) {
        if (const Beside side = sideAt(*drag.at); from.layer != to.layer)
            m_session.edit("Move layer", LayerSession::Look::Changes,
                           [&](Sprite& sprite) { return moveLayer(sprite, from.layer, side, to.layer); });
        return;
    }
    const bool copies = keys.testFlag(Qt::ControlModifier);
    const bool links = copies && keys.testFlag(Qt::ShiftModifier);
    const auto change = [&](Sprite& sprite) {
        (links ? aseprite::linkCel : copies ? aseprite::copyCel : aseprite::moveCel)(sprite, from, to);
        return to.layer;
    };
    if (m_session.sprite()->layers[from.layer].celAt(from.frame) && m_session.edit(links    ? "Link cel"
                                                                                   : copies ? "Copy cel"
                                                                                            : "Move cel",
                                                                                   LayerSession::Look::Changes, change))
        m_session.goTo(to);
}

void LayerGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (hitAt(event->pos()).part == Part::Name)
        m_session.shell().command("layer.properties")->trigger();
    else
        mousePressEvent(event);
}

void LayerGrid::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || verticalScrollBar()->maximum() == 0)
        QCoreApplication::sendEvent(m_frames.horizontalScrollBar(), event);
    else
        QAbstractScrollArea::wheelEvent(event);
}

void LayerGrid::contextMenuEvent(QContextMenuEvent* event) {
    const QList ofCels{CommandIds{"cel.copyToNext", "cel.linkToNext"},
                       CommandIds{"cel.link", "cel.unlink", "cel.clear"}};
    const QList ofLayers{CommandIds{"layer.properties"},
                         CommandIds{"layer.new", "layer.reference", "layer.group", "layer.duplicate"},
                         CommandIds{"layer.mergeDown", "layer.delete"}};
    QMenu* menu = m_session.shell().contextMenu(hitAt(event->pos()).part == Part::Cel ? ofCels : ofLayers);
    menu->setObjectName("timeline.layerMenu");
    menu->popup(event->globalPos());
}

// While the grid has the keyboard, Delete and F2 are about its cels and layers.
bool LayerGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Delete || key == Qt::Key_F2)
            event->accept();
    }
    return QAbstractScrollArea::event(event);
}

void LayerGrid::keyPressEvent(QKeyEvent* event) {
    if (!m_session.sprite())
        return;
    const Shell& shell = m_session.shell();
    const auto [layer, frame] = m_session.place();
    const int last = m_session.sprite()->frameCount() - 1;
    const auto step = [&, layer = layer, frame = frame](int by) {
        const std::vector<int> chosen = m_session.chosenFrames();
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            m_session.chooseUpTo(std::clamp((chosen.front() == frame ? chosen.back() : chosen.front()) + by, 0, last));
        else
            m_session.goTo({layer, std::clamp(frame + by, 0, last)});
    };
    switch (event->key()) {
    case Qt::Key_Up:
        return shell.command("layer.above")->trigger();
    case Qt::Key_Down:
        return shell.command("layer.below")->trigger();
    case Qt::Key_Left:
        return step(-1);
    case Qt::Key_Right:
        return step(1);
    case Qt::Key_Home:
        return step(-last);
    case Qt::Key_End:
        return step(last);
    case Qt::Key_Delete:
        return shell.command("cel.clear")->trigger();
    case Qt::Key_F2:
        return shell.command("layer.properties")->trigger();
    case Qt::Key_Escape:
        m_drag.reset();
        return m_session.goTo(m_session.place());
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace wolf
