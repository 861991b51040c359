#include "core/settings/sub_tables.h"

#include "core/base/limits.h"

namespace wolf::spelling {
namespace {

const QString noFrames = "none";

Spelling<std::vector<int>> frameNumbers() {
    return numbers(0, limits::frames - 1);
}

void readClip(TomlFields& fields, ClipSettings& clip) {
    if (!fields.node("frames"))
        fields.reject("frames", "a clip needs its \"frames\", such as frames = [0, 1, 2]");
    clip.frames = frameNumbers().read(fields, "frames").value_or(clip.frames);
    const Pace times = pace().read(fields, "ms_per_frame").value_or(Pace{});
    clip.msPerFrame = times.all;
    clip.frameMs = times.each;
    clip.style = playStyle().read(fields, "style").value_or(clip.style);
    if (!clip.frames.empty() && !clip.frameMs.empty() && clip.frameMs.size() != clip.frames.size()) {
        fields.reject("ms_per_frame", "\"ms_per_frame\" lists " + counted(std::ssize(clip.frameMs), "time") + " for " +
                                          counted(std::ssize(clip.frames), "frame") +
                                          "; give one for each, or one number");
        clip.frameMs.clear();
    }
}

TomlEntries clipEntries(const ClipSettings& clip) {
    const Pace times{clip.msPerFrame, clip.frameMs};
    return {{"frames", tomlIntegers(clip.frames)},
            {"ms_per_frame", times == Pace{} ? QString() : pace().toml(times)},
            {"style", clip.style ? playStyle().toml(clip.style) : QString()}};
}

QString clipsText(const std::vector<ClipSettings>& clips) {
    QStringList texts;
    for (const ClipSettings& clip : clips)
        texts << clip.name + ": " + (clip.frames.empty() ? noFrames : frameNumbers().text(clip.frames));
    return texts.join("; ");
}

std::optional<std::vector<ClipSettings>> parseClips(const QString& text, const std::vector<ClipSettings>& known) {
    std::vector<ClipSettings> clips;
    for (const QString& part : text.trimmed().split(';', Qt::SkipEmptyParts)) {
        const QString name = part.section(':', 0, -2).trimmed();
        const bool isDropped = part.section(':', -1).trimmed() == noFrames;
        ClipSettings clip = itemNamed(known, name).value_or(ClipSettings{name});
        clip.frames = frameNumbers().parse(part.section(':', -1)).value_or(std::vector<int>());
        if (name.isEmpty() || (clip.frames.empty() && !isDropped) ||
            std::ranges::count(clips, name, &ClipSettings::name) > 0)
            return std::nullopt;
        if (!clip.frameMs.empty())
            clip.frameMs.resize(clip.frames.size(), int{clip.frameMs.back()});
        clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace

SubTable<ClipSettings> clipTable() {
    return {readClip, clipEntries, clipsText, parseClips};
}

} // namespace wolf::spelling
