#include "app/features/anchor/anchor_tool.h"

#include "app/features/anchor/anchor_panel.h"
#include "app/shell/canvas_page.h"
#include "app/workspace/workspace.h"
#include "core/changes/assets/asset_edits.h"

#include <QMouseEvent>
#include <QPainter>

namespace wolf {

AnchorTool::AnchorTool(Canvas& canvas) : CanvasTool(canvas, Kind::Looks) {
    connect(&canvas.workspace().view(), &ViewState::currentAssetChanged, this, [this] { m_dragged.reset(); });
}

std::optional<Point> AnchorTool::anchor() const {
    const auto& converted = m_canvas.workspace().view().currentBuilt().converted;
    if (!converted)
        return std::nullopt;
    return m_dragged.value_or(
        Point{converted->origin.x + converted->anchor.x, converted->origin.y + converted->anchor.y});
}

Point AnchorTool::withinFrame(Point pixel) const {
    const QSize size = m_canvas.image().size().expandedTo({1, 1});
    return {std::clamp(pixel.x, 0, size.width() - 1), std::clamp(pixel.y, 0, size.height() - 1)};
}

void AnchorTool::setAnchor(Point pixel) {
    if (!anchor() || pixel == anchor())
        return;
    const QString id = m_canvas.workspace().view().currentId();
    m_canvas.workspace().document().edit(
        "Move anchor", meansAssets({id}, aspectsOfSetting("anchor")), [&](const Project& project) {
            return changeSettings(project, {id}, [pixel](AssetSettings& settings) { settings.anchor = pixel; });
        });
}

QString AnchorTool::status() const {
    const std::optional<Point> pixel = anchor();
    return pixel ? QString::asprintf("Anchor at %d, %d", pixel->x, pixel->y) : "Only an exported sprite has an anchor.";
}

void AnchorTool::paint(QPainter& painter) {
    const std::optional<Point> pixel = anchor();
    if (!pixel)
        return;
    const int line = m_canvas.lineWidth();
    const QPointF middle = QRectF(m_canvas.deviceRect({pixel->x, pixel->y, 1, 1})).center();
    const qreal radius = std::clamp(m_canvas.zoom() * 0.7, 7.0 * line, 18.0 * line);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 3.5 * line), QPen(Qt::white, 1.5 * line)}) {
        painter.setPen(pen);
        painter.drawEllipse(middle, radius, radius);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            painter.drawLine(middle + arm * radius * 0.6, middle + arm * radius * 1.7);
    }
}

void AnchorTool::press(QMouseEvent& event) {
    const bool drags = event.button() == Qt::LeftButton && anchor();
    m_dragged = drags ? std::optional(withinFrame(m_canvas.pixelAt(event.position()))) : std::nullopt;
    refresh();
}

void AnchorTool::move(const QMouseEvent& event) {
    if (!m_dragged)
        return;
    m_dragged = withinFrame(m_canvas.pixelAt(event.position()));
    refresh();
}

void AnchorTool::release(const QMouseEvent& event) {
    move(event);
    if (const auto dropped = std::exchange(m_dragged, std::nullopt))
        setAnchor(*dropped);
    refresh();
}

bool AnchorTool::pressKey(const QKeyEvent& key) {
    const Point step = arrowStep(key);
    const std::optional<Point> from = anchor();
    if (m_dragged && key.key() == Qt::Key_Escape) {
        m_dragged.reset();
        refresh();
    } else if (step != Point{} && from && !m_dragged) {
        setAnchor(withinFrame({from->x + step.x, from->y + step.y}));
    } else {
        return false;
    }
    return true;
}

void installAnchor(Shell& shell) {
    CanvasPage& page = shell.canvasPage();
    auto* tool = new AnchorTool(page.canvas());
    page.addTool({"tool.anchor", "Anch&or", Qt::Key_O, "anchor"}, *tool,
                 CanvasPage::adviceBar("Click the pixel that lies on the object's position, or use the arrow keys."));
    const ViewState& view = shell.workspace().view();
    const auto isWanted = [tool, &view] { return tool->isInHand() && view.currentBuilt().converted; };
    shell.addInspectorPage({"anchor", "Anchor", {"sprite"}, isWanted, true}, new AnchorPanel(shell));
}

} // namespace wolf
