#pragma once

#include "app/canvas/canvas.h"

namespace wolf {

/// Puts the anchor where the pointer lets go, or moves it by the arrow keys.
class AnchorTool : public CanvasTool {
public:
    explicit AnchorTool(Canvas& canvas);

    QString status() const override;
    void handChanged() override { m_dragged.reset(); }
    void paint(QPainter& painter) override;
    void press(QMouseEvent& event) override;
    void move(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    bool pressKey(const QKeyEvent& key) override;

private:
    /// In the untrimmed frame, as the setting counts it; none for an asset that was not converted.
    std::optional<Point> anchor() const;
    Point withinFrame(Point pixel) const;
    void setAnchor(Point pixel);

    std::optional<Point> m_dragged;
};

class Shell;

void installAnchor(Shell& shell);

} // namespace wolf
