#include "core/formats/sheet/sheet_timeline.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace wolf::sheet {
namespace {

/// The order in which Aseprite keeps one file's tags.
bool mayFollow(const Tag& before, const Tag& tag) {
    return before.from < tag.from || (before.from == tag.from && before.to >= tag.to);
}

/// The ways to share out the tags so far, with the last of them in one file.
struct Sharing {
    std::int64_t misfit = std::numeric_limits<int>::max(); ///< the least; frames with no tag or with two
    int best = 0;                                          ///< how many ways have that misfit, counted up to 2
    int all = 0;                                           ///< the same, of any misfit
    std::size_t previous = 0;                              ///< the file of the tag before, in a best way

    void offer(const Sharing& way, std::int64_t more, std::size_t file) {
        if (way.all == 0)
            return;
        all = std::min(2, all + way.all);
        if (way.misfit + more < misfit) {
            misfit = way.misfit + more;
            best = way.best;
            previous = file;
        } else if (way.misfit + more == misfit) {
            best = 2;
        }
    }
};

/// A tag format such as "{title}_{tag}" names the file, and so does a tag that is called what its file is.
std::optional<std::size_t> fileNamedBy(const Tag& tag, const std::vector<QString>& titles) {
    std::optional<std::size_t> found;
    for (std::size_t file = 0; file < titles.size(); ++file) {
        const QString& title = titles[file];
        if (tag.name.startsWith(title) && (tag.name == title || !tag.name[title.size()].isLetterOrNumber()) &&
            (!found || title.size() > titles[*found].size()))
            found = file;
    }
    return found;
}

std::vector<std::size_t> filesByName(const std::vector<Tag>& tags, const std::vector<QString>& titles,
                                     const std::vector<int>& lengths) {
    std::vector<std::size_t> files;
    for (const Tag& tag : tags) {
        const auto file = fileNamedBy(tag, titles);
        if (!file || tag.to >= lengths[*file])
            return {};
        files.push_back(*file);
    }
    return files;
}

} // namespace

// The tags are listed file by file, with no mark between. Most artists tag every frame once, which tells the likeliest
// of the ways in which they fit.
std::vector<std::size_t> filesOfTags(const std::vector<Tag>& tags, const std::vector<QString>& titles,
                                     const std::vector<int>& lengths, Diagnostics& problems) {
    if (auto named = filesByName(tags, titles, lengths); !named.empty())
        return named;
    const QString cure = "export each file as a sheet of its own, or set Item Tagname to \"{title}_{tag}\"";
    std::vector<Sharing> ways(lengths.size());
    std::vector<std::vector<std::uint16_t>> trail;
    trail.reserve(tags.size());
    for (std::size_t at = 0; at < tags.size(); ++at) {
        const Tag& tag = tags[at];
        std::vector<Sharing> next(lengths.size());
        trail.emplace_back(lengths.size());
        Sharing earlier = at == 0 ? Sharing{0, 1, 1} : Sharing{}; // with the tag before in an earlier file
        for (std::size_t file = 0; file < lengths.size(); ++file) {
            if (tag.to < lengths[file]) {
                next[file].offer(earlier, tag.from, earlier.previous);
                if (at > 0 && mayFollow(tags[at - 1], tag))
                    next[file].offer(ways[file], std::abs(tag.from - tags[at - 1].to - 1), file);
                trail.back()[file] = static_cast<std::uint16_t>(next[file].previous);
            }
            if (at > 0)
                earlier.offer(ways[file], lengths[file] - 1 - tags[at - 1].to, file);
        }
        ways = std::move(next);
    }
    Sharing whole;
    for (std::size_t file = 0; file < lengths.size(); ++file)
        whole.offer(ways[file], lengths[file] - 1 - tags.back().to, file);

    const bool ordered = std::ranges::adjacent_find(tags, std::not_fn(mayFollow)) == tags.end();
    if (whole.all == 0 && ordered)
        return {};
    std::vector<std::size_t> files(tags.size());
    if (whole.best == 1) {
        files.back() = whole.previous;
        for (std::size_t at = tags.size() - 1; at > 0; --at)
            files[at - 1] = trail[at][files[at]];
    } else if (ways.front().all == 0) { // Otherwise all of them can be the first file's, as they are written.
        refuseAmbiguous("the sheet is made from several files, and does not say which tag is whose; " + cure);
    }
    if (whole.all > 1) {
        problems.push_back(warning(Code::AmbiguousSheet, {},
                                   QString("the sheet is made from several files, and its tags are shared out by their "
                                           "lengths: \"%1\" is taken to be of \"%2\". If that is wrong, %3")
                                       .arg(tags.back().name, titles[files.back()], cure)));
    }
    return files;
}

} // namespace wolf::sheet
