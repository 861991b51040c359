#pragma once

#include "core/changes/check/intent.h"
#include "core/changes/edit.h"
#include "core/convert/clips.h"
#include "core/project/project.h"

#include <QObject>

#include <functional>

class QMenu;

namespace wolf {

class FrameStrip;
class Player;
class Shell;

/// The edits of the clip that the player has, and of the cards that are chosen in the row that was used last.
class ClipEditor : public QObject {
public:
    ClipEditor(Shell& shell, Player& player, FrameStrip& frames, FrameStrip& steps);

    void addCommands();
    bool hasPicks() const;

    /// Of the chosen frames, if they agree.
    std::optional<int> duration() const;
    void setDuration(int milliseconds);
    void setStyle(PlayStyle style);

private:
    Intent meansSprite(Aspects aspects) const;
    Intent meansShownClip(Aspects aspects) const;
    Intent meansClipOrAll(const std::optional<QString>& clip, Aspects aspects) const;
    bool edit(const QString& label, const Intent& intent,
              const std::function<Edit(const Project&, const Asset&)>& change);
    bool setCues(const QString& label, Aspects aspects, const std::vector<Cue>& cues);
    std::vector<Cue> chosenCues() const;
    std::vector<Cue> cuesForNewClip() const;
    void use(FrameStrip& strip);
    void sharePicks();
    void takePicks();
    /// Whether the chosen cards are steps of a clip, and not frames of the file.
    bool isInClip() const;
    /// One for each card of that row.
    std::vector<Cue> listedCues() const;

    void makeClip(const std::vector<Cue>& cues, const QString& reason = {});
    void rename();
    void remove();
    void listClips(QMenu& menu);
    void removeChosen();
    void deleteChosen();
    void shiftChosen(int by);
    void moveChosen(int before);
    bool moveInFile(const std::vector<int>& order);

    Shell& m_shell;
    Player& m_player;
    FrameStrip& m_frames;
    FrameStrip& m_steps;
    FrameStrip* m_strip; ///< the one of those that was used last
    bool m_sharing = false;
};

} // namespace wolf
