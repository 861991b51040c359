#include "app/canvas/canvas.h"

#include "app/widgets/images.h"
#include "app/widgets/viewport.h"
#include "app/workspace/workspace.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QMouseEvent>

namespace wolf {

CanvasTool::CanvasTool(Canvas& canvas, Kind kind) : QObject(&canvas), m_canvas(canvas), m_kind(kind) {}

bool CanvasTool::isInHand() const {
    return m_canvas.isInSight() && &m_canvas.tool() == this;
}

void CanvasTool::refresh() const {
    if (isInHand())
        m_canvas.refresh();
}

CanvasPicture CanvasTool::picture() {
    const ViewState& view = m_canvas.workspace().view();
    const BuiltAsset& built = view.currentBuilt();
    if (!built.artwork)
        return {};
    const Picture& source = built.artwork->frames[view.currentFrame()].picture;
    if (!built.converted)
        return {imageOf(source)};
    const auto [left, top] = built.converted->origin;
    const QImage exported = imageOf(view.shownPicture(*built.converted, view.currentFrame()));
    return {exported.copy(-left, -top, source.size.width, source.size.height)};
}

QString CanvasTool::status() const {
    const QString pixel = m_canvas.readout();
    return pixel.isEmpty() ? m_canvas.legend() : pixel;
}

void CanvasTool::press(QMouseEvent& event) {
    m_canvas.SpriteView::mousePressEvent(&event);
}

Canvas::Canvas(Workspace& workspace)
    : SpriteView(workspace, "canvas", "Canvas"), m_inspecting(new CanvasTool(*this, CanvasTool::Kind::Looks)),
      m_tool(m_inspecting) {
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMargin(margin);
    const ViewState* view = &workspace.view();
    connect(view, &ViewState::currentAssetChanged, this, [this] {
        if (m_tool->kind() != CanvasTool::Kind::Cuts)
            viewport()->fit();
    });
    connect(view, &ViewState::currentBuiltChanged, this, &Canvas::refresh);
    // The drawing tools follow their own copy of the frames, and a sheet shows no frame.
    const auto showFrame = [this] {
        if (m_tool->kind() == CanvasTool::Kind::Looks)
            refresh();
    };
    connect(view, &ViewState::currentFrameChanged, this, showFrame);
    connect(&view->effect(), &ShownEffect::coloursChanged, this, showFrame);
    connect(this, &PixelView::hoverChanged, this, &Canvas::statusChanged);
}

void Canvas::setTool(CanvasTool& tool) {
    CanvasTool* before = std::exchange(m_tool, &tool);
    if (before == &tool)
        return;
    if (before->kind() == CanvasTool::Kind::Cuts || tool.kind() == CanvasTool::Kind::Cuts)
        viewport()->fit();
    showUsualCursor();
    before->handChanged();
    tool.handChanged();
    refresh();
    emit toolChanged();
}

void Canvas::setInSight(bool inSight) {
    if (std::exchange(m_inSight, inSight) == inSight)
        return;
    m_tool->handChanged();
    refresh();
}

void Canvas::refresh() {
    if (!m_inSight)
        return;
    const auto& converted = workspace().view().currentBuilt().converted;
    const Point corner = converted ? converted->origin : Point();
    place(m_tool->kind() == CanvasTool::Kind::Cuts ? std::nullopt : std::optional(corner));
    CanvasPicture shown = m_tool->picture();
    setStage(shown.stage);
    setImage(std::move(shown.image));
    emit refreshed();
    emit statusChanged();
}

void Canvas::setLegend(const QString& legend) {
    if (std::exchange(m_legend, legend) != legend)
        emit statusChanged();
}

// While the pointer is over the canvas it sees the whole program's events.
bool Canvas::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* panel = isKey ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!panel || panel->window() != window() || panel->isAncestorOf(this) || qobject_cast<const QLineEdit*>(panel) ||
        qobject_cast<const QAbstractSpinBox*>(panel) || !m_tool->claims(*static_cast<QKeyEvent*>(event)))
        return SpriteView::eventFilter(watched, event);
    setFocus();
    if (event->type() == QEvent::KeyPress)
        keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

void Canvas::paintOverlay(QPainter& painter) {
    SpriteView::paintOverlay(painter);
    m_tool->paint(painter);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (workspace().view().isPickingColour())
        SpriteView::mousePressEvent(event);
    else
        m_tool->press(*event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (!m_tool->pressKey(*event))
        SpriteView::keyPressEvent(event);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    m_tool->releaseKey(*event);
    SpriteView::keyReleaseEvent(event);
}

} // namespace wolf
