#pragma once

#include "core/base/reserved_names.h"
#include "core/model/device.h"

#include <QStringList>

#include <functional>
#include <span>
#include <string>

namespace wolf {

class Renderer;
struct Asset;
struct ConvertedAsset;
struct EffectColours;
struct ExportedBox;
struct ExportedSymbol;
struct Palette;
struct PaletteFile;
struct Project;
struct ProjectBuild;
struct ProjectSnapshot;

/// Symbols of different groups never clash, except that a clip shares its name with an asset's symbol.
enum class SymbolGroup { Asset, Clip, Effect, Box };

/// One file of the output folder. It refers to the project, which must outlive it.
struct OutputFile {
    QString path; ///< under the output folder
    std::function<std::string(const ProjectBuild&)> text;
    /// Its asset's position in Project::assets. The file is written only when that asset is exported.
    std::optional<std::size_t> asset;
    const Palette* palette = nullptr; ///< the assets that have this palette cannot do without the file
};

/// What the window tells an artist about a target's ways.
enum class Advice { Tick, Mirror };

/// What a project is exported for: an engine, or plain C. Each lives in a folder of exporters/, and has no state.
class Target {
public:
    virtual ~Target() = default;

    /// The target's name in wolfasset.toml.
    virtual QString name() const = 0;
    /// The target's name in the window.
    virtual QString title() const = 0;
    /// The target's name in messages: "the engine".
    virtual QString subject() const = 0;
    /// The language of the target's snippets: "C++".
    virtual QString language() const = 0;
    /// The target's default device, which wolfasset.toml may change.
    virtual Device device() const = 0;

    // ---- Names ----

    /// What the game writes before a symbol of this group.
    virtual QString prefixOf(SymbolGroup group) const = 0;
    /// Says whether a symbol of any group, without its prefix, is reserved.
    virtual Reservation reservationOfSymbol(const QString& symbol) const = 0;
    /// Says whether a name that has no prefix is reserved: a palette's, its enum's or a slot's.
    virtual Reservation reservationOfGlobal(const QString& name) const = 0;
    /// Whether a new palette must avoid this name: it is reserved, or belongs to a built-in palette.
    virtual bool takesGlobal(const QString& name) const = 0;
    /// The `header` of a palette that names none.
    virtual QString paletteHeader(const QString& enumType) const = 0;

    /// The `reserved-symbol` error or warning that a symbol deserves, if any.
    std::optional<Diagnostic> symbolProblem(const QString& symbol, const Location& location, const QString& cure) const;
    /// A symbol as the game writes it.
    QString inCode(const QString& symbol, SymbolGroup group = SymbolGroup::Asset) const;
    /// The same without what all symbols start with.
    QString inMessage(const QString& symbol, SymbolGroup group) const;

    // ---- Files ----

    /// The folder of a project, if any, whose hand-written headers the two checks read.
    virtual QString headersFolder() const { return {}; }
    /// Reports where a palette that was read without errors disagrees with those headers.
    virtual void checkPalette(const ProjectSnapshot&, const PaletteFile&, Diagnostics&) const {}
    /// Adds to a resolved project's problems what would not compile, and blocks the assets that it concerns.
    virtual void checkProject(Project&) const {}
    /// Every file that an export of the project may write, in the order of writing. No picture is decoded for this.
    virtual std::vector<OutputFile> files(const Project& project) const = 0;
    /// The path of the one among them that defines the asset's symbols.
    virtual QString fileOf(const Asset& asset) const = 0;
    /// The folders under the output folder in which those files lie, each with a slash at its end.
    virtual QStringList outputFolders() const { return {}; }
    /// Whether the target could write a file of this name for some project. Such a file is deleted if it has our banner
    /// and is no longer planned.
    virtual bool mayWrite(const QString& path) const = 0;

    // ---- Flash, in bytes on a 32-bit device, without alignment ----

    /// The flash that an asset takes, without shared colours: those count once, as paletteFlashBytes.
    virtual std::int64_t flashBytes(const ConvertedAsset& asset) const = 0;
    virtual std::int64_t flashBytes(const EffectColours& effect) const = 0;

    // ---- What the window shows and copies ----

    /// A line that shows the symbol. Of a tileset it shows the tile that the expression `tile` numbers.
    virtual QString codeToShow(const ExportedSymbol& symbol, const QString& tile) const = 0;
    /// A line that plays the effect. With `flashTicks` above 0, an effect of one step lasts only that long.
    virtual QString codeToPlay(const EffectColours& effect, int flashTicks) const = 0;
    /// An expression for the box that is due. `clip` is the symbol of the clip that it changes with, if one.
    virtual QString codeOfBox(const ExportedBox& box, const QString& clip) const = 0;
    virtual QString advice(Advice topic) const = 0;

    // ---- The screen ----

    /// `clips` is the `clips_sprites` of wolfasset.toml.
    virtual const Renderer& renderer(bool clips) const = 0;
};

/// exporters/targets.cpp lists them, so that core names none. The first is the default.
std::span<const Target* const> allTargets();

/// Returns the name() of each target.
std::vector<QString> targetNames();

/// None for an unknown name.
const Target* findTarget(const QString& name);

inline const Target& defaultTarget() {
    return *allTargets().front();
}

} // namespace wolf
