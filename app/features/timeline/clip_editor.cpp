#include "app/features/timeline/clip_editor.h"

#include "app/features/timeline/clip_dialog.h"
#include "app/features/timeline/frame_strip.h"
#include "app/features/timeline/player.h"
#include "app/shell/shell.h"
#include "app/widgets/form_dialog.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"
#include "core/changes/animation/clip_edits.h"
#include "core/changes/drawing/drawing_edits.h"
#include "core/changes/drawing/drawing_intent.h"
#include "core/changes/follow/edited_files.h"
#include "core/changes/layers/layered_file.h"

#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>
#include <numeric>

namespace wolf {
namespace {

/// The places from 0 to `count`, with `moved` gathered before the place `before`.
std::vector<int> orderAfterMove(std::size_t count, const std::set<int>& moved, int before) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int place) { return moved.contains(place) ? 1 : place < before ? 0 : 2; });
    return order;
}

/// Frames last this long in every clip that shows them, also in one with times of its own.
FileChanges withDuration(const Project& project, const Asset& asset, const BuiltAsset& built,
                         const std::set<int>& frames, int milliseconds) {
    FileChanges changes;
    const auto then = [&](const std::function<FileChanges(const Project&, const Asset&)>& change) {
        const std::optional<Project> edited =
            changes.empty() ? std::nullopt : std::optional(editedProject(project, changes));
        for (auto& [path, bytes] : edited ? change(*edited, *edited->find(asset.id)) : change(project, asset))
            changes[path] = std::move(bytes);
    };
    std::set<int> timedByClips;
    std::set<int> timedByFile;
    for (std::size_t clip = 0; clip < built.converted->clips.size(); ++clip) {
        TimedClip timed = timedClipOf(*built.artwork, *built.converted, clip, project.device);
        const bool hasOwnTimes = std::ranges::any_of(asset.settings().clips, [&](const ClipSettings& written) {
            return isSameClipName(written.name, timed.clip.tag) && (written.msPerFrame || !written.frameMs.empty());
        });
        bool showsOne = false;
        for (Cue& cue : timed.cues) {
            if (!frames.contains(cue.frame))
                continue;
            cue.milliseconds = milliseconds;
            (hasOwnTimes ? timedByClips : timedByFile).insert(cue.frame);
            showsOne = true;
        }
        if (hasOwnTimes && showsOne)
            then([&](const Project& now, const Asset& sprite) {
                return setClipCues(now, sprite, timed.clip.tag, timed.cues);
            });
    }
    std::vector<int> durations = built.converted->frameMs;
    for (const int frame : frames) {
        if (timedByFile.contains(frame) || !timedByClips.contains(frame))
            durations[frame] = milliseconds;
    }
    if (durations != built.converted->frameMs)
        then([&](const Project& now, const Asset& sprite) { return setFrameDurations(now, sprite, durations); });
    return changes;
}

/// The steps of the shown clip that show these frames of the file. There are none unless it has all of the frames.
std::set<int> stepsShowing(const Player& player, const std::set<int>& frames) {
    if (!player.showsNamedClip())
        return {};
    std::set<int> steps;
    std::set<int> shown;
    for (int step = 0; step < std::ssize(player.cues()); ++step) {
        if (const int frame = player.cues()[step].frame; frames.contains(frame)) {
            steps.insert(step);
            shown.insert(frame);
        }
    }
    if (shown != frames)
        return {};
    // A clip may show one frame several times, and the step that is in sight is meant.
    return frames.size() == 1 && steps.contains(player.currentHold()) ? std::set<int>{player.currentHold()} : steps;
}

bool overridesItsFile(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    return asset.hasFile() && (!hasDrawableFiles(asset) || isLayered(asset)) &&
           (settings.declared.msPerFrame || !settings.frameMs.empty() || settings.declared.style ||
            !settings.clips.empty());
}

} // namespace

ClipEditor::ClipEditor(Shell& shell, Player& player, FrameStrip& frames, FrameStrip& steps)
    : QObject(&player), m_shell(shell), m_player(player), m_frames(frames), m_steps(steps), m_strip(&frames) {
    for (FrameStrip* strip : {&frames, &steps}) {
        connect(strip, &FrameStrip::used, this, [this, strip] { use(*strip); });
        connect(strip, &FrameStrip::chosenChanged, this, &ClipEditor::sharePicks);
        connect(strip, &FrameStrip::moved, this, &ClipEditor::moveChosen);
    }
    connect(&frames, &FrameStrip::removalAsked, this, &ClipEditor::deleteChosen);
    connect(&steps, &FrameStrip::removalAsked, this, &ClipEditor::removeChosen);
    const ViewState* view = &shell.workspace().view();
    connect(view, &ViewState::pickedFramesChanged, this, &ClipEditor::takePicks);
    for (const auto signal : {&ViewState::currentAssetChanged, &ViewState::currentClipChanged})
        connect(view, signal, this, [this] { use(m_frames); });
}

