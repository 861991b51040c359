#pragma once

#include "app/canvas/canvas.h"
#include "core/model/picture.h"

#include <vector>

namespace wolf {

/// Shows a whole file with the cells and parts that are cut from it, and what the user has marked.
class SheetTool : public CanvasTool {
    Q_OBJECT

public:
    enum class Picks { Cells, Area, Colour };

    explicit SheetTool(Canvas& canvas);

    /// Pixels of the `transparent` colour are shown as holes.
    void setPicture(const Picture& picture, std::optional<Rgb> transparent);
    /// What lies outside the cells is veiled, when there are any.
    void setCells(std::vector<Rect> cells);
    /// The areas of the file's other assets.
    void setParts(std::vector<Rect> parts);
    void setPicks(Picks picks);

    Picks picks() const { return m_picks; }
    const std::vector<Rect>& cells() const { return m_cells; }
    /// The bounds of the islands of visible pixels, in reading order.
    const std::vector<Rect>& islands();

    /// In the order of picking; a cell may come more than once.
    const std::vector<int>& pickedCells() const { return m_picked; }
    std::optional<Rect> pickedArea() const { return m_area; }
    void clearPicks();

    CanvasPicture picture() override { return {m_image}; }
    QString status() const override;
    void handChanged() override { emit takenOrPutDown(); }
    void paint(QPainter& painter) override;
    void press(QMouseEvent& event) override;
    void move(const QMouseEvent& event) override;
    void release(const QMouseEvent& event) override;
    bool pressKey(const QKeyEvent& event) override;

signals:
    void takenOrPutDown();
    void picksChanged();
    /// The button is released after picking cells or an area.
    void picked();
    void pixelPicked(wolf::Point pixel);

private:
    void pickCell(Point pixel, bool again);
    std::optional<Rect> islandAt(Point pixel);
    void notePicks();
    void paintPicks(QPainter& painter) const;

    Picture m_picture;
    QImage m_image;
    std::vector<Rect> m_cells;
    std::vector<Rect> m_parts;
    std::optional<std::vector<Rect>> m_islands; ///< found when first needed
    Picks m_picks = Picks::Cells;
    std::vector<int> m_picked;
    std::optional<Rect> m_area;
    std::optional<Point> m_pressed;
};

} // namespace wolf
