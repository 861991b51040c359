#include "core/formats/sheet/sheet_timeline.h"

#include "core/base/failure.h"
#include "core/base/text.h"
#include "core/formats/sheet/sheet_names.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace wolf::sheet {
namespace {

/// A layer's height, and which of the layers of that name it is.
using LayerRank = std::pair<std::size_t, int>;
using Layers = std::map<LayerRank, Drawn>;

/// What the sheet holds of one Aseprite file, by its frame numbers.
struct SourceSprite {
    QString title;
    std::map<int, Layers> frames;

    int length() const { return frames.rbegin()->first + 1; }
};

bool isInOrder(const Tag& tag) {
    return tag.from >= 0 && tag.from <= tag.to;
}

Diagnostic lateStart(int first) {
    return warning(Code::AmbiguousSheet, {},
                   QString("the frames' names start at %1, and the tags are taken to count from there. If Ignore Empty "
                           "left out the first frames, they play the wrong ones; export with it off, and with Item "
                           "Filename as it is by default")
                       .arg(first));
}

Timeline asWritten(const Written& written, Diagnostics& problems) {
    Timeline timeline{.tags = written.tags};
    std::vector<QString> names;
    for (const std::size_t entry : playingOrder(written)) {
        timeline.frames.push_back({{entry}});
        names.push_back(written.names[entry]);
    }
    if (findTagsByName(timeline.tags, names) || written.tagsSkipEmpty)
        return timeline;
    if (numbersJump(names)) {
        problems.push_back(
            warning(Code::AmbiguousSheet, {},
                    "the frames' numbers jump, and the tags are taken to count the frames as they are "
                    "listed. If they play the wrong ones, export with Item Filename as it is by default"));
    } else if (const int first = numberIn(names.front()); first > 0 && names.size() > 1) {
        problems.push_back(lateStart(first));
    }
    return timeline;
}

/// The sheet's list gives the layers' order, or else the entries do.
class LayerStack {
public:
    explicit LayerStack(const std::vector<LayerInfo>& listed) : m_listed(listed) {
        for (std::size_t at = 0; at < listed.size(); ++at)
            m_heights.emplace(listed[at].name, at);
    }

    /// `twin` counts the layers of one name. A frame that two tags hold is stored twice, and drawn once.
    void add(Layers& frame, const FrameName& name, int twin, std::size_t entry) {
        const std::size_t height = m_heights.emplace(name.layer, m_listed.size() + m_heights.size()).first->second;
        const LayerInfo layer = height < m_listed.size() ? m_listed[height] : LayerInfo{};
        frame.emplace(LayerRank{height, twin}, Drawn{entry, layer.mode});
        m_hasZIndex = m_hasZIndex || layer.hasZIndex;
        m_split = m_split || frame.size() > 1;
    }

    void report(Diagnostics& problems) const {
        if (m_split && m_hasZIndex)
            refuseAmbiguous("the sheet's layers are apart, and some cels have a z-index; turn off Split Layers");
        if (m_split && m_listed.empty()) {
            problems.push_back(
                warning(Code::AmbiguousSheet, {},
                        "the words in brackets in the frames' names are taken for layers, and drawn over "
                        "each other. If they are layers, export with Layers on under Meta; if they are "
                        "files, take the brackets out of their names"));
        } else if (m_split) {
            problems.push_back(note(Code::AmbiguousSheet, {},
                                    "the sheet was exported with Split Layers, so its layers are drawn over each "
                                    "other again; to keep them apart, export a sheet for each"));
        }
    }

private:
    const std::vector<LayerInfo>& m_listed;
    std::map<QString, std::size_t> m_heights;
    bool m_hasZIndex = false;
    bool m_split = false;
};

/// Split Tags, or one tag's frames: every entry says which frame of which tag it is.
class TagPlaces {
public:
    explicit TagPlaces(const std::vector<Tag>& tags) : m_tags(tags) {
        for (std::size_t at = 0; at < tags.size(); ++at)
            m_byName[tags[at].name].push_back(at);
    }

