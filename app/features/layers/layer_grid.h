#pragma once

#include "core/layers/cel_ops.h"
#include "core/layers/layer_ops.h"

#include <QAbstractScrollArea>

class QAbstractItemView;

namespace wolf {

class LayerSession;

/// A row for each layer, with its eye, padlock and name, and its cels under the cards of `frames`.
/// Layers and cels can be dragged.
class LayerGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Part { None, Eye, Padlock, Fold, Name, Cel };
    /// The width of the eyes, padlocks and names. The cards begin after it.
    static constexpr int headWidth = 168;

    LayerGrid(LayerSession& session, const QAbstractItemView& frames);

    /// In the viewport. Only a cel needs the frame.
    QRect rectOf(Part part, aseprite::CelPlace place) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Hit {
        Part part = Part::None;
        aseprite::CelPlace place;
    };
    struct Drag {
        Hit from;
        QPoint start;
        std::optional<QPoint> at; ///< once it has moved far enough
    };

    void follow();
    /// Where the first frame's column lies, which the others follow.
    QRect firstColumn() const;
    Hit hitAt(QPoint position) const;
    /// The layer and the frame that are nearest to a point.
    aseprite::CelPlace placeNear(QPoint position) const;
    aseprite::Beside sideAt(QPoint position) const;
    void drop(const Drag& drag, Qt::KeyboardModifiers keys);
    QString tipFor(const Hit& hit) const;

    void paintHead(QPainter& painter, int layer) const;
    void paintCels(QPainter& painter, int layer, int first, int last) const;
    void paintDrag(QPainter& painter) const;

    LayerSession& m_session;
    const QAbstractItemView& m_frames;
    std::vector<int> m_rows; ///< listedLayers()
    int m_shownLayer = -1;
    std::optional<Drag> m_drag;
};

} // namespace wolf
