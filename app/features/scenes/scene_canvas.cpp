#include "app/features/scenes/scene_canvas.h"

#include "app/features/scenes/scene_commands.h"
#include "app/features/scenes/scene_session.h"
#include "app/shell/shell.h"
#include "app/widgets/images.h"
#include "app/widgets/theme.h"
#include "app/workspace/dragged_items.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace wolf {
namespace {

/// An item with no art is a small square at its place.
Rect outlineOf(const Actor& actor) {
    return actor.hasBounds() ? actor.bounds() : Rect{actor.item.at.x - 3, actor.item.at.y - 3, 7, 7};
}

} // namespace

SceneCanvas::SceneCanvas(SceneSession& session) : m_session(session) {
    setObjectName("scene.screen");
    setAccessibleName("The scene");
    setAccessibleDescription("The arrow keys move the selected item.");
    setAcceptDrops(true);
    connect(&session, &SceneSession::changed, this, &SceneCanvas::showStage);
    connect(&session, &SceneSession::ticked, this, &SceneCanvas::showStage);
    connect(&session, &SceneSession::itemsReplaced, this, [this] { m_move.reset(); });
}

void SceneCanvas::showStage() {
    if (!m_session.scene())
        return;
    setImage(imageOf(screenPicture(renderStage(m_session.stage(), m_session.tick()))));
    emit imageChanged();
}

void SceneCanvas::paintOverlay(QPainter& painter) {
    const Stage& stage = m_session.stage();
    for (const DrawCommand& command : stage.commands) {
        if (command.overhang != Overhang::None) {
            drawOutline(painter, stage.actors[command.actor].areaAt(command.cell),
                        toneColour(command.overhang == Overhang::Wraps ? Tone::Warning : Tone::Error));
        }
    }
    for (const Actor& actor : stage.actors) {
        if (!actor.hasBounds())
            drawOutline(painter, outlineOf(actor), toneColour(Tone::Error));
    }
    const Actor* selected = m_session.selectedActor();
    if (!selected)
        return;
    // Outside the marks, which would else be hidden while the item is dragged over the edge.
    const Rect bounds = outlineOf(*selected);
    drawOutline(painter, {bounds.x - 1, bounds.y - 1, bounds.width + 2, bounds.height + 2});
}

int SceneCanvas::itemAt(Point pixel) const {
    const Stage& stage = m_session.stage();
    const std::optional<DrawCommand> seen = stage.commandAt(pixel, m_session.tick());
    const int visible = seen ? seen->actor : -1;
    // The selected item can be held by its holes too.
    if (m_session.selected() > visible && outlineOf(*m_session.selectedActor()).contains(pixel))
        return m_session.selected();
    for (int item = static_cast<int>(stage.actors.size()) - 1; item > visible; --item) {
        if (!stage.actors[item].hasBounds() && outlineOf(stage.actors[item]).contains(pixel))
            return item;
    }
    return visible;
}

void SceneCanvas::mousePressEvent(QMouseEvent* event) {
    const Point pixel = pixelAt(event->position());
    ViewState& view = m_session.workspace().view();
    if (m_move) {
        m_session.dropTryOut();
    } else if (view.isPickingColour()) {
        if (image().valid(pixel.x, pixel.y))
            view.pickColour(rgbOf(image().pixelColor(pixel.x, pixel.y)));
    } else {
        m_session.select(itemAt(pixel));
        const Actor* actor = m_session.selectedActor();
        if (event->button() == Qt::LeftButton && (actor ? actor->hasBounds() : m_session.stage().map.has_value()))
            m_move = {event->position(), m_session.stage()};
    }
}

void SceneCanvas::mouseMoveEvent(QMouseEvent* event) {
    constexpr int slip = 3;
    if (!m_move || (!m_move->hasBegun && (event->position() - m_move->from).manhattanLength() < slip))
        return;
    m_move->hasBegun = true;
    const QPoint by = ((event->position() - m_move->from) * devicePixelRatioF() / zoom()).toPoint();
    if (const std::optional<StagedMap>& map = m_move->before.map; map && !m_session.selectedActor())
        return m_session.tryOutCamera({map->camera.x - by.x(), map->camera.y - by.y()});
    const int snap = event->modifiers().testFlag(Qt::ControlModifier) ? snapToNothing : m_session.snap();
    m_session.tryOut(movedItem(m_move->before, m_session.selected(), {by.x(), by.y()}, snap));
}

void SceneCanvas::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (m_move && m_move->hasBegun)
        m_session.keepTryOut(m_session.selectedActor() ? "Move item" : "Move camera");
    m_move.reset();
}

// These keys mean other things elsewhere in the window.
bool SceneCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !sceneCommandOfKey(*static_cast<QKeyEvent*>(event)))
        return PixelView::event(event);
    event->accept();
    return true;
}

void SceneCanvas::keyPressEvent(QKeyEvent* event) {
    const Point step = arrowStep(*event);
    const Actor* actor = m_session.selectedActor();
    if (m_move) {
        if (event->key() == Qt::Key_Escape)
            m_session.dropTryOut();
    } else if (event->key() == Qt::Key_Escape) {
        m_session.select(-1);
    } else if (step != Point{} && actor && actor->hasBounds()) {
        const int stride = event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
        m_session.tryOut(
            movedItem(m_session.stage(), m_session.selected(), {step.x * stride, step.y * stride}, snapToNothing));
        m_session.keepTryOut("Move item");
    } else if (const auto id = sceneCommandOfKey(*event)) {
        m_session.shell().command(*id)->trigger();
    } else {
        PixelView::keyPressEvent(event);
    }
}

void SceneCanvas::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!itemsIn(*event->mimeData()).empty());
}

void SceneCanvas::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    m_session.add(itemsIn(*event->mimeData()), pixelAt(event->position()));
}

} // namespace wolf
