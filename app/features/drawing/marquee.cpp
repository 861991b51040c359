#include "app/features/drawing/marquee.h"

#include "app/features/drawing/clipboard.h"
#include "app/features/drawing/drawing_document.h"

#include <QHash>

#include <algorithm>

namespace wolf {

Marquee::Marquee(DrawingDocument& document) : m_document(document) {
    connect(&document, &DrawingDocument::frameReplaced, this, &Marquee::followFrame);
}

void Marquee::followFrame() {
    const bool editable = m_document.editable();
    const std::pair frame(m_document.id(), editable ? m_document.frameNumber() : -1);
    if (std::exchange(m_frame, frame) != frame && m_pastTheEdge > 0)
        emit overhung(m_pastTheEdge);
    setFloating({});
    const std::pair canvas(m_document.id(), editable ? m_document.frame().size : Size{});
    if (std::exchange(m_canvas, canvas) != canvas) {
        m_mask = {};
        std::erase_if(m_trail, [](const Stop& stop) { return stop.pastTheEdge == 0; });
    }
    if (editable && !m_trail.empty()) {
        if (const auto stop = std::ranges::find(m_trail, frameDigest(), &Stop::digest); stop != m_trail.end()) {
            m_mask = stop->mask;
            setFloating(stop->floating);
        }
    }
    // Painting is confined to the selection, so one that is off the canvas must not outlive its pixels.
    if (any() && !m_floating && paintable().empty())
        m_mask = {};
}

void Marquee::setFloating(std::optional<Floating> floating) {
    m_floating = std::move(floating);
    m_pastTheEdge = m_floating ? m_floating->pastTheEdge() : 0;
}

void Marquee::remember() {
    const std::size_t digest = frameDigest();
    std::erase_if(m_trail, [digest](const Stop& stop) { return stop.digest == digest; });
    m_trail.push_back({m_frame, digest, m_mask, m_floating, m_pastTheEdge});
    // Each stop holds a few copies of its frame.
    constexpr std::size_t mostPixels = 4 * maxDrawingPixels;
    while (m_trail.size() * m_document.frame().size.area() > mostPixels)
        m_trail.pop_front();
}

std::size_t Marquee::frameDigest() const {
    const Picture& frame = m_document.frame();
    return qHashMulti(0, m_document.id(), m_document.frameNumber(), frame.size.width,
                      qHashBits(frame.pixels.data(), frame.pixels.size() * sizeof(Rgba)),
                      qHashBits(frame.indices.data(), frame.indices.size()));
}

Mask Marquee::paintable() const {
    const Rect whole = boundsOf(m_canvas.second);
    return any() ? combined({}, m_mask, Combine::Replace, whole) : Mask(whole);
}

void Marquee::select(Mask mask) {
    m_mask = std::move(mask);
    setFloating({});
    // What lies past the edge of other frames is kept nowhere else.
    std::erase_if(m_trail, [this](const Stop& stop) { return stop.frame == m_frame || stop.pastTheEdge == 0; });
    emit changed();
}

Floating Marquee::lifted(Point shift, bool copy) const {
    Floating floating = m_floating ? *m_floating : liftedFrom(m_document.frame(), paintable());
    if (copy)
        floating.under = m_document.frame();
    floating.area.x += shift.x;
    floating.area.y += shift.y;
    return floating;
}

void Marquee::put(const QString& label, Floating floating) {
    Mask mask = any() ? floating.mask() : Mask();
    putAndSelect(label, std::move(floating), std::move(mask));
}

void Marquee::putAndSelect(const QString& label, Floating floating, Mask mask) {
    remember();
    if (!m_document.commitFrame(label, floating.composed()))
        return;
    m_mask = std::move(mask);
    setFloating(std::move(floating));
    remember();
    if (m_pastTheEdge > 0)
        emit overhung(m_pastTheEdge);
    emit changed();
}

void Marquee::clear(const QString& label) {
    if (m_document.commitFrame(label, lifted().under))
        select({});
}

void Marquee::flip(Flip flip) {
    if (const std::vector<int> chosen = m_document.chosenFrames(); chosen.size() > 1) {
        Strip strip = m_document.strip();
        for (const int frame : chosen) {
            Picture& picture = strip.frames[frame];
            picture = any() ? flipped(liftedFrom(picture, paintable()), flip).composed() : flipped(picture, flip);
        }
        m_document.commit("Flip", strip);
    } else if (any()) {
        put("Flip", flipped(lifted(), flip));
    } else {
        m_document.commitFrame("Flip", flipped(m_document.frame(), flip));
    }
}

void Marquee::rotate(Turn turn) {
    if (any())
        put("Rotate", rotated(lifted(), turn));
    else
        m_document.commit("Rotate", rotateCanvas(m_document.strip(), turn));
}

void Marquee::copy() const {
    const Floating floating = lifted();
    copyToClipboard({floating.pixels(), {floating.area.x, floating.area.y}, floating.shape()}, m_document.id());
}

void Marquee::paste(const Clipping& clipping) {
    const Size canvas = m_document.frame().size;
    const Size size = clipping.picture.size;
    const Point wanted = any() ? Point{m_mask.bounds().x, m_mask.bounds().y} : clipping.corner;
    const Floating floating{m_document.frame(),
                            m_document.colouring().adopted(clipping.picture),
                            clipping.stencil,
                            {std::clamp(wanted.x, 0, std::max(0, canvas.width - size.width)),
                             std::clamp(wanted.y, 0, std::max(0, canvas.height - size.height)), size.width,
                             size.height}};
    putAndSelect("Paste", floating, floating.mask());
}

} // namespace wolf
