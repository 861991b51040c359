#include "exporters/wolfengine/engine_palettes.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/hex_text.h"
#include "core/project/palette_problems.h"
#include "exporters/wolfengine/engine_names.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace wolf::wolfengine {
namespace {

QString withoutComments(const QString& code) {
    static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)", QRegularExpression::DotMatchesEverythingOption);
    return QString(code).replace(comment, " ");
}

/// What stands between the braces of `NAME[...] = {...}`.
std::optional<QString> initializerOf(const QString& code, const QString& name) {
    const QRegularExpression definition("(?<!\\w)" + QRegularExpression::escape(name) +
                                        R"(\s*\[[^\]]*\][\s\w]*=?\s*\{([^}]*)\})");
    const QRegularExpressionMatch match = definition.match(code);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

/// Returns the colours if they are literals. A header that computes them gives nothing, since that would take a
/// compiler.
std::optional<DeviceColours> literalColours(const QString& initializer) {
    DeviceColours colours{};
    const QStringList cells = initializer.simplified().remove(' ').remove('\'').split(',', Qt::SkipEmptyParts);
    for (int slot = 0; slot < slotCount && slot < cells.size(); ++slot) {
        bool literal = false;
        colours[slot] = cells[slot].toLower().remove('u').toUShort(&literal, 0);
        if (!literal)
            return std::nullopt;
    }
    return colours;
}

/// The words of the palettes' headers that WolfEngine.hpp includes. With the engine elsewhere, its built-in ones.
std::set<QString> namesInEnginePalettes(const ProjectSnapshot& snapshot) {
    static const QRegularExpression word(R"(\w+)");
    const QString folder = enginePalettesFolder + '/';
    const auto list = snapshot.files.find(folder + palettesHeader);
    const bool listed = list != snapshot.files.end() && list->second.bytes;
    const QString includes = listed ? withoutComments(decodeLossily(*list->second.bytes)) : QString();
    std::set<QString> names;
    for (auto file = snapshot.files.lower_bound(folder);
         listed && file != snapshot.files.end() && file->first.startsWith(folder); ++file) {
        if (!file->second.bytes || !includes.contains(file->first.mid(folder.size()) + '"', Qt::CaseInsensitive))
            continue;
        const QString code = withoutComments(decodeLossily(*file->second.bytes));
        for (const QRegularExpressionMatch& match : word.globalMatch(code))
            names.insert(match.captured());
    }
    for (std::size_t at = 0; !listed && at < builtinPalettes.size(); ++at) {
        const BuiltinPalette& palette = builtinPalettes[at];
        names.insert({palette.name.toString(), palette.enumType.toString()});
    }
    return names;
}

void checkManagedNames(const PaletteFile& file, const std::set<QString>& enginePalettes, Diagnostics& problems) {
    for (const NameClaim& claim : claimsOf(file, 0)) {
        const QString clash = claim.name + " is declared by the engine too, so " + file.palette.header +
                              " does not compile beside WolfEngine.hpp; ";
        const bool builtin = enginePalettes.contains(claim.name);
        if (builtin) {
            problems.push_back(warning(Code::ReservedSymbol, claim.location,
                                       clash + "set managed = false, or give the palette names of its own"));
        } else if (reservationOf(claim.name) == Reservation::EngineName) {
            const QString cure = claim.name == file.palette.enumType ? "set enum = \"" + claim.name + "Slot\" in [meta]"
                                                                     : QString("choose another name");
            problems.push_back(note(Code::ReservedSymbol, claim.location, clash + cure));
        } else {
            continue;
        }
        problems.back().slot = claim.slot;
        if (builtin)
            return;
    }
}

/// The header cannot be checked when the engine lies outside the project.
void checkHeaderIsThere(Project& project, const PaletteFile& file) {
    const ProjectSnapshot& snapshot = project.snapshot;
    const QString path = enginePalettesFolder + '/' + file.palette.header;
    // The disk is asked too, since it may ignore letter case as the compiler then does.
    if (std::ranges::find(snapshot.folders, enginePalettesFolder) == snapshot.folders.end() ||
        snapshot.contains(path) || entryExists(snapshot.paths.absolute(path)))
        return;
    Diagnostic problem = note(Code::MissingFile, file.metaLocations.at("header"),
                              file.palette.name + " is unmanaged, and there is no " + path +
                                  "; put its header there, or set managed = true to have one generated");
    for (Asset& asset : project.assets) {
        if (!asset.isForTheGame() || project.paletteOf(asset) != &file.palette)
            continue;
        problem.severity = Severity::Error;
        asset.blocked = true;
        project.problems.push_back(note(Code::PaletteUnusable, asset.table.locationOf("palette"),
                                        asset.path + " is skipped until its palette has a header"));
        project.problems.back().symbol = asset.symbol;
    }
    project.problems.push_back(std::move(problem));
}

} // namespace

void checkPalettesAgainstEngine(Project& project) {
    const std::set<QString> enginePalettes = namesInEnginePalettes(project.snapshot);
    for (const PaletteFile& file : project.palettes) {
        if (file.usable && file.palette.managed)
            checkManagedNames(file, enginePalettes, project.problems);
        else if (file.usable)
            checkHeaderIsThere(project, file);
    }
}

void checkUnmanaged(const ProjectSnapshot& snapshot, const PaletteFile& file, Diagnostics& problems) {
    const Palette& palette = file.palette;
    // The engine's own palettes are meant to be so.
    if (!QFileInfo::exists(":/palettes/" + QFileInfo(file.path).fileName())) {
        problems.push_back(note(Code::UnmanagedPalette, file.metaLocations.at("managed"),
                                palette.name + " is unmanaged, so no header is generated for it"));
    }
    const QString path = enginePalettesFolder + '/' + palette.header;
    const auto header = snapshot.files.find(path);
    if (header == snapshot.files.end() || !header->second.bytes)
        return;
    const QString code = withoutComments(decodeLossily(*header->second.bytes));
    if (!code.contains(palette.name) && !code.contains(u"#include \"")) {
        problems.push_back(warning(Code::UnmanagedDrift, file.metaLocations.at("name"),
                                   path + " does not define " + palette.name + "; use the name that it has"));
    }
    const std::optional<QString> initializer = initializerOf(code, palette.name);
    const std::optional<DeviceColours> written = initializer ? literalColours(*initializer) : std::nullopt;
    const DeviceColours declared = deviceColours(palette);
    std::vector<int> differing;
    for (int slot = 1; written && slot < slotCount; ++slot) {
        if (declared[slot] != (*written)[slot])
            differing.push_back(slot);
    }
    if (differing.empty())
        return;
    const int slot = differing.front();
    problems.push_back(warning(
        Code::UnmanagedDrift, palette.entries[slot] ? file.enumeratorLocations[slot] : file.metaLocations.at("name"),
        QString("%1 differs from %2 in %3: slot %4 is %5 here and %6 there. The device shows the header's colours; "
                "edit one to match, or copy the palette under a new name")
            .arg(palette.name, path, counted(std::ssize(differing), "slot"), QString::number(slot),
                 rgb565Text(declared[slot]), rgb565Text((*written)[slot]))));
    problems.back().slot = slot;
}

} // namespace wolf::wolfengine
