#include "core/convert/clips.h"

#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/convert/clip_timing.h"
#include "core/convert/tag_player.h"
#include "core/model/target.h"

#include <algorithm>
#include <map>
#include <set>

namespace wolf {
namespace {

QString needsMoreSteps(const Clip& clip, const Device& device) {
    return "the exact timing of " + device.target->inMessage(clip.symbol, SymbolGroup::Clip) +
           QString(" needs over %1 steps, so ").arg(device.maxSteps);
}

std::vector<int> durationsOf(const std::vector<int>& frames, const std::vector<int>& frameMs) {
    std::vector<int> durations(frames.size());
    std::ranges::transform(frames, durations.begin(), [&](int frame) { return frameMs[frame]; });
    return durations;
}

/// `overfull`: the artist's own durations need too many steps, and not just our making up for their rounding.
void addTiming(Clip& clip, const std::vector<int>& frames, const std::vector<int>& durations, bool overfull,
               const Device& device, Diagnostics& problems) {
    const ClipTiming timing = timingOf(durations, clip.looping, device);
    clip.ticksPerStep = timing.ticksPerStep;
    for (std::size_t at = 0; at < frames.size(); ++at)
        clip.timedSteps.insert(clip.timedSteps.end(), timing.holds[at], frames[at]);
    if (clip.looping && std::ranges::count(frames, frames.front()) == std::ssize(frames))
        return; // A still picture has no timing to lose.
    if (const auto skipped = std::ranges::count(timing.holds, 0); skipped > 0) {
        problems.push_back(
            note(Code::FramesSkipped, {},
                 QString("%1 leaves out %2 of its %3 to last as long as asked, since a tick takes "
                         "%4 ms; make them longer to show all")
                     .arg(device.target->inMessage(clip.symbol, SymbolGroup::Clip), QString::number(skipped),
                          counted(std::ssize(frames), "frame"), QString::number(device.millisecondsOf(1)))));
    }
    if (!timing.exact) {
        problems.push_back((overfull ? warning : note)(
            Code::TimingApproximated, {},
            needsMoreSteps(clip, device) + "it is rounded to steps of " + counted(timing.ticksPerStep, "tick") +
                "; use fewer frames, or durations that are shorter or more alike"));
    }
}

int passesOf(const Tag& tag, bool looping, const Device& device) {
    return looping ? 0 : std::min(tag.repeat, mostPasses(tag, device.maxSteps));
}

std::vector<int> durationsOfClip(const Tag& tag, const std::vector<int>& frameMs) {
    return tag.frameMs.size() == tag.frames.size() ? tag.frameMs : durationsOf(tag.frames, frameMs);
}

void addTagTiming(Clip& clip, const Tag& tag, TagPlayer& player, const std::vector<int>& frameMs, const Device& device,
                  Diagnostics& problems) {
    const int passes = passesOf(tag, clip.looping, device);
    if (passes > 0 && passes < tag.repeat) {
        problems.push_back(
            warning(Code::TimingApproximated, {},
                    needsMoreSteps(clip, device) +
                        QString("it plays %1 times and not %2; lower the repeat count").arg(passes).arg(tag.repeat)));
    }
    const std::vector<int> plain = TagPlayer().play(tag, passes);
    std::vector<int> frames = player.play(tag, passes);
    if (std::ssize(frames) > device.maxSteps) {
        problems.push_back(
            note(Code::TimingApproximated, {},
                 needsMoreSteps(clip, device) + "the tags inside it play once, forward; lower their repeat counts"));
        frames = plain;
    }
    addTiming(clip, frames, durationsOf(frames, frameMs), !fitsFrameByFrame(durationsOf(plain, frameMs), device),
              device, problems);
}

QString titleOf(const Tag& tag) {
    return "the tag \"" + tag.name + '"';
}

/// Frames count from 1 here, as they do in Aseprite's window.
Diagnostic misplacedTag(const Tag& tag, int frameCount) {
    const QString fault = tag.from > tag.to ? "which is backwards" : "but the file has " + counted(frameCount, "frame");
    const QString span = QString(" runs from frame %1 to %2, ").arg(qint64{tag.from} + 1).arg(qint64{tag.to} + 1);
    return error(Code::InvalidTag, {}, titleOf(tag) + span + fault + "; correct the tag, or export the file again");
}

Diagnostic overlongClip(const QString& title, std::size_t steps, const Device& device) {
    return error(Code::TooManyFrames, {},
                 title + QString(" has %1 steps, and %3 plays at most %2; remove frames, or split it with tags")
                             .arg(steps)
                             .arg(device.maxSteps)
                             .arg(device.target->subject()));
}

/// The tag's own frames, one round of them; none after an error.
std::vector<int> stepsOf(const Tag& tag, int frameCount, Diagnostics& problems) {
    const auto outside = std::ranges::find_if(tag.frames, [=](int frame) { return frame < 0 || frame >= frameCount; });
    if (outside != tag.frames.end()) {
        problems.push_back(
            error(Code::InvalidTag, {},
                  QString("the clip \"%1\" shows frame %2, but the frames count from 0 to %3; correct it")
                      .arg(tag.name, QString::number(*outside), QString::number(frameCount - 1))));
        return {};
    }
    if (!tag.frames.empty())
        return tag.frames;
    if (tag.from < 0 || tag.from > tag.to || tag.to >= frameCount) {
        problems.push_back(misplacedTag(tag, frameCount));
        return {};
    }
    return TagPlayer().play(tag, 0);
}

} // namespace

std::vector<int> frameDurations(const Artwork& artwork, const Declaration& declared) {
    const int fixed = declared.msPerFrame.value_or(0);
    std::vector<int> durations(artwork.frames.size());
    std::ranges::transform(artwork.frames, durations.begin(),
                           [=](const Frame& frame) { return fixed > 0 ? fixed : frame.milliseconds; });
    return durations;
}

std::vector<QString> tagSymbols(const std::vector<Tag>& tags) {
    std::vector<QString> symbols;
    symbols.reserve(tags.size());
    for (const Tag& tag : tags)
        symbols.push_back(symbolFromTag(tag.name, static_cast<int>(symbols.size())));
    // "idle 2" keeps IDLE_2, also behind two tags that are called "idle".
    std::set<QString> taken(symbols.begin(), symbols.end());
    std::map<QString, int> lastNumbers;
    for (QString& symbol : symbols) {
        const QString plain = symbol;
        if (int& number = lastNumbers[plain]; ++number > 1) {
            while (!taken.insert(symbol = plain + '_' + QString::number(number)).second)
                ++number;
        }
    }
    return symbols;
}

// Names that give no letters are numbered by position. These two positions keep them apart from all other names.
bool isSameClipName(const QString& one, const QString& other) {
    return one == other || symbolFromTag(one, -1) == symbolFromTag(other, -2);
}

std::vector<Tag> tagsOrWhole(const Artwork& artwork) {
    return artwork.tags.empty()
               ? std::vector<Tag>{{.to = static_cast<int>(artwork.frames.size()) - 1, .repeat = artwork.plays}}
               : artwork.tags;
}

std::vector<Cue> cuesOf(const Artwork& artwork, const Tag& tag, bool looping, const std::vector<int>& frameMs,
                        const Device& device) {
    std::vector<int> frames = tag.frames;
    if (frames.empty())
        frames = TagPlayer(artwork.tags, device.maxSteps).play(tag, passesOf(tag, looping, device));
    if (tag.frames.empty() && std::ssize(frames) > device.maxSteps)
        frames = TagPlayer().play(tag, passesOf(tag, looping, device));
    const std::vector<int> durations =
        tag.frames.empty() ? durationsOf(frames, frameMs) : durationsOfClip(tag, frameMs);
    std::vector<Cue> cues(frames.size());
    std::ranges::transform(frames, durations, cues.begin(), [](int frame, int ms) { return Cue{frame, ms}; });
    return cues;
}

std::vector<Cue> cuesOfAll(const std::vector<int>& frameMs) {
    std::vector<Cue> cues;
    cues.reserve(frameMs.size());
    for (const int ms : frameMs)
        cues.push_back({static_cast<int>(cues.size()), ms});
    return cues;
}

bool clipLoops(const Artwork& artwork, const Tag& tag, const Declaration& declared) {
    const std::optional<PlayStyle> style = tag.style ? tag.style : declared.style;
    return style ? style == PlayStyle::Loop : artwork.loops && tag.repeat <= 0;
}

std::vector<Clip> clipsOf(const Artwork& artwork, const QString& symbol, const Declaration& declared,
                          const Device& device, Diagnostics& problems) {
    const int frameCount = static_cast<int>(artwork.frames.size());
    const bool tagged = !artwork.tags.empty();
    const std::vector<Tag> tags = tagsOrWhole(artwork);
    const std::vector<QString> endings = tagSymbols(tags);
    const std::vector<int> frameMs = frameDurations(artwork, declared);
    TagPlayer player(tags, device.maxSteps);
    std::map<QString, const Tag*> owners;
    std::vector<Clip> clips;
    for (std::size_t at = 0; at < tags.size(); ++at) {
        const Tag& tag = tags[at];
        Clip clip{tagged && !tag.isWhole ? symbol + '_' + endings[at] : symbol, tag.name,
                  stepsOf(tag, frameCount, problems)};
        const QString plain = symbol + '_' + symbolFromTag(tag.name, static_cast<int>(at));
        if (const auto [owner, isFirst] = owners.emplace(plain, &tag); !isFirst) {
            problems.push_back(warning(Code::SymbolConflict, {},
                                       titleOf(*owner->second) + " and " + titleOf(tag) + " both give the symbol " +
                                           plain + ", so the later one is " + clip.symbol +
                                           "; rename one of them, with letters from A to Z or digits"));
        }
        if (std::ssize(clip.steps) > device.maxSteps)
            problems.push_back(overlongClip(tagged ? titleOf(tag) : "the animation", clip.steps.size(), device));
        if (clip.steps.empty() || std::ssize(clip.steps) > device.maxSteps)
            continue;
        clip.looping = clipLoops(artwork, tag, declared);
        if (tag.frames.empty()) {
            addTagTiming(clip, tag, player, frameMs, device, problems);
        } else {
            const auto durations = durationsOfClip(tag, frameMs);
            addTiming(clip, tag.frames, durations, !fitsFrameByFrame(durations, device), device, problems);
        }
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace wolf
