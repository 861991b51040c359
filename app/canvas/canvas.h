#pragma once

#include "app/canvas/sprite_view.h"

namespace wolf {

class Canvas;

/// What the canvas shows while a tool is in hand.
struct CanvasPicture {
    QImage image;
    Size stage; ///< see PixelView::setStage()
};

/// What the pointer and the keys do on the canvas. This one inspects: a click selects the pixel's slot. Its canvas
/// owns it.
class CanvasTool : public QObject {
public:
    enum class Kind {
        Looks, ///< at the frame as the game gets it
        Draws,
        Cuts, ///< the whole sheet
    };

    CanvasTool(Canvas& canvas, Kind kind);

    Kind kind() const { return m_kind; }
    /// False too while the canvas is out of sight.
    bool isInHand() const;

    /// Asked at each refresh().
    virtual CanvasPicture picture();
    /// For the line under the canvas.
    virtual QString status() const;
    /// isInHand() may have changed.
    virtual void handChanged() {}
    /// In device pixels; see PixelView::deviceRect().
    virtual void paint(QPainter& /*painter*/) {}
    virtual void press(QMouseEvent& event);
    virtual void move(const QMouseEvent& /*event*/) {}
    virtual void release(const QMouseEvent& /*event*/) {}
    /// Returns whether the key was used.
    virtual bool pressKey(const QKeyEvent& /*key*/) { return false; }
    virtual void releaseKey(const QKeyEvent& /*key*/) {}
    /// Whether the canvas takes this key from other panels while the pointer is over it.
    virtual bool claims(const QKeyEvent& /*key*/) const { return false; }

protected:
    /// Does nothing unless the tool is in hand.
    void refresh() const;

    Canvas& m_canvas;

private:
    Kind m_kind;
};

/// The one large view of the current sprite. Positions count in its untrimmed frame.
class Canvas : public SpriteView {
    Q_OBJECT

public:
    static constexpr int margin = 24;

    explicit Canvas(Workspace& workspace);

    CanvasTool& inspectingTool() const { return *m_inspecting; }
    CanvasTool& tool() const { return *m_tool; }
    void setTool(CanvasTool& tool);
    /// Whether its workspace is the one that is shown. Tools do no work otherwise.
    void setInSight(bool inSight);
    bool isInSight() const { return m_inSight; }
    /// Shows the tool's picture and status anew.
    void refresh();

    /// The status while the pointer is on no pixel.
    const QString& legend() const { return m_legend; }
    void setLegend(const QString& legend);

signals:
    void toolChanged();
    void refreshed();
    void statusChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { m_tool->move(*event); }
    void mouseReleaseEvent(QMouseEvent* event) override { m_tool->release(*event); }
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    friend CanvasTool;

    CanvasTool* m_inspecting;
    CanvasTool* m_tool;
    bool m_inSight = false;
    QString m_legend;
};

} // namespace wolf
