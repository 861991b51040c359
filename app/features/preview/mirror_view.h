#pragma once

#include "app/widgets/pixel_view.h"
#include "core/model/converted.h"

class QLabel;

namespace wolf {

class Canvas;
class Shell;
class Workspace;

/// A frame of the current sprite as `_MIRRORED` has it. It and its caption are hidden for a sprite with no mirror.
class MirrorView : public PixelView {
public:
    /// Adds the command "sprite.mirror" too.
    explicit MirrorView(Shell& shell);

    /// Says what the mirror takes of the flash.
    QLabel* caption() const { return m_caption; }

    void showFrame(int frame);

private:
    void takeAsset();

    Workspace& m_workspace;
    QLabel* m_caption;
    QAction* m_switch;
    const Canvas& m_canvas;
    int m_frame = 0;
    std::optional<ConvertedAsset> m_mirrored;
};

} // namespace wolf
