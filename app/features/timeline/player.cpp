#include "app/features/timeline/player.h"

#include "app/workspace/workspace.h"

namespace wolf {
namespace {

/// A looping fade rests on its last step, which would otherwise be gone before it is seen.
constexpr int ticksAfterFade = 12;

std::optional<EffectColours> playingEffectOf(const ViewState& view) {
    std::optional<EffectColours> effect = view.currentEffect();
    return effect && effect->ticksPerStep > 0 ? effect : std::nullopt;
}

const Clip* currentClipOf(const ViewState& view) {
    const auto& converted = view.currentBuilt().converted;
    return converted && view.currentClip() < std::ssize(converted->clips) ? &converted->clips[view.currentClip()]
                                                                          : nullptr;
}

} // namespace

Player::Player(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_clock(workspace.document()) {
    connect(&m_clock, &TickClock::passed, this, &Player::advance);
    const ViewState* view = &workspace.view();
    connect(view, &ViewState::currentAssetChanged, this, [this] {
        setPlaying(false);
        startClip();
    });
    connect(view, &ViewState::currentClipChanged, this, &Player::startClip);
    connect(view, &ViewState::currentClipChanged, this, &Player::takeClip);
    connect(view, &ViewState::currentBuiltChanged, this, &Player::findFollowedClip);
    connect(view, &ViewState::frameHeld, this, [this] { setPlaying(false); });
    connect(view, &ViewState::currentFrameChanged, this, &Player::stateChanged);
    connect(&view->effect(), &ShownEffect::changed, this, &Player::startEffect);
    connect(&view->effect(), &ShownEffect::coloursChanged, this, &Player::takeEffect);
}

void Player::takeEffect() {
    if (playingEffectOf(m_workspace.view()) != m_effect)
        takeClip();
    else if (stepsThroughEffect())
        emit stateChanged();
}

// The first step of a fade or a cycle shows nothing of it, so it plays by itself.
void Player::startEffect() {
    takeEffect();
    if (m_effect)
        setPlaying(true);
}

void Player::startClip() {
    const Clip* shown = currentClipOf(m_workspace.view());
    m_followed = shown ? shown->tag : QString();
    m_wantsAllFrames = false;
    m_loop.reset();
    m_visit = m_ticksHeld = 0;
}

bool Player::showsAllFrames() const {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    return m_wantsAllFrames && currentClipOf(m_workspace.view()) && built.artwork && !built.artwork->tags.empty();
}

void Player::showAllFrames() {
    startClip();
    m_wantsAllFrames = true;
    takeClip();
}

void Player::showClip(int number) {
    m_workspace.view().setCurrentClip(number);
    startClip();
    takeClip();
    if (currentHold() < 0 && !holds().empty())
        showHold(0);
}

void Player::followClip(const QString& name) {
    showClip(m_workspace.view().currentClip());
    m_followed = name;
    findFollowedClip();
}

void Player::findFollowedClip() {
    const Clip* shown = currentClipOf(m_workspace.view());
    if (shown && shown->tag != m_followed && !showsAllFrames()) {
        const std::vector<Clip>& clips = m_workspace.view().currentBuilt().converted->clips;
        if (const auto found = std::ranges::find(clips, m_followed, &Clip::tag); found != clips.end())
            m_workspace.view().setCurrentClip(static_cast<int>(found - clips.begin()));
    }
    takeClip();
}

TimedClip Player::currentTimedClip() const {
    const ViewState& view = m_workspace.view();
    const BuiltAsset& built = view.currentBuilt();
    const Device& device = m_workspace.project().device;
    if (showsAllFrames())
        return timedClipOfAll(*built.converted, device);
    if (built.artwork && currentClipOf(view))
        return timedClipOf(*built.artwork, *built.converted, view.currentClip(), device);
    TimedClip timed;
    if (built.artwork && built.artwork->frames.size() > 1) {
        for (int frame = 0; frame < std::ssize(built.artwork->frames); ++frame)
            timed.holds.push_back({.frame = frame, .firstStep = frame});
    }
    return timed;
}

// A file that is half saved has no clip for a moment, so playing outlasts that.
void Player::takeClip() {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    const bool looped = clip().looping;
    m_timed = currentTimedClip();
    if (hasClip() && looped != clip().looping)
        m_loop.reset();
    const bool hadEffect = std::exchange(m_effect, playingEffectOf(m_workspace.view())).has_value();
    if (built.converted && (!canPlay() || hadEffect != m_effect.has_value()))
        setPlaying(m_effect.has_value());
    emit holdsChanged();
    emit stateChanged();
}

int Player::currentHold() const {
    const int frame = m_workspace.view().currentFrame();
    if (m_visit < std::ssize(holds()) && holds()[m_visit].frame == frame)
        return m_visit;
    const auto hold = std::ranges::find(holds(), frame, &Hold::frame);
    return hold == holds().end() ? -1 : static_cast<int>(hold - holds().begin());
}

void Player::setPlaying(bool playing) {
    m_playing = playing && canPlay();
    m_clock.stop();
    if (m_playing) {
        const bool isOver = !loops() && position() == positionCount() - 1;
        if (hasClip())
            showHold(isOver ? 0 : std::max(0, currentHold()));
        if (isOver)
            m_workspace.view().effect().setTick(0);
        m_clock.start();
    }
    emit stateChanged();
}

void Player::setLoops(bool loops) {
    m_loop = loops;
    emit stateChanged();
}

int Player::positionCount() const {
    return static_cast<int>(m_effect && holds().empty() ? m_effect->steps.size() : holds().size());
}

int Player::position() const {
    if (!m_effect || !holds().empty())
        return currentHold();
    return static_cast<int>(&m_effect->atTick(m_workspace.view().effect().tick()) - m_effect->steps.data());
}

void Player::goTo(int position) {
    setPlaying(false);
    if (position < 0 || position >= positionCount())
        return;
    if (m_effect && holds().empty())
        m_workspace.view().effect().setTick(std::int64_t{position} * m_effect->ticksPerStep);
    else
        showHold(position);
}

void Player::goToFrame(int frame) {
    setPlaying(false);
    ViewState& view = m_workspace.view();
    if (const Clip* showing = view.clipShowing(frame); showing && (showing != currentClipOf(view) || showsAllFrames()))
        showClip(static_cast<int>(showing - view.currentBuilt().converted->clips.data()));
    else if (!showing && showsNamedClip())
        showAllFrames();
    view.setCurrentFrame(frame);
}

std::vector<Cue> Player::frameCues() const {
    const BuiltAsset& built = m_workspace.view().currentBuilt();
    if (!built.artwork || !built.converted || cues().empty())
        return {};
    std::vector<Cue> all = cuesOfAll(built.converted->frameMs);
    const auto take = [&all](const std::vector<Cue>& played) {
        for (auto cue = played.rbegin(); cue != played.rend(); ++cue) {
            if (cue->frame < std::ssize(all))
                all[cue->frame] = *cue;
        }
    };
    for (auto tag = built.artwork->tags.rbegin(); tag != built.artwork->tags.rend(); ++tag) {
        std::vector<Cue> own;
        for (std::size_t step = 0; step < tag->frameMs.size(); ++step)
            own.push_back({tag->frames[step], tag->frameMs[step]});
        take(own);
    }
    if (!showsAllFrames())
        take(cues());
    return all;
}

void Player::step(int by) {
    if (const int count = positionCount(); count > 0)
        goTo(position() < 0 ? 0 : (position() + by % count + count) % count);
}

void Player::advance(std::int64_t ticks) {
    if (!canPlay())
        return;
    const bool clipGoesOn = advanceClip(ticks);
    if (!advanceEffect(ticks) && !clipGoesOn)
        setPlaying(false);
}

bool Player::advanceEffect(std::int64_t ticks) {
    if (!m_effect)
        return false;
    ShownEffect& shown = m_workspace.view().effect();
    const std::int64_t tick = shown.tick() + ticks;
    const std::int64_t length = std::ssize(m_effect->steps) * m_effect->ticksPerStep;
    const bool goesOn = m_effect->cycles || loops() || tick < length;
    shown.setTick(loops() && !m_effect->cycles ? tick % (length + ticksAfterFade) : tick);
    return goesOn;
}

bool Player::advanceClip(std::int64_t ticks) {
    if (!hasClip())
        return false;
    const int from = std::max(0, currentHold());
    const Playhead head =
        advanced({holds()[from].firstStep, from == m_visit ? m_ticksHeld : 0}, clip(), ticks, loops());
    const int hold = holdAt(holds(), head.step);
    showHold(hold, (head.step - holds()[hold].firstStep) * clip().ticksPerStep + head.tick);
    return !head.finished;
}

void Player::showHold(int hold, int ticksHeld) {
    const bool isAnother = std::exchange(m_visit, hold) != hold;
    m_ticksHeld = ticksHeld;
    m_workspace.view().setCurrentFrame(holds()[hold].frame);
    if (isAnother)
        emit stateChanged();
}

} // namespace wolf
