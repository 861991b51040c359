#include "exporters/cli/palette_command.h"

#include "core/base/failure.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/changes/palettes/import_export.h"
#include "core/changes/palettes/palette_files.h"
#include "core/changes/palettes/palette_groups.h"
#include "core/commit/commit.h"
#include "core/project/asset_lookup.h"
#include "core/project/scan.h"
#include "exporters/cli/checked_edit.h"
#include "exporters/cli/console.h"

#include <QFileInfo>
#include <QStringList>

#include <algorithm>

namespace wolf::cli {
namespace {

using Type = Option::Type;

/// Throws the Failure of a project that cannot be listed whole.
Project openProject(const Arguments& arguments, bool writes) {
    ProjectSnapshot snapshot = (writes ? recoverAndScan : scanProject)(arguments.common.paths, ScanDepth::Settings);
    for (const Diagnostic& problem : snapshot.problems) {
        // Palettes can be read without any art.
        if (problem.severity == Severity::Error && (writes || problem.code != Code::MissingFile))
            throw Failure(problem);
    }
    return resolveProject(std::move(snapshot));
}

void say(const Arguments& arguments, const QString& line) {
    if (!arguments.common.quiet)
        printLine(line);
}

/// The file that a palette of this name goes to.
QString targetPath(const Project& project, const QString& name, const Arguments& arguments) {
    const PaletteFile* old = project.findPalette(name);
    if (old && old->palette.managed && !arguments.has("--replace"))
        throw Failure(error(Code::PaletteExists, {old->path}, name + " exists; choose another name, or add --replace"));
    return old ? old->path : newPalettePath(project, name);
}

int importPalette(const Arguments& arguments) {
    const Project project = openProject(arguments, true);
    // A palette that cannot be parsed may have the very name.
    if (!std::ranges::all_of(project.palettes, &PaletteFile::parsed)) {
        printProblems(project.problems, arguments.common);
        return failed;
    }
    const QString source = arguments.text("FILE");
    try {
        const SwatchFile file = readSwatches(readFile(source));
        const QString name = arguments.text("--name", freePaletteName(project, QFileInfo(source).completeBaseName()));
        const QString path = targetPath(project, name, arguments);
        const std::vector<Swatch> all = importableSwatches(file);
        const std::vector<Swatch> kept = arguments.has("--reduce") ? reducedSwatches(all) : all;
        const Palette palette = importedPalette(project, name, kept);
        const Intent intent = meansPalette(name, Aspect::Colours);
        commitChanges(project.snapshot, checkedEdit(project, storePalette(project, palette), intent, arguments).files);

        QString line = name + ": " + counted(colourCount(palette), "colour") + " in " + path;
        if (kept.size() < all.size())
            line += ", merged from " + QString::number(all.size());
        if (paddingOf(file) > 0)
            line += QString("; the %1 equal entries that pad the file are dropped").arg(paddingOf(file));
        say(arguments, line);
        return done;
    } catch (const Failure& failure) {
        throw Failure(failure.diagnostic(source));
    }
}

int exportPalette(const Arguments& arguments) {
    const QString out = arguments.text("--out");
    const std::optional<SwatchFormat> format = writableFormatOf(out);
    if (!format)
        return usageError("--out must end in .gpl, .pal, .hex or .png");
    const Project project = openProject(arguments, false);
    const Palette& palette = requirePalette(project, arguments.text("NAME")).palette;
    requireNotASource(project, out);
    writeFile(out, writeSwatches(exportedSwatches(palette, *format, arguments.has("--transparent-first"))));
    for (const QString& sentence : keysThatDiffer(palette))
        say(arguments, sentence);
    say(arguments, palette.name + ": " + counted(colourCount(palette), "colour") + " in " + out);
    return done;
}

/// "1,4-7".
std::optional<std::bitset<slotCount>> parseSlots(const QString& text) {
    std::bitset<slotCount> listed;
    for (const QString& part : text.split(',')) {
        const QStringList ends = part.split('-');
        const int first = ends.front().toInt();
        const int last = ends.back().toInt();
        if (ends.size() > 2 || first < 1 || last < first || last > maxColours)
            return std::nullopt;
        for (int slot = first; slot <= last; ++slot)
            listed.set(slot);
    }
    return listed;
}

/// The palette of each sprite is listed when there are several.
void printDamage(const PaletteGroups& groups) {
    std::vector<std::vector<QString>> rows{{"sprite", "palette", "damage"}};
    for (const PaletteGroup& group : groups) {
        for (std::size_t at = 0; at < group.loadedSprites.size(); ++at) {
            const Trial& trial = group.trials[at];
            rows.push_back({group.loadedSprites[at].asset.symbol, group.palette.name,
                            trial.converted ? damageText(trial.damage.figure) : "-"});
        }
    }
    if (groups.size() == 1) {
        for (std::vector<QString>& row : rows)
            row.erase(row.begin() + 1);
    }
    printTable(rows);
}

void printOutcome(const Project& project, const PaletteGroups& groups, const std::vector<QString>& paths,
                  const Arguments& arguments) {
    printDamage(groups);
    QSet<QString> considered;
    for (const PaletteGroup& group : groups) {
        for (const LoadedSprite& loadedSprite : group.loadedSprites)
            considered << loadedSprite.asset.id;
    }
    for (std::size_t at = 0; at < groups.size(); ++at) {
        const Palette& palette = groups[at].palette;
        for (const Asset* user : usersOf(project, palette.name)) {
            if (user->hasFile() && user->givesSprites() && !considered.contains(user->id))
                printLine(user->symbol + " uses " + palette.name + " too, and its colours were not considered");
        }
        printLine(palette.name + ": " + counted(colourCount(palette), "colour") +
                  (arguments.has("--dry-run") ? "; nothing was written"
                   : arguments.has("--assign")
                       ? " in " + paths[at] + ", assigned to " + counted(std::ssize(groups[at].loadedSprites), "sprite")
                       : " in " + paths[at] + "; add --replace --assign to give it to these sprites"));
    }
}

/// New colours for the sprites that get a palette, and for all users of one that is replaced.
Intent intentOfGroups(const PaletteGroups& groups, bool assigns) {
    Intent intent;
    for (const PaletteGroup& group : groups) {
        intent |= meansPalette(group.palette.name, Aspect::Colours);
        for (const LoadedSprite& sprite : group.loadedSprites)
            intent |= assigns ? meansAssets({sprite.asset.id}, Aspect::Colours) : meansNothing();
    }
    return intent;
}

int buildPalette(const Arguments& arguments) {
    SharingRules rules;
    if (arguments.integer("--colours") > maxColours)
        return usageError("--colours is at most 31");
    rules.colours = static_cast<int>(arguments.integer("--colours", maxColours));
    if (arguments.integer("--count") > mostPaletteGroups)
        return usageError(QString("--count is at most %1").arg(mostPaletteGroups));
    const auto count = static_cast<int>(arguments.integer("--count"));
    const auto locked = parseSlots(arguments.text("--lock"));
    if (arguments.has("--lock") && !locked)
        return usageError("--lock takes slots from 1 to 31, such as 1,4-7");
    if (arguments.has("--from") && !locked)
        return usageError("--from needs --lock, to say which of its slots to keep");

    const Project project = openProject(arguments, !arguments.has("--dry-run"));
    if (!project.exportable) {
        printProblems(project.problems, arguments.common);
        return failed;
    }
    const QString name = arguments.text("--name");
    std::vector<QString> paths(std::max(count, 1));
    for (int at = 0; at < std::ssize(paths); ++at)
        paths[at] = targetPath(project, count > 0 ? groupPaletteName(name, at) : name, arguments);
    if (locked) {
        if (!arguments.has("--from") && !project.findPalette(name))
            return usageError("--lock needs --from, the palette whose slots are kept");
        rules.base = requirePalette(project, arguments.text("--from", name)).palette;
        rules.locked = *locked;
    }
    const std::vector<const Asset*> named = assetsNamed(project, arguments.texts("SPRITES"), ReferenceArt::LeftOut);
    const std::vector<LoadedSprite> loadedSprites = loadSprites(project, named);
    const PaletteGroups groups = count > 0 ? groupedPalettes(project, name, loadedSprites, count, rules)
                                           : PaletteGroups{oneGroup(project, name, loadedSprites, rules)};
    const bool assigns = arguments.has("--assign");
    const FileChanges changes =
        checkedEdit(project, storeGroups(project, groups, assigns), intentOfGroups(groups, assigns), arguments).files;

    // Before printing, which may wait for a reader while the files change.
    if (!arguments.has("--dry-run"))
        commitChanges(project.snapshot, changes);
    if (!arguments.common.quiet)
        printOutcome(project, groups, paths, arguments);
    return done;
}

} // namespace

Command paletteCommand() {
    const Option replace{"--replace", Type::Flag, {}, "Overwrite the palette of that name"};
    const Command importing{
        "import",
        "Make a palette from a .gpl, .pal, .hex, .txt, .act, .ase or PNG file",
        {{"FILE", Type::Text, "FILE", "The palette file of another program", true},
         {"--name", Type::Text, "NAME", "The palette's name, such as PALETTE_SEA; by default after the file"},
         {"--reduce", Type::Flag, {}, "Merge the closest colours when there are more than 31"},
         replace,
         forceOption()},
        importPalette};
    const Command exporting{
        "export",
        "Write a palette for drawing in another program",
        {{"NAME", Type::Text, "NAME", "The palette", true},
         {"--out", Type::Text, "FILE", "A .gpl, .pal, .hex or .png file", true},
         {"--transparent-first", Type::Flag, {}, "Start with a transparent entry, so that index N is slot N"}},
        exportPalette};
    const Command building{
        "build",
        "Make the best shared palette for some sprites, or several, and show each sprite's damage",
        {{"SPRITES", Type::Texts, "SPRITES", "Symbols, files or folders", true},
         {"--name", Type::Text, "NAME", "The palette's name, such as PALETTE_SEA", true},
         {"--count", Type::Integer, "K", "Sort the sprites into K groups, with the palettes NAME_1 to NAME_K", false,
          1},
         {"--colours", Type::Integer, "N", "Use at most this many slots (default 31)", false, 1},
         {"--lock", Type::Text, "SLOTS", "Slots that stay as they are, such as 1,4-7"},
         {"--from", Type::Text, "NAME", "The palette that has the locked slots; by default the one replaced"},
         {"--assign", Type::Flag, {}, "Give the palette to the sprites, in assets.toml"},
         {"--dry-run", Type::Flag, {}, "Show the damage and write nothing"},
         replace,
         forceOption()},
        buildPalette};
    return {"palette", "Import, export and build palettes", {}, {}, {importing, exporting, building}};
}

} // namespace wolf::cli
