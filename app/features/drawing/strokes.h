#pragma once

#include "app/canvas/canvas.h"
#include "app/features/drawing/reference_layers.h"
#include "app/features/drawing/selection_marks.h"
#include "app/features/drawing/tool.h"

namespace wolf {

/// Turns the pointer on the canvas into drags for a drawing tool. An asset that cannot be drawn on is only shown.
class Strokes : public CanvasTool {
public:
    Strokes(Canvas& canvas, Studio& studio);

    /// A drag that is under way ends with the tool that it began with.
    void setTool(std::shared_ptr<Tool> tool);

    CanvasPicture picture() override;
    QString status() const override;
    void handChanged() override;
    bool claims(const QKeyEvent& key) const override;
    void press(QMouseEvent& event) override;
    void move(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    bool pressKey(const QKeyEvent& event) override;
    void releaseKey(const QKeyEvent& event) override;
    void paint(QPainter& painter) override;

private:
    struct Stroke {
        std::shared_ptr<Tool> tool;
        Drag drag;
        Qt::MouseButton button;
        QPointF offset; ///< added to the pointer's position
    };

    std::optional<Handles> handles() const;
    std::optional<Point> gripAt(const QMouseEvent& event) const;
    std::shared_ptr<Tool> toolInHand() const;
    Point pointOf(const QMouseEvent& event) const;
    void follow(const QMouseEvent& event);
    void setKeys(Qt::KeyboardModifiers keys);
    void dropStroke();
    void paintReferences(QPainter& painter);
    void paintGuides(QPainter& painter) const;

    Studio& m_studio;
    std::shared_ptr<Tool> m_tool;
    std::shared_ptr<Tool> m_eyedropper; ///< for Alt
    std::optional<Stroke> m_stroke;
    Qt::KeyboardModifiers m_keys;
    std::optional<Point> m_grip; ///< of the handle under the pointer
    Mask m_shownSelection;       ///< during a drag, what the selection would become
    std::vector<Border> m_borders;
    ReferenceLayers m_references;
};

} // namespace wolf
