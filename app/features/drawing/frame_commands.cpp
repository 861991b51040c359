// The commands that add, remove and move frames. Each acts on all that are picked in the timeline.
#include "app/features/drawing/command_builder.h"

#include "app/workspace/workspace.h"

#include <QMenu>
#include <QToolBar>

namespace wolf {
namespace {

/// Commits the strip, and picks these of its frames.
void editFrames(Studio& studio, const QString& label, const Strip& strip, const std::set<int>& picked) {
    ViewState& view = studio.shell.workspace().view();
    const Asset& asset = *view.currentAsset();
    const bool wasStill =
        studio.document.strip().count() == 1 && !asset.settings().declared.frames && !asset.kind().hasCells;
    if (!studio.document.commit(label, strip))
        return;
    view.setCurrentFrame(std::min(*picked.begin(), strip.count() - 1));
    view.pickFrames(picked);
    if (wasStill)
        studio.shell.showStatus("This sprite is now exported as an animation, so game code that uses it must change.");
}

/// A new tile comes last, since the game knows the others by their numbers.
void addFrame(Studio& studio) {
    const bool isTile = studio.shell.workspace().view().currentAsset()->kind().hasCells;
    const int after = isTile ? studio.document.strip().count() - 1 : studio.document.chosenFrames().back();
    editFrames(studio, isTile ? "Add tile" : "Add frame", addEmptyFrame(studio.document.strip(), after), {after + 1});
}

/// Each copy follows its original.
void duplicateFrames(Studio& studio) {
    Strip strip = studio.document.strip();
    std::set<int> copies;
    for (const int frame : studio.document.chosenFrames()) {
        const int now = frame + static_cast<int>(copies.size());
        strip = duplicateFrame(std::move(strip), now);
        copies.insert(now + 1);
    }
    editFrames(studio, copies.size() > 1 ? "Duplicate frames" : "Duplicate frame", strip, copies);
}

void deleteFrames(Studio& studio) {
    const std::vector<int> chosen = studio.document.chosenFrames();
    Strip strip = studio.document.strip();
    if (std::ssize(chosen) == strip.count())
        return studio.shell.showStatus("A sprite needs a frame. Sprite > Delete removes all of it.");
    for (auto frame = chosen.rbegin(); frame != chosen.rend(); ++frame)
        strip = deleteFrame(std::move(strip), *frame);
    editFrames(studio, chosen.size() > 1 ? "Delete frames" : "Delete frame", strip, {chosen.front()});
}

bool hasSeveralFrames(const Studio& studio) {
    const auto& artwork = studio.shell.workspace().view().currentBuilt().artwork;
    return studio.document.editable() ? studio.document.strip().count() > 1 : artwork && artwork->frames.size() > 1;
}

template <int step>
void shiftFrames(Studio& studio) {
    // The timeline's command is enabled while all that is chosen belongs to the shown clip.
    studio.shell.updateCommands();
    QAction* inClip =
        studio.shell.command(step < 0 ? CommandId("animation.earlierInClip") : CommandId("animation.laterInClip"));
    if (inClip->isEnabled())
        return inClip->trigger();
    std::vector<int> chosen = studio.document.chosenFrames();
    Strip strip = studio.document.strip();
    if (chosen.front() + step < 0 || chosen.back() + step >= strip.count())
        return;
    if (step > 0)
        std::ranges::reverse(chosen);
    std::set<int> moved;
    for (const int frame : chosen) {
        strip = moveFrame(std::move(strip), frame, frame + step);
        moved.insert(frame + step);
    }
    editFrames(studio, moved.size() > 1 ? "Move frames" : "Move frame", strip, moved);
}

} // namespace

void CommandBuilder::addFrameCommands() {
    QMenu* menu = section(Menu::Animation);
    addCommand(menu, {"draw.addFrame", "&Add Empty Frame or Tile", "Alt+B", "frame-add"}, addFrame);
    // A still has no timeline, where the others have their buttons.
    m_options.addAction(
        addCommand(menu, {"draw.duplicateFrame", "D&uplicate Frames", "Alt+N", "frame-duplicate"}, duplicateFrames));
    addCommand(menu, {"draw.deleteFrame", "&Delete Frames", "Alt+C", "frame-delete"}, deleteFrames, hasSeveralFrames);
    addCommand(menu, {"draw.frameEarlier", "Move Frames &Earlier", "Alt+,", "frame-earlier"}, shiftFrames<-1>,
               hasSeveralFrames);
    addCommand(menu, {"draw.frameLater", "Move Frames La&ter", "Alt+.", "frame-later"}, shiftFrames<1>,
               hasSeveralFrames);
}

} // namespace wolf
