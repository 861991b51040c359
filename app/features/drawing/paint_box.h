#pragma once

#include "core/edit/colouring.h"

#include <QObject>

namespace wolf {

class DrawingDocument;
class ViewState;

/// The left mouse button paints with the foreground, and the right one with the background.
enum class Well { Foreground, Background };

struct DrawOptions {
    static constexpr int maxBrushSize = 32;

    int brushSize = 1;
    bool pixelPerfect = false;
    bool filled = false;
    bool contiguous = true;
    bool shading = false;
    bool dither = false;
    int ditherPercent = 50;
    bool mirrorLeftRight = false;
    bool mirrorTopBottom = false;
    bool tiled = false;
    bool onionSkin = false;

    bool operator==(const DrawOptions&) const = default;
};

/// The two paints and the tools' options. The foreground is ViewState::paint(), and follows the selected slot.
class PaintBox : public QObject {
    Q_OBJECT

public:
    PaintBox(ViewState& view, const DrawingDocument& document);

    Paint paint(Well well) const;
    void setPaint(Well well, Paint paint);
    void swapPaints();
    /// Colouring::choices() of the current sprite.
    const std::vector<Paint>& choices() const { return m_choices; }
    /// Makes the foreground a later or an earlier choice, going round at the ends.
    void step(int by);

    /// The foreground, after any paints that were selected with it.
    std::vector<Paint> chosen() const;
    /// The last becomes the foreground.
    void choose(std::vector<Paint> paints);
    /// What the shading ink steps along, from dark to light: several chosen paints, or else the foreground's hue.
    std::vector<Paint> ramp() const;

    const DrawOptions& options() const { return m_options; }
    void setOptions(DrawOptions options);

signals:
    void changed();

private:
    bool inspectsOurPalette() const;
    std::optional<Paint> choiceInSlot(int slot) const;
    void followDocument();
    void followSelectedSlot();

    ViewState& m_view;
    const DrawingDocument& m_document;
    Paint m_background;
    std::vector<Paint> m_choices;
    std::vector<Paint> m_chosen; ///< not slots, which an auto palette numbers anew after a stroke
    DrawOptions m_options;
};

} // namespace wolf