void ClipEditor::use(FrameStrip& strip) {
    FrameStrip* before = std::exchange(m_strip, &strip);
    if (before == &strip)
        return;
    before->choose({});
    m_shell.updateCommands();
}

void ClipEditor::sharePicks() {
    std::set<int> frames;
    for (const int card : m_strip->chosen())
        frames.insert(isInClip() ? m_player.cues()[card].frame : card);
    const QScopedValueRollback sharing(m_sharing, true);
    m_shell.workspace().view().pickFrames(frames);
}

void ClipEditor::takePicks() {
    if (m_sharing)
        return;
    const std::set<int> frames = m_shell.workspace().view().pickedFrames();
    use(m_frames);
    m_frames.choose(frames);
}

bool ClipEditor::hasPicks() const {
    return m_strip->chosen().size() > 1;
}

void ClipEditor::addCommands() {
    const auto add = [this](CommandId id, const QString& text, const QString& icon,
                            const std::function<bool()>& enabled, const std::function<void()>& run) {
        return m_shell.addCommand(Menu::Animation, {id, text, {}, icon, Needs::Asset, enabled}, run);
    };
    const auto isAnimation = [this] { return !m_player.cues().empty(); };
    const auto isNamed = [this] { return m_player.showsNamedClip(); };
    const auto inClip = [this] { return isInClip() || !stepsShowing(m_player, m_frames.chosen()).empty(); };
    const auto hasNamed = [this] { return m_player.showsNamedClip() || m_player.showsAllFrames(); };
    m_shell.menu(Menu::Animation)->addSeparator();
    add("animation.newClip", "Ne&w Clip…", "add", isAnimation, [this] { makeClip(cuesForNewClip()); });
    add("animation.renameClip", "Rena&me Clip…", "rename", isNamed, [this] { rename(); });
    add("animation.deleteClip", "Delete Cl&ip", "trash", isNamed, [this] { remove(); });
    auto* clips = new QMenu(&m_shell);
    connect(clips, &QMenu::aboutToShow, this, [this, clips] { listClips(*clips); });
    add("animation.addToClip", "Add Frames t&o Clip", {}, hasNamed, {})->setMenu(clips);
    add("animation.removeFromClip", "Remo&ve Frames from Clip", {}, isNamed, [this] { removeChosen(); });
    add("animation.earlierInClip", "Move Steps Earlier in Clip", {}, inClip, [this] { shiftChosen(-1); });
    add("animation.laterInClip", "Move Steps Later in Clip", {}, inClip, [this] { shiftChosen(1); });
    add("animation.duration", "&Frame Duration", {}, isAnimation, {})->setShortcut(Qt::Key_P);
    add(
        "animation.restoreTiming", "U&se the File's Timing", {},
        [this] { return overridesItsFile(*m_shell.workspace().view().currentAsset()); },
        [this] {
            // The tags get their own frames back too.
            edit("Use the file's timing", meansSprite(Aspect::Timing | Aspect::Frames), restoreFileTiming);
        });
}

Intent ClipEditor::meansSprite(Aspects aspects) const {
    return meansClipOrAll({}, aspects);
}

Intent ClipEditor::meansShownClip(Aspects aspects) const {
    return meansClipOrAll(m_player.clip().tag, aspects);
}

Intent ClipEditor::meansClipOrAll(const std::optional<QString>& clip, Aspects aspects) const {
    const Asset* asset = m_shell.workspace().view().currentAsset();
    return asset ? intentOfFileEdit(*asset, clip, aspects) : meansNothing();
}

bool ClipEditor::edit(const QString& label, const Intent& intent,
                      const std::function<Edit(const Project&, const Asset&)>& change) {
    const Asset* asset = m_shell.workspace().view().currentAsset();
    return asset && m_shell.workspace().document().edit(
                        label, intent, [&](const Project& project) { return change(project, *asset); });
}

bool ClipEditor::isInClip() const {
    return m_strip == &m_steps && m_player.showsNamedClip();
}

std::vector<Cue> ClipEditor::listedCues() const {
    return isInClip() ? m_player.cues() : m_player.frameCues();
}

