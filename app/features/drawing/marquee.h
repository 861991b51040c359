#pragma once

#include "core/edit/floating.h"

#include <QObject>

#include <deque>
#include <optional>

namespace wolf {

class DrawingDocument;
struct Clipping;

/// The selected pixels and the commands on them. With nothing selected they act on the whole frame.
/// All but mask() need an editable document.
class Marquee : public QObject {
    Q_OBJECT

public:
    explicit Marquee(DrawingDocument& document);

    /// Empty when nothing is selected. Floating pixels can take it past the frame's edge.
    const Mask& mask() const { return m_mask; }
    bool any() const { return !m_mask.empty(); }
    /// Where tools may paint.
    Mask paintable() const;
    void select(Mask mask);

    /// The selected pixels, shifted; with `copy` they stay where they were too.
    Floating lifted(Point shift = {}, bool copy = false) const;
    void put(const QString& label, Floating floating);

    /// How many floating pixels lie past the frame's edge, where the file has no place for them.
    int pastTheEdge() const { return m_pastTheEdge; }

    void clear(const QString& label);
    /// In every frame that is picked.
    void flip(Flip flip);
    /// With nothing selected it turns the canvas, so every frame.
    void rotate(Turn turn);

    void copy() const;
    void paste(const Clipping& clipping);

signals:
    void changed();
    /// Pixels were put past the edge, or their frame was left with them there.
    void overhung(int pixels);

private:
    /// The selection that went with one state of a frame.
    struct Stop {
        std::pair<QString, int> frame; ///< the asset and the frame's number
        std::size_t digest = 0;
        Mask mask;
        std::optional<Floating> floating;
        int pastTheEdge = 0;
    };

    void followFrame();
    void setFloating(std::optional<Floating> floating);
    void remember();
    void putAndSelect(const QString& label, Floating floating, Mask mask);
    std::size_t frameDigest() const;

    DrawingDocument& m_document;
    Mask m_mask;
    std::optional<Floating> m_floating;
    std::pair<QString, Size> m_canvas; ///< that the mask was selected on
    std::pair<QString, int> m_frame;   ///< that is shown, as in Stop
    int m_pastTheEdge = 0;
    /// Oldest first. After a save, an undo or a visit to another frame, the pixels float again as they did.
    std::deque<Stop> m_trail;
};

} // namespace wolf
