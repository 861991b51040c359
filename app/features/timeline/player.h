#pragma once

#include "app/workspace/tick_clock.h"
#include "core/convert/timed_clip.h"

namespace wolf {

class Workspace;

/// Plays the current clip and the shown fade or cycle at the engine's tick, by setting the view's frame and tick.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Workspace& workspace, QObject* parent);

    /// What there is to step through. Cells, and frames that were not converted, are held for 0 ticks.
    const std::vector<Hold>& holds() const { return m_timed.holds; }
    /// What is asked for each of holds(); none unless they are those of an exported animation.
    const std::vector<Cue>& cues() const { return m_timed.cues; }
    /// The one that shows ViewState::currentFrame(); -1 when the clip lacks that frame.
    int currentHold() const;
    /// The file's frames, each for as long as the shown clip, or else its first, has it. None unless they are an
    /// exported animation's.
    std::vector<Cue> frameCues() const;
    bool canPlay() const { return hasClip() || m_effect; }
    /// The shown effect, if it is a fade or a cycle.
    const std::optional<EffectColours>& effect() const { return m_effect; }
    /// A still picture has the steps of that effect in place of holds.
    bool stepsThroughEffect() const { return holds().empty() && m_effect; }
    int positionCount() const;
    int position() const;

    /// The clip of holds(). It has no `tag` for an animation that is exported whole, and while showsAllFrames().
    const Clip& clip() const { return m_timed.clip; }
    /// Whether holds() are the frames of an animation with named clips, and not those of one clip.
    bool showsAllFrames() const;
    /// Whether they are the steps of a named clip.
    bool showsNamedClip() const { return !cues().empty() && !clip().tag.isEmpty(); }
    void showAllFrames();
    void showClip(int number);
    /// Shows the clip of this name, as soon as it is built.
    void followClip(const QString& name);

    bool isPlaying() const { return m_playing; }
    void setPlaying(bool playing);
    /// Follows the clip, until it is set.
    bool loops() const { return m_loop.value_or(clip().looping || !hasClip()); }
    void setLoops(bool loops);

    /// Both pause. Stepping wraps around.
    void goTo(int position);
    void step(int by);
    /// Pauses on any frame of the file. One that the clip lacks brings a clip that has it, or else all frames.
    void goToFrame(int frame);

signals:
    void holdsChanged();
    /// The position, or whether it plays or loops.
    void stateChanged();

private:
    bool hasClip() const { return !clip().timedSteps.empty(); }
    void startClip();
    void findFollowedClip();
    TimedClip currentTimedClip() const;
    void takeClip();
    void takeEffect();
    void startEffect();
    bool advanceClip(std::int64_t ticks);
    bool advanceEffect(std::int64_t ticks);
    void advance(std::int64_t ticks);
    void showHold(int hold, int ticksHeld = 0);

    Workspace& m_workspace;
    TimedClip m_timed;
    bool m_wantsAllFrames = false;
    QString m_followed; ///< the clip's name, since its place changes when others come and go
    std::optional<EffectColours> m_effect;
    int m_visit = 0; ///< which hold is meant, of several with the current frame
    int m_ticksHeld = 0;
    bool m_playing = false;
    std::optional<bool> m_loop;
    TickClock m_clock;
};

} // namespace wolf
