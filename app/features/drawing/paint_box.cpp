#include "app/features/drawing/paint_box.h"

#include "app/features/drawing/drawing_document.h"
#include "app/workspace/view_state.h"
#include "core/edit/inks.h"

#include <algorithm>

namespace wolf {

PaintBox::PaintBox(ViewState& view, const DrawingDocument& document) : m_view(view), m_document(document) {
    connect(&document, &DrawingDocument::changed, this, &PaintBox::followDocument);
    connect(&view, &ViewState::selectedSlotChanged, this, &PaintBox::followSelectedSlot);
    connect(&view, &ViewState::selectedSlotsChanged, this, &PaintBox::followSelectedSlot);
    connect(&view, &ViewState::inspectedPaletteChanged, this, [this] { m_chosen.clear(); });
    connect(&view, &ViewState::paintChanged, this, &PaintBox::changed);
}

Paint PaintBox::paint(Well well) const {
    return well == Well::Foreground ? m_view.paint() : m_background;
}

bool PaintBox::inspectsOurPalette() const {
    return m_view.inspectedPalette() == m_document.colouring().palette().name;
}

std::optional<Paint> PaintBox::choiceInSlot(int slot) const {
    if (m_document.colouring().named() || slot <= 0) {
        const auto found = std::ranges::find(m_choices, slot, &Paint::slot);
        return found == m_choices.end() ? std::nullopt : std::optional(*found);
    }
    const auto& converted = m_view.currentBuilt().converted;
    if (!converted || !converted->colours.has(slot))
        return std::nullopt;
    // The art's own 8-bit colour, so that painting with the slot adds no near copy of it.
    const Rgb565 device = converted->colours[slot];
    const auto found = std::ranges::find_if(m_choices, [&](Paint choice) {
        return choice.colour.visible() && converted->colours.pack(choice.colour.rgb()) == device;
    });
    return found == m_choices.end() ? Paint{slot, opaque(expand(device))} : *found;
}

void PaintBox::followDocument() {
    m_choices = m_document.editable() ? m_document.colouring().choices(m_document.colours()) : std::vector<Paint>{};
    if (m_document.colouring().named()) {
        const Paint kept = choiceInSlot(m_view.paint().slot).value_or(m_choices[m_choices.size() > 1 ? 1 : 0]);
        m_background = choiceInSlot(m_background.slot).value_or(Paint{});
        m_view.setPaint(inspectsOurPalette() ? choiceInSlot(m_view.selectedSlot()).value_or(kept) : kept);
    }
    if (m_document.colouring().named() && inspectsOurPalette() && m_view.selectedSlots().size() > 1)
        followSelectedSlot(); // They may have been selected with another tool in hand.
    else
        emit changed();
}

void PaintBox::followSelectedSlot() {
    if (!inspectsOurPalette())
        return;
    m_chosen.clear();
    for (const int slot : m_view.selectedSlots()) {
        if (const std::optional<Paint> paint = choiceInSlot(slot))
            m_chosen.push_back(*paint);
    }
    m_view.setPaint(m_chosen.empty() ? m_view.paint() : m_chosen.back());
    emit changed();
}

std::vector<Paint> PaintBox::chosen() const {
    const auto isForeground = [this](Paint paint) { return m_document.colouring().same(paint, m_view.paint()); };
    return std::ranges::any_of(m_chosen, isForeground) ? m_chosen : std::vector{m_view.paint()};
}

void PaintBox::choose(std::vector<Paint> paints) {
    if (!paints.empty())
        setPaint(Well::Foreground, paints.back());
    if (m_document.colouring().named() && inspectsOurPalette()) {
        QList<int> numbers;
        std::ranges::transform(paints, std::back_inserter(numbers), &Paint::slot);
        m_view.selectSlots(numbers);
    }
    m_chosen = std::move(paints);
    emit changed();
}

std::vector<Paint> PaintBox::ramp() const {
    const std::vector<Paint> several = byLightness(m_document.colouring(), chosen());
    return several.size() > 1 ? several : rampAround(m_document.colouring(), m_view.paint(), m_choices);
}

void PaintBox::setPaint(Well well, Paint paint) {
    if (well == Well::Background) {
        m_background = paint;
    } else {
        if (inspectsOurPalette())
            m_view.selectSlot(m_document.colouring().named() ? paint.slot : -1);
        m_view.setPaint(paint);
    }
    emit changed();
}

void PaintBox::swapPaints() {
    setPaint(Well::Foreground, std::exchange(m_background, m_view.paint()));
}

void PaintBox::step(int by) {
    if (m_choices.empty())
        return;
    const auto found = std::ranges::find_if(
        m_choices, [this](Paint choice) { return m_document.colouring().same(choice, m_view.paint()); });
    const auto count = std::ssize(m_choices);
    setPaint(Well::Foreground, m_choices[(found - m_choices.begin() + by % count + count) % count]);
}

void PaintBox::setOptions(DrawOptions options) {
    options.brushSize = std::clamp(options.brushSize, 1, DrawOptions::maxBrushSize);
    if (std::exchange(m_options, options) != options)
        emit changed();
}

} // namespace wolf
