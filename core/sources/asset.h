#pragma once

#include "core/settings/assets_toml.h"

namespace wolf {

struct SourceFormat;

/// A file with what its format reads beside it.
struct SourceFile {
    const SourceFormat* format = nullptr;
    QString path;
    QString companion;

    bool operator==(const SourceFile&) const = default;
};

/// One thing that the game gets, with all that it is made from. Paths are relative to the project's root.
struct Asset {
    enum class Origin {
        File,   ///< a file's own asset, or a task
        Source, ///< made by a table with a `source`
        Entry,  ///< an entry of an atlas
    };

    /// Unique in the project. A file's own asset has the file's path, and any other the path, a slash and a name.
    QString id;
    QString symbol;
    const SourceFormat* format = nullptr; ///< none: declared in assets.toml, with no file yet
    QString path;                         ///< the file that messages name; if undrawn, the PNG that it should become
    std::vector<QString> inputs;          ///< every file that it is read from, wherever it lies; `path` is the first
    AssetTable table;                     ///< with what patterns give; its key is empty when it has no table of its own
    Engine engine;                        ///< the project's
    bool blocked = false;                 ///< an error in Project::problems keeps it from being exported
    Origin origin = Origin::File;
    std::vector<SourceFile> sequence; ///< the files of a `source` that is a list or a pattern
    int entry = 0;                    ///< its position in its atlas
    std::vector<int> steps;           ///< of an atlas's animation: the entries that it shows; `entry` is the first
    QString atlas;                    ///< the id of that atlas
    bool sharesInput = false;         ///< another asset reads one of its files

    const AssetSettings& settings() const { return table.settings; }
    bool hasFile() const { return format != nullptr; }
    /// The file that its format reads besides `path`, such as a sheet's picture; empty when there is none.
    QString companion() const { return inputs.size() > 1 && sequence.empty() ? inputs[1] : QString(); }
    /// An atlas gives the game nothing itself: its entries are assets.
    bool isAtlas() const { return settings().kind == AssetKind::Atlas; }
    bool isForTheGame() const { return settings().declared.runtime && !isAtlas(); }
    bool operator==(const Asset&) const = default;
};

} // namespace wolf
