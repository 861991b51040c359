// Text in an exported font, for WolfEngine as it is. Include this header where you use it.
#pragma once

#include "WolfEngine/WolfEngine.hpp"
#include "wa_text.h"

#include <cstdarg>
#include <cstdio>

namespace wa {

/// An element for UI().setElements. It takes no draw command, and is clipped on all sides.
///
/// Its position counts from the screen's top left corner, or from its panel's. It is drawn over the sprites and over
/// the elements before it in the list. The engine draws its own labels, shapes and panel backgrounds later, over it.
class Text : public BaseUIElement {
public:
    /// The colour, the width to wrap to, the alignment and the palette.
    wa_text_style style{};

    Text(const wa_font* font, int16_t left, int16_t top, const char* utf8 = "", uint16_t colour = 0xFFFF)
        : m_font(font), m_text(utf8) {
        x = left;
        y = top;
        anchor = UIAnchor::TopLeft;
        style.colour = colour;
        m_manager = nullptr; // The engine leaves it unset until setElements, and hide() reads it.
    }

    /// The text is not copied, so it may have any length, and must last as long as it is shown.
    void setText(const char* utf8) { m_text = utf8 ? utf8 : ""; }

    /// As printf, into a buffer of the element's own. What does not fit in 63 bytes is cut off.
    [[gnu::format(printf, 2, 3)]] void print(const char* format, ...) {
        va_list arguments;
        va_start(arguments, format);
        std::vsnprintf(m_printed, sizeof m_printed, format, arguments);
        va_end(arguments);
        m_text = nullptr;
    }

    const char* getText() const { return m_text ? m_text : m_printed; }
    void setFont(const wa_font* font) { m_font = font; }
    wa_text_size size() const { return wa_measure_text(m_font, getText(), &style); }

    void draw(UIManager&, int16_t offsetX, int16_t offsetY) override {
        // With two cores, UI().getFramebuffer() is the wrong buffer in every other frame.
        const wa_canvas frame = {RenderSys().getCanvas(),      0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                                 GetDriver()->requiresByteSwap};
        if (m_visible)
            wa_draw_paragraph(&frame, m_font, x + offsetX, y + offsetY, getText(), &style);
    }

private:
    // The position always counts from the top left; `style` aligns the text.
    using BaseUIElement::anchor;

    const wa_font* m_font;
    const char* m_text; ///< null while m_printed is shown
    char m_printed[64] = {};
};

} // namespace wa
