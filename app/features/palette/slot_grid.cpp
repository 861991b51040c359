#include "app/features/palette/slot_grid.h"

#include "app/features/palette/palette_session.h"
#include "app/features/palette/slot_clipboard.h"
#include "app/features/palette/slot_text.h"
#include "app/workspace/workspace.h"
#include "core/edit/slot_ops.h"

#include <QApplication>
#include <QKeyEvent>

namespace wolf {
namespace {

SwatchCell cellOfSlot(const PaletteSession& session, int slot) {
    using enum SwatchCell::Mark;
    SwatchCell cell{.tip = slotDescription(session, slot), .label = QString::number(slot)};
    if (slot == 0)
        return {.colour = Rgba{}, .tip = cell.tip, .mark = Padlock};
    if (!session.entry(slot))
        return cell;
    cell.colour = opaque(expand(deviceColours(session.palette())[slot]));
    cell.badge = equalSlots(session.palette(), slot).empty() ? "" : "=";
    const bool isDrawnWith = session.pixelsOf(slot) > 0 && session.mode() != PaletteSession::Mode::Auto;
    cell.mark = session.isUnused(slot) ? CutCorner : isDrawnWith ? Dot : None;
    return cell;
}

/// The grid keeps these from the window's shortcuts, which would act on the sprite.
bool isOwnKey(const QKeyEvent& event) {
    const QList<int> keys{Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_F2, Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape};
    return isClipboardKey(event) ||
           (keys.contains(event.key()) && !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)));
}

} // namespace

SlotGrid::SlotGrid(PaletteSession& session)
    : SwatchView("slotGrid", "Palette slots", Choice::Several, 8, {26, 21}), m_session(session) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setMouseTracking(true);
    const ViewState* view = &session.workspace().view();
    connect(view, &ViewState::hoveredSlotChanged, this, [this, view] { highlight(view->hoveredSlot()); });
    connect(&session, &PaletteSession::changed, this, &SlotGrid::refresh);
    connect(this, &SwatchView::chosen, this, [this] { m_session.select(selection()); });
    // A right click keeps several slots, for the context menu to act on.
    connect(this, &SwatchView::rightClicked, this, [this](int slot) {
        if (selection().size() < 2)
            m_session.select({slot});
    });
    refresh();
}

void SlotGrid::refresh() {
    std::vector<SwatchCell> cells(slotCount);
    for (int slot = 0; slot < slotCount; ++slot)
        cells[slot] = cellOfSlot(m_session, slot);
    setCells(std::move(cells));
    setSelection(m_session.selection());
}

bool SlotGrid::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !isOwnKey(*static_cast<QKeyEvent*>(event)))
        return SwatchView::event(event);
    event->accept();
    return true;
}

void SlotGrid::mousePressEvent(QMouseEvent* event) {
    SwatchView::mousePressEvent(event);
    const int slot = positionAt(event->pos());
    if (slot < 0)
        m_session.select({});
    const bool isPlain = event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier;
    m_pressed = isPlain && m_session.isEditable() && m_session.entry(slot) ? slot : -1;
    m_pressPoint = event->pos();
}

void SlotGrid::mouseMoveEvent(QMouseEvent* event) {
    const int slot = positionAt(event->pos());
    m_session.workspace().view().hoverSlot(slot);
    if (m_pressed < 0 || (event->pos() - m_pressPoint).manhattanLength() < QApplication::startDragDistance())
        return;
    m_dropTarget = slot > 0 && slot != m_pressed ? slot : -1;
    setCursor(Qt::ClosedHandCursor);
}

void SlotGrid::mouseReleaseEvent(QMouseEvent*) {
    const int from = std::exchange(m_pressed, -1);
    const int to = std::exchange(m_dropTarget, -1);
    unsetCursor();
    if (from > 0 && to > 0)
        emit moveRequested(from, to);
}

void SlotGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && positionAt(event->pos()) > 0)
        emit activated();
}

void SlotGrid::leaveEvent(QEvent*) {
    m_session.workspace().view().hoverSlot(-1);
}

void SlotGrid::keyPressEvent(QKeyEvent* event) {
    if (isClipboardKey(*event))
        return useClipboardKey(*event, m_session);
    switch (event->key()) {
    case Qt::Key_Escape:
        m_pressed = m_dropTarget = -1;
        return m_session.select({});
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return m_session.clear();
    case Qt::Key_F2:
        return renameRequested();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return activated();
    default:
        SwatchView::keyPressEvent(event);
    }
}

} // namespace wolf