std::vector<Cue> ClipEditor::chosenCues() const {
    const std::vector<Cue> listed = listedCues();
    std::vector<Cue> cues;
    for (const int card : m_strip->chosen()) {
        if (card < std::ssize(listed))
            cues.push_back(listed[card]);
    }
    return cues;
}

bool ClipEditor::setCues(const QString& label, Aspects aspects, const std::vector<Cue>& cues) {
    return edit(label, meansShownClip(aspects), [&](const Project& project, const Asset& asset) {
        return setClipCues(project, asset, m_player.clip().tag, cues);
    });
}

std::optional<int> ClipEditor::duration() const {
    const std::vector<Cue> cues = chosenCues();
    if (cues.empty() || std::ranges::count(cues, cues.front().milliseconds, &Cue::milliseconds) != std::ssize(cues))
        return std::nullopt;
    return cues.front().milliseconds;
}

void ClipEditor::setDuration(int milliseconds) {
    const std::set<int> chosen = m_strip->chosen();
    if (chosenCues().empty() || duration() == milliseconds)
        return;
    if (isInClip()) {
        std::vector<Cue> cues = m_player.cues();
        for (const int step : chosen)
            cues[step].milliseconds = milliseconds;
        setCues("Set duration", Aspect::Timing, cues);
        return;
    }
    const BuiltAsset built = m_shell.workspace().view().currentBuilt();
    edit("Set duration", meansSprite(Aspect::Timing), [&](const Project& project, const Asset& asset) {
        return withDuration(project, asset, built, chosen, milliseconds);
    });
}

void ClipEditor::setStyle(PlayStyle style) {
    edit(style == PlayStyle::Loop ? "Loop" : "Play once", meansShownClip(Aspect::Timing),
         [&](const Project& project, const Asset& asset) {
             return setClipStyle(project, asset, m_player.clip().tag, style);
         });
}

/// The picked frames; or those that no clip has yet; or all that are listed.
std::vector<Cue> ClipEditor::cuesForNewClip() const {
    if (m_strip->hasPicks())
        return chosenCues();
    const ConvertedAsset& converted = *m_shell.workspace().view().currentBuilt().converted;
    std::set<int> used;
    for (const Clip& clip : converted.clips)
        used.insert(clip.steps.begin(), clip.steps.end());
    std::vector<Cue> unused = cuesOfAll(converted.frameMs);
    std::erase_if(unused, [&](Cue cue) { return used.contains(cue.frame); });
    return unused.empty() ? m_player.cues() : unused;
}

void ClipEditor::makeClip(const std::vector<Cue>& cues, const QString& reason) {
    const QString id = m_shell.workspace().view().currentId();
    const bool loops = m_player.clip().looping || m_player.showsNamedClip();
    const auto clip = askNewClip(m_shell, cues, loops ? PlayStyle::Loop : PlayStyle::OneShot, reason);
    const auto add = [&](const Project& project, const Asset& asset) {
        return addClip(project, asset, clip->name, clip->cues, clip->style);
    };
    if (!clip || id != m_shell.workspace().view().currentId() ||
        !edit("New clip", meansSprite(Aspect::Symbols | Aspect::Colours), add))
        return;
    m_strip->choose({});
    m_player.followClip(clip->name);
}

void ClipEditor::rename() {
    const QString id = m_shell.workspace().view().currentId();
    const QString name = m_player.clip().tag;
    const std::optional<QString> wanted = askClipName(m_shell, name);
    const auto change = [&](const Project& project, const Asset& asset) {
        return renameClip(project, asset, name, *wanted);
    };
    if (wanted && id == m_shell.workspace().view().currentId() &&
        edit("Rename clip", meansSprite(Aspect::Names), change))
        m_player.followClip(*wanted);
}

void ClipEditor::remove() {
    const QString name = m_player.clip().tag;
    if (!edit("Delete clip", meansSprite(Aspect::Symbols | Aspect::Colours),
              [&](const Project& project, const Asset& asset) { return deleteClip(project, asset, name); }))
        return;
    m_player.followClip(name); // Undo then shows it again.
    m_shell.showStatus("The clip \"" + name + "\" is deleted. Its frames stay.");
}

