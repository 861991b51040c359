#include "app/features/drawing/studio.h"
#include "app/features/drawing/tool.h"

namespace wolf {
namespace {

class Eyedropper : public Tool {
public:
    using Tool::Tool;

    Sketch sketch(const Drag& /*drag*/) const override { return {}; }
    QCursor cursor() const override { return Qt::PointingHandCursor; }

    void finish(const Drag& drag) override {
        const DrawingDocument& document = m_studio.document;
        if (const auto pixel = framePixel(m_studio, drag.to()))
            m_studio.paintBox.setPaint(
                drag.well, document.colouring().paintAt(document.drawing().shown(document.frameNumber()), *pixel));
    }
};

Point shiftOf(const Drag& drag) {
    return {drag.to().x - drag.from().x, drag.to().y - drag.from().y};
}

/// Ctrl leaves a copy behind, and Shift keeps to one axis.
class Move : public Tool {
public:
    using Tool::Tool;

    Sketch sketch(const Drag& drag) const override {
        const Floating floating = moved(drag);
        return {floating.composed(), m_studio.marquee.any() ? floating.mask() : Mask()};
    }

    void finish(const Drag& drag) override {
        if (drag.to() != drag.from())
            m_studio.marquee.put("Move", moved(drag));
    }

    bool hasHandles() const override { return true; }
    QCursor cursor() const override { return Qt::SizeAllCursor; }

private:
    Floating moved(const Drag& drag) const {
        Point shift = shiftOf(drag);
        if (drag.shifted())
            (std::abs(shift.x) < std::abs(shift.y) ? shift.x : shift.y) = 0;
        return m_studio.marquee.lifted(shift, drag.keys.testFlag(Qt::ControlModifier));
    }
};

/// Shift keeps the proportions.
class Scale : public Tool {
public:
    Scale(Studio& studio, Point grip) : Tool(studio), m_grip(grip) {}

    Sketch sketch(const Drag& drag) const override {
        const Floating floating = dragged(drag);
        return {floating.composed(), floating.mask()};
    }

    void finish(const Drag& drag) override {
        if (drag.to() != drag.from())
            m_studio.marquee.put("Scale", dragged(drag));
    }

    bool hasHandles() const override { return true; }

    QCursor cursor() const override {
        if (m_grip.x == 0 || m_grip.y == 0)
            return m_grip.x == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
        return m_grip.x == m_grip.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }

private:
    Floating dragged(const Drag& drag) const {
        Floating floating = m_studio.marquee.lifted();
        floating.area = stretched(floating.area, m_grip, shiftOf(drag), drag.shifted());
        return floating;
    }

    Point m_grip;
};

/// The keys at the press say how its shape joins the selection. With none, a drag that starts inside moves that.
class SelectingTool : public Move {
public:
    using Move::Move;

    Sketch sketch(const Drag& drag) const override {
        return moves(drag) ? Move::sketch(drag) : Sketch{{}, selected(drag)};
    }

    void finish(const Drag& drag) override {
        if (moves(drag))
            Move::finish(drag);
        else
            m_studio.marquee.select(selected(drag));
    }

    QCursor cursor() const override { return Qt::CrossCursor; }

protected:
    virtual Mask shape(const Drag& drag) const = 0;
    /// Otherwise a plain click deselects, or inside the selection does nothing.
    virtual bool selectsByClick() const { return false; }

    Combine combining(const Drag& drag) const {
        if (!m_studio.marquee.any())
            return Combine::Replace;
        if (drag.well == Well::Background || drag.firstKeys.testFlags(Qt::ShiftModifier | Qt::AltModifier))
            return Combine::Subtract;
        if (!drag.firstKeys.testFlag(Qt::ShiftModifier))
            return Combine::Replace;
        return drag.firstKeys.testFlag(Qt::ControlModifier) ? Combine::Intersect : Combine::Add;
    }

private:
    bool moves(const Drag& drag) const {
        return combining(drag) == Combine::Replace && m_studio.marquee.mask().contains(drag.from()) &&
               (drag.path.size() > 1 || !selectsByClick());
    }

    Mask selected(const Drag& drag) const {
        if (combining(drag) == Combine::Replace && drag.path.size() == 1 && !selectsByClick())
            return {};
        return combined(m_studio.marquee.mask(), shape(drag), combining(drag),
                        boundsOf(m_studio.document.frame().size));
    }
};

class MarqueeTool : public SelectingTool {
public:
    using SelectingTool::SelectingTool;

protected:
    Mask shape(const Drag& drag) const override {
        const bool shiftCombines = m_studio.marquee.any() && drag.firstKeys.testFlag(Qt::ShiftModifier);
        const bool square = drag.shifted() && !shiftCombines;
        return Mask(rectBetween(drag.from(), square ? squaredCorner(drag.from(), drag.to()) : drag.to()));
    }
};

class Lasso : public SelectingTool {
public:
    using SelectingTool::SelectingTool;

protected:
    Mask shape(const Drag& drag) const override { return Mask(polygonPoints(drag.path)); }
};

class Wand : public SelectingTool {
public:
    using SelectingTool::SelectingTool;

protected:
    bool selectsByClick() const override { return true; }

    Mask shape(const Drag& drag) const override {
        const DrawingDocument& document = m_studio.document;
        const std::optional<Point> clicked = framePixel(m_studio, drag.from());
        return clicked ? Mask(areaFrom(m_studio, document.colouring().regionsOf(document.frame()), *clicked)) : Mask();
    }
};

} // namespace

std::optional<Point> framePixel(const Studio& studio, Point point) {
    const Size size = studio.document.frame().size;
    if (studio.paintBox.options().tiled)
        return wrapped(point, size);
    return size.contains(point) ? std::optional(point) : std::nullopt;
}

std::unique_ptr<Tool> makeEyedropper(Studio& studio) {
    return std::make_unique<Eyedropper>(studio);
}

std::unique_ptr<Tool> makeMarquee(Studio& studio) {
    return std::make_unique<MarqueeTool>(studio);
}

std::unique_ptr<Tool> makeLasso(Studio& studio) {
    return std::make_unique<Lasso>(studio);
}

std::unique_ptr<Tool> makeWand(Studio& studio) {
    return std::make_unique<Wand>(studio);
}

std::unique_ptr<Tool> makeScale(Studio& studio, Point grip) {
    return std::make_unique<Scale>(studio, grip);
}

std::unique_ptr<Tool> makeMove(Studio& studio) {
    return std::make_unique<Move>(studio);
}

} // namespace wolf
