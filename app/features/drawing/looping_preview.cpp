#include "app/features/drawing/looping_preview.h"

#include "app/features/drawing/studio.h"
#include "app/widgets/images.h"
#include "app/widgets/pixel_view.h"
#include "app/workspace/tick_clock.h"
#include "core/model/playhead.h"

#include <algorithm>

namespace wolf {
namespace {

constexpr int previewHeight = usualSpriteSide + 10;
constexpr int tallestPreview = 160;

class LoopingPreview : public PixelView {
public:
    explicit LoopingPreview(Studio& studio) : m_studio(studio), m_clock(studio.shell.workspace().document()) {
        setObjectName("draw.preview");
        setAccessibleName("In-game preview");
        setToolTip("What the device will draw. Enter pauses it on the canvas's frame.");
        setFocusPolicy(Qt::NoFocus);
        connect(&m_clock, &TickClock::passed, this, [this](std::int64_t ticks) {
            m_ticks += ticks;
            showNow();
        });
        const ViewState* view = &studio.shell.workspace().view();
        for (const auto signal :
             {&ViewState::currentBuiltChanged, &ViewState::currentClipChanged, &ViewState::currentFrameChanged})
            connect(view, signal, this, &LoopingPreview::showNow);
        studio.follow(this, [this] { showNow(); });
    }

private:
    void showNow() {
        const ViewState& view = m_studio.shell.workspace().view();
        const auto converted = m_studio.document.id().isEmpty() ? nullptr : view.currentBuilt().converted;
        const Clip* clip =
            converted && m_studio.paintBox.options().loopsPreview ? clipShowing(view, view.currentFrame()) : nullptr;
        const bool plays = clip && !clip->timedSteps.empty();
        if (plays != m_clock.isRunning())
            plays ? m_clock.start() : m_clock.stop();
        const int frame = plays ? clip->timedSteps[advanced({}, *clip, m_ticks, true).step] : view.currentFrame();
        const std::pair wanted(converted, frame);
        if (std::exchange(m_shown, wanted) == wanted)
            return;
        setImage(converted ? imageOf(devicePicture(*converted, frame)) : QImage());
        setFixedHeight(std::clamp(image().height(), previewHeight, tallestPreview));
    }

    Studio& m_studio;
    TickClock m_clock;
    std::int64_t m_ticks = 0;
    std::pair<std::shared_ptr<const ConvertedAsset>, int> m_shown{nullptr, -1};
};

} // namespace

const Clip* clipShowing(const ViewState& view, int frame) {
    const auto& converted = view.currentBuilt().converted;
    if (!converted)
        return nullptr;
    const std::vector<Clip>& clips = converted->clips;
    const auto showsIt = [frame](const Clip& clip) { return std::ranges::count(clip.steps, frame) > 0; };
    if (view.currentClip() < std::ssize(clips) && showsIt(clips[view.currentClip()]))
        return &clips[view.currentClip()];
    const auto first = std::ranges::find_if(clips, showsIt);
    return first == clips.end() ? nullptr : &*first;
}

QWidget* makeLoopingPreview(Studio& studio) {
    return new LoopingPreview(studio);
}

} // namespace wolf
