#pragma once

#include "core/formats/aseprite/aseprite_blend.h"
#include "core/model/artwork.h"

/// Aseprite writes a sheet's tags as its files have them, whatever the export did to the frames. The frames' names,
/// "{title} ({layer}) #{tag} {frame}.{extension}", show what that was.
namespace wolf::sheet {

struct LayerInfo {
    QString name;
    aseprite::BlendMode mode = aseprite::BlendMode::Normal;
    bool hasZIndex = false;
};

struct Written {
    std::vector<QString> names; ///< of the entries, in the text's order
    std::vector<Tag> tags;
    std::vector<LayerInfo> layers; ///< from the bottom; the sheet need not list them
    bool isHash = false;           ///< then a formatter may have sorted the entries
    bool tagsSkipEmpty = false;    ///< the tags do not count the frames that were left out
    bool isPacked = false;         ///< then the entries' order says nothing
};

struct Drawn {
    std::size_t entry = 0;
    aseprite::BlendMode mode = aseprite::BlendMode::Normal;
};

struct Timeline {
    std::vector<std::vector<Drawn>> frames; ///< each from the bottom; none for an empty frame
    std::vector<Tag> tags;
    std::vector<int> sourceFrames; ///< each frame's number in its file, when only some tags were exported
};

/// Throws Failure (`ambiguous-sheet`) where the names give no likely reading. Adds a warning where they allow
/// another, and a note where they show what was done.
Timeline timelineOf(const Written& written, Diagnostics& problems);

/// For each tag, which of the files with these titles and lengths it is from. Empty when the tags count all frames.
std::vector<std::size_t> filesOfTags(const std::vector<Tag>& tags, const std::vector<QString>& titles,
                                     const std::vector<int>& lengths, Diagnostics& problems);

[[noreturn]] void refuseAmbiguous(const QString& message);

} // namespace wolf::sheet