void ClipEditor::listClips(QMenu& menu) {
    menu.clear();
    const BuiltAsset& built = m_shell.workspace().view().currentBuilt();
    const std::vector<Cue> added = chosenCues();
    for (std::size_t clip = 0; !added.empty() && clip < built.converted->clips.size(); ++clip) {
        TimedClip timed = timedClipOf(*built.artwork, *built.converted, clip, m_shell.workspace().project().device);
        timed.cues.insert(timed.cues.end(), added.begin(), added.end());
        menu.addAction(QString(timed.clip.tag).replace('&', "&&"), this, [this, timed] {
            const auto change = [&](const Project& project, const Asset& asset) {
                return setClipCues(project, asset, timed.clip.tag, timed.cues);
            };
            if (edit("Add to clip", meansClipOrAll(timed.clip.tag, Aspect::Frames | Aspect::Colours), change))
                m_shell.showStatus('"' + timed.clip.tag + "\" now has " + counted(std::ssize(timed.cues), "frame") +
                                   '.');
        });
    }
}

void ClipEditor::removeChosen() {
    const std::set<int> chosen = m_strip->chosen();
    if (chosen.empty())
        return;
    std::vector<Cue> kept;
    for (int card = 0; card < std::ssize(m_player.cues()); ++card) {
        if (!chosen.contains(isInClip() ? card : m_player.cues()[card].frame))
            kept.push_back(m_player.cues()[card]);
    }
    if (kept.empty())
        return m_shell.showStatus("A clip needs a frame. Animation > Delete Clip removes all of it.");
    if (setCues("Remove from clip", Aspect::Frames | Aspect::Colours, kept) && isInClip()) {
        m_steps.choose({});
        m_player.goTo(std::min(*chosen.begin(), static_cast<int>(kept.size()) - 1));
    }
}

void ClipEditor::deleteChosen() {
    if (QAction* fromFile = m_shell.command("draw.deleteFrame"); fromFile->isEnabled())
        fromFile->trigger();
    else
        m_shell.showStatus("Frames cannot be deleted from this file here. A clip can leave them out.");
}

void ClipEditor::shiftChosen(int by) {
    const std::set<int> chosen = m_strip->chosen();
    const std::set<int> steps = isInClip() ? chosen : stepsShowing(m_player, chosen);
    if (steps.empty())
        return;
    const auto count = static_cast<int>(m_player.cues().size());
    const int before = std::clamp(by < 0 ? *steps.begin() - 1 : *steps.rbegin() + 2, 0, count);
    if (isInClip())
        return moveChosen(before);
    // The chosen cards are frames of the file. They keep their places there, and stay chosen.
    const std::vector<int> order = orderAfterMove(m_player.cues().size(), steps, before);
    std::vector<Cue> cues;
    cues.reserve(order.size());
    for (const int step : order)
        cues.push_back(m_player.cues()[step]);
    if (std::ranges::is_sorted(order) || !setCues("Move frames", Aspect::Order, cues))
        return;
    m_player.goTo(static_cast<int>(std::ranges::find(order, *steps.begin()) - order.begin()));
    m_frames.choose(chosen.size() > 1 ? chosen : std::set<int>());
}

void ClipEditor::moveChosen(int before) {
    const std::set<int> chosen = m_strip->chosen();
    const std::vector<Cue> listed = listedCues();
    const std::vector<int> order = orderAfterMove(listed.size(), chosen, before);
    if (std::ranges::is_sorted(order))
        return;
    std::vector<Cue> cues;
    std::set<int> moved;
    for (const int card : order) {
        if (chosen.contains(card))
            moved.insert(static_cast<int>(cues.size()));
        cues.push_back(listed[card]);
    }
    if (!isInClip() && !framesMoveInFile(*m_shell.workspace().view().currentAsset()))
        return makeClip(cues, "This file is left as it is, so the new order becomes a clip.");
    if (isInClip() ? setCues("Move frames", Aspect::Order, cues) : moveInFile(order)) {
        isInClip() ? m_player.goTo(*moved.begin()) : m_player.goToFrame(*moved.begin());
        m_strip->choose(moved.size() > 1 ? moved : std::set<int>());
    }
}

bool ClipEditor::moveInFile(const std::vector<int>& order) {
    const QString id = m_shell.workspace().view().currentId();
    const Intent intent = intentOfFrameOrder(*m_shell.workspace().view().currentAsset());
    std::vector<QString> losses;
    const auto move = [&](const Project& project, const Asset& asset) {
        DrawingSave save = saveFrameOrder(project, asset, order);
        const bool isAccepted = std::exchange(losses, save.losses) == save.losses;
        return isAccepted ? save.changes : Edit();
    };
    if (const bool done = edit("Move frames", intent, move); !done || losses.empty())
        return done;
    FormDialog question(&m_shell, "Change the File?", "Move Anyway");
    for (const QString& loss : losses)
        question.addNote(loss);
    return question.ask() && id == m_shell.workspace().view().currentId() && edit("Move frames", intent, move);
}

} // namespace wolf
