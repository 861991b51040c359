#pragma once

#include "core/kinds/kind.h"
#include "core/model/palette.h"
#include "core/model/target.h"
#include "core/settings/assets_toml.h"

#include <algorithm>

namespace wolf {

struct SourceFormat;
struct UsedAsset;

/// A file with what its format reads beside it.
struct SourceFile {
    const SourceFormat* format = nullptr;
    QString path;
    QString companion;
    QStringList layers; ///< the setting, for a format that has layers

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
    QString companion; ///< the input that its format reads with `path`: a sheet's picture, a .anim or an XML file
    AssetTable table;  ///< with what patterns give; its key is empty when it has no table of its own
    Device device = defaultDevice(); ///< the project's
    bool blocked = false;            ///< an error in Project::problems keeps it from being exported
    Origin origin = Origin::File;
    std::vector<SourceFile> sequence; ///< the files of a `source` that is a list or a pattern
    int entry = 0;                    ///< its position in its atlas
    std::vector<int> steps;           ///< of an atlas's animation: the entries that it shows; `entry` is the first
    QString atlas;                    ///< the id of that atlas
    bool sharesInput = false;         ///< another asset reads one of its files
    std::vector<UsedAsset> uses;      ///< see Kind::uses; their inputs are among its own

    const AssetSettings& settings() const { return table.settings; }
    const Target& target() const { return *device.target; }
    bool hasFile() const { return format != nullptr; }
    const Kind& kind() const { return kindOf(settings().kind); }
    /// Whether it has frames that become sprites. Code that knows only sprites passes the other assets by.
    bool givesSprites() const { return kind().gives == Kind::Gives::Sprites; }
    bool givesProduct() const { return kind().givesProduct(); }
    /// An atlas gives the game nothing itself: its entries are assets.
    bool isAtlas() const { return kind().gives == Kind::Gives::Entries; }
    bool isForTheGame() const { return settings().declared.runtime && !isAtlas(); }
    void addInput(const QString& file) {
        if (std::ranges::find(inputs, file) == inputs.end())
            inputs.push_back(file);
    }
    /// Adds an input. The first that is added so is the companion.
    void addCompanion(const QString& file) {
        inputs.push_back(file);
        if (companion.isEmpty())
            companion = file;
    }
    /// The inputs that are moved, copied and deleted with the asset. Files that a product only refers to are not among
    /// them.
    std::vector<QString> ownFiles() const { return givesProduct() && hasFile() ? std::vector{path} : inputs; }
    bool operator==(const Asset&) const = default;
};

/// A copy of an asset that another one uses, with all that buildAsset() needs for it.
struct UsedAsset {
    Asset asset;
    std::optional<Palette> palette;

    bool operator==(const UsedAsset&) const = default;
};

} // namespace wolf