    /// The tag, and which of the layers of its name the entry is of. Tags of one name come one after the other.
    std::pair<std::size_t, int> tagOf(const FrameName& name) {
        const int number = name.number.value_or(0);
        std::vector<std::size_t> fitting = m_byName.at(name.tag);
        std::erase_if(fitting, [&](std::size_t at) {
            const int last = m_tags[at].to - m_tags[at].from;
            return name.number ? number > last || last == 0 : last > 0;
        });
        if (fitting.empty())
            fitting = m_byName.at(name.tag);
        const int seen = m_seen[{name.layer, name.tag, name.number}]++;
        const int which = std::min(seen, static_cast<int>(fitting.size()) - 1);
        return {fitting[which], seen - which};
    }

private:
    const std::vector<Tag>& m_tags;
    std::map<QString, std::vector<std::size_t>> m_byName;
    std::map<std::tuple<QString, QString, std::optional<int>>, int> m_seen;
};

void appendFrames(Timeline& timeline, const SourceSprite& sprite, int from, int to) {
    requireWithinLimits({1, 1}, std::ssize(timeline.frames) + to - from + 1);
    for (int number = from; number <= to; ++number) {
        std::vector<Drawn>& frame = timeline.frames.emplace_back();
        if (const auto found = sprite.frames.find(number); found != sprite.frames.end()) {
            for (const auto& [rank, drawn] : found->second)
                frame.push_back(drawn);
        }
    }
}

void addTag(Timeline& timeline, Tag tag, int from) {
    tag.to += from - tag.from;
    tag.from = from;
    timeline.tags.push_back(std::move(tag));
}

void noteEmptyFrames(const Timeline& timeline, Diagnostics& problems) {
    if (const auto empty = std::ranges::count_if(timeline.frames, &std::vector<Drawn>::empty); empty > 0) {
        problems.push_back(note(Code::AmbiguousSheet, {},
                                "the sheet leaves out " + counted(empty, "empty frame") +
                                    ", each taken to last as long as the one before; turn off Ignore Empty"));
    }
}

Timeline fromSplitTags(const Written& written, const std::vector<FrameName>& names, Diagnostics& problems) {
    const std::vector<Tag>& tags = written.tags;
    LayerStack stack(written.layers);
    TagPlaces places(tags);
    std::map<QString, SourceSprite> sprites;
    std::map<std::size_t, QString> titleOfTag;
    for (std::size_t entry = 0; entry < names.size(); ++entry) {
        const FrameName& name = names[entry];
        const auto [at, twin] = places.tagOf(name);
        const int frame = tags[at].from + name.number.value_or(0);
        if (frame > tags[at].to || titleOfTag.emplace(at, name.title).first->second != name.title) {
            refuseAmbiguous(QString("the frame \"%1\" does not fit its tag; export all frames, with Split Tags off")
                                .arg(written.names[entry]));
        }
        stack.add(sprites[name.title].frames[frame], name, twin, entry);
    }
    stack.report(problems);

    Timeline timeline;
    std::map<std::pair<QString, int>, int> positions;
    for (const auto& [at, title] : titleOfTag) {
        for (int frame = tags[at].from; frame <= tags[at].to; ++frame)
            positions[{title, frame}];
        requireWithinLimits({1, 1}, std::ssize(positions));
    }
    for (auto& [place, position] : positions) {
        position = static_cast<int>(timeline.frames.size());
        appendFrames(timeline, sprites[place.first], place.second, place.second);
        if (sprites.size() == 1)
            timeline.sourceFrames.push_back(place.second);
    }
    for (std::size_t at = 0; at < tags.size(); ++at) {
        // A tag that was not exported may lie inside one that was.
        const bool exported = titleOfTag.contains(at);
        const QString& title = exported ? titleOfTag[at] : names.front().title;
        const auto first = positions.find({title, tags[at].from});
        const auto last = positions.find({title, tags[at].to});
        if ((exported || sprites.size() == 1) && first != positions.end() && last != positions.end() &&
            last->second - first->second == tags[at].to - tags[at].from) {
            addTag(timeline, tags[at], first->second);
        } else {
            problems.push_back(note(Code::AmbiguousSheet, {},
                                    "the frames of the tag \"" + tags[at].name +
                                        "\" are not in the sheet; to have it, export with Frames set to All frames"));
        }
    }
    noteEmptyFrames(timeline, problems);
    return timeline;
}

/// Nothing when the numbers are not Aseprite's: it writes each layer's in rising order.
std::vector<SourceSprite> spritesOf(const Written& written, const std::vector<FrameName>& names, LayerStack& stack) {
    const bool sorted = written.isHash && std::ranges::is_sorted(written.names);
    std::vector<SourceSprite> sprites;
    std::map<QString, std::size_t> byTitle;
    std::map<std::pair<QString, QString>, std::pair<int, int>> runs; // the last number, and the twin
    for (std::size_t entry = 0; entry < names.size(); ++entry) {
        const FrameName& name = names[entry];
        const int number = name.number.value_or(0);
        auto& [last, twin] = runs.try_emplace({name.title, name.layer}, -1, 0).first->second;
        if (number == last || (number < last && !sorted)) {
            if (name.layer.isEmpty())
                return {};
            ++twin;
        }
        last = number;
        const std::size_t at = byTitle.emplace(name.title, sprites.size()).first->second;
        if (at == sprites.size())
            sprites.push_back({name.title});
        stack.add(sprites[at].frames[number], name, twin, entry);
    }
    return sprites;
}

/// Numbers that are missing are empty frames, unless the names count in some other way.
void closeFalseGaps(SourceSprite& sprite, const Written& written, bool alone, Diagnostics& problems) {
    const int first = sprite.frames.begin()->first;
    const auto stored = static_cast<int>(sprite.frames.size());
    const bool unbroken = sprite.length() - first == stored;
    const int missing = sprite.length() - stored;
    if (!written.tagsSkipEmpty && missing > 0) {
        // Only a tag that reaches past the stored frames proves that the missing ones were there.
        const bool proven = std::ranges::any_of(
            written.tags, [&](const Tag& tag) { return tag.to >= stored && (alone || tag.to < sprite.length()); });
        if (proven && (alone || first == 0 || !unbroken))
            return;
        if (missing < stored && (first == 0 || (!unbroken && !written.tags.empty()))) {
            problems.push_back(warning(Code::AmbiguousSheet, {},
                                       "the frames' names skip " + counted(missing, "number") +
                                           ", each taken for an empty frame; export with Ignore Empty off, or number "
                                           "the files without gaps"));
            return;
        }
        if (!written.tags.empty()) {
            problems.push_back(unbroken
                                   ? lateStart(first)
                                   : warning(Code::AmbiguousSheet, {},
                                             "the frames' numbers jump, and the tags are taken to count the frames "
                                             "as they are listed; export with Ignore Empty off"));
        }
    }
    std::map<int, Layers> closed;
    for (auto& [number, layers] : sprite.frames)
        closed.emplace(static_cast<int>(closed.size()), std::move(layers));
    sprite.frames = std::move(closed);
}

Timeline fromOneFile(const SourceSprite& sprite, const std::vector<Tag>& tags, Diagnostics& problems) {
    Timeline timeline{.tags = tags};
    const int reach = tags.empty() ? 0 : std::ranges::max(tags, {}, &Tag::to).to + 1;
    // Where some empty frames were left out, the last ones were too.
    const bool ignoresEmpty = sprite.length() > std::ssize(sprite.frames);
    appendFrames(timeline, sprite, 0, std::max(sprite.length(), ignoresEmpty ? reach : 0) - 1);
    if (reach > std::ssize(timeline.frames)) {
        problems.push_back(warning(Code::AmbiguousSheet, {},
                                   "the tags count more frames than the sheet has; export it with Frames set to All "
                                   "frames, and Ignore Empty off"));
    }
    return timeline;
}

Timeline fromFiles(const std::vector<SourceSprite>& sprites, const std::vector<Tag>& tags, Diagnostics& problems) {
    Timeline timeline;
    std::vector<QString> titles;
    std::vector<int> lengths;
    std::vector<int> starts;
    for (const SourceSprite& sprite : sprites) {
        titles.push_back(sprite.title);
        lengths.push_back(sprite.length());
        starts.push_back(static_cast<int>(timeline.frames.size()));
        appendFrames(timeline, sprite, 0, sprite.length() - 1);
    }
    // Names such as "{tag} {tagframe}.{extension}" only look like those of several files.
    const bool titlesAreTags = std::ranges::all_of(tags, [&](const Tag& tag) {
        const auto file = std::ranges::find(starts, tag.from) - starts.begin();
        return file < std::ssize(starts) && titles[file].endsWith(tag.name) && lengths[file] == tag.to - tag.from + 1;
    });
    const auto files = titlesAreTags ? std::vector<std::size_t>() : filesOfTags(tags, titles, lengths, problems);
    for (std::size_t at = 0; at < tags.size(); ++at)
        addTag(timeline, tags[at], tags[at].from + (files.empty() ? 0 : starts[files[at]]));
    return timeline;
}

/// Whether the entries, whatever else their names say, count from 0 to the end. Then the tags do too.
bool countsThrough(const std::vector<FrameName>& names) {
    for (int at = 0; at < std::ssize(names); ++at) {
        if (names[at].number != at)
            return false;
    }
    return names.front().title != names.back().title || names.front().tag != names.back().tag;
}

} // namespace

void refuseAmbiguous(const QString& message) {
    throw Failure(error(Code::AmbiguousSheet, {}, message));
}

Timeline timelineOf(const Written& written, Diagnostics& problems) {
    const std::vector<FrameName> names = usualNames(written);
    if (names.empty() || countsThrough(names) || !std::ranges::all_of(written.tags, isInOrder))
        return asWritten(written, problems);
    if (std::ranges::none_of(names, &QString::isEmpty, &FrameName::tag))
        return fromSplitTags(written, names, problems);
    LayerStack stack(written.layers);
    std::vector<SourceSprite> sprites = spritesOf(written, names, stack);
    if (sprites.empty())
        return asWritten(written, problems);
    stack.report(problems);
    for (SourceSprite& sprite : sprites)
        closeFalseGaps(sprite, written, sprites.size() == 1, problems);
    Timeline timeline = sprites.size() == 1 ? fromOneFile(sprites.front(), written.tags, problems)
                                            : fromFiles(sprites, written.tags, problems);
    noteEmptyFrames(timeline, problems);
    return timeline;
}

} // namespace wolf::sheet
