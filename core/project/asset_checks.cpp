#include "core/project/asset_checks.h"

#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/base/windows_names.h"
#include "core/project/inheritance.h"
#include "core/project/portable_names.h"
#include "core/project/product_sources.h"

#include <algorithm>

namespace wolf {
namespace {

void block(Project& project, Asset& asset, Diagnostic problem) {
    problem.symbol = asset.symbol;
    asset.blocked = asset.blocked || problem.severity != Severity::Warning;
    project.problems.push_back(std::move(problem));
}

/// A pattern's mistake is one error, however many assets it reaches.
void blockForPalette(Project& project, Asset& asset, const Diagnostic& problem) {
    const auto giver = asset.table.givenBy.find("palette");
    if (giver == asset.table.givenBy.end())
        return block(project, asset, problem);
    if (std::ranges::find(project.problems, problem) == project.problems.end())
        project.problems.push_back(problem);
    block(project, asset,
          note(problem.code, {asset.path}, "skipped until the palette of \"" + giver->second + "\" is mended"));
}

void checkPaletteUse(Project& project, Asset& asset) {
    const QString& name = asset.settings().palette;
    const Location at = asset.table.locationOf("palette");
    const PaletteFile* file = project.findPalette(name);
    const bool mayBeUnparsed = !std::ranges::all_of(project.palettes, &PaletteFile::parsed);
    if (file != nullptr ? !file->usable : mayBeUnparsed) {
        block(project, asset,
              note(Code::PaletteUnusable, at, asset.path + " is skipped until its palette's file is mended"));
    } else if (file == nullptr) {
        const QString nearest = project.nearestPaletteName(name);
        Diagnostic problem =
            error(Code::UnknownPalette, at,
                  "no palette is named \"" + name + '"' +
                      (nearest.isEmpty() ? "; add it to " + project.snapshot.paths.palettes + ", or remove this line"
                                         : didYouMean(nearest)));
        if (!nearest.isEmpty())
            problem.fixes = {{Fix::Kind::SetValue, tableGiving(asset, "palette"), "palette", nearest}};
        blockForPalette(project, asset, problem);
    } else if (colourCount(file->palette) == 0) {
        blockForPalette(project, asset,
                        error(Code::InvalidValue, at, name + " has no colours; add some to " + file->path));
    }
}

void checkSymbol(Project& project, Asset& asset) {
    constexpr qsizetype longestFileName = 250;
    const bool namedByKey = !asset.hasFile() || asset.origin == Asset::Origin::Source;
    const Location at = namedByKey ? asset.table.location : Location{asset.path};
    if (const auto problem = project.target().symbolProblem(asset.symbol, at, "rename it, or move it into a folder"))
        block(project, asset, *problem);
    // Most symbols are far too short and too plain to be wrong as the name of a file.
    if (asset.symbol.size() < longestFileName / 4 && !isDeviceName(asset.symbol))
        return;
    const QString name = asset.symbol.toLower();
    if (name.toUtf8().size() > longestFileName)
        block(project, asset, error(Code::TooLarge, at, "its symbol is too long to name a file; shorten its path"));
    if (auto problem = generatedNameProblem(name + ".cpp", at)) {
        problem->symbol = asset.symbol;
        asset.blocked = asset.blocked || problem->severity == Severity::Error;
        // A file that gives the name has its own note.
        if (asset.blocked || namedByKey || !isDeviceName(asset.path.section('/', -1)))
            project.problems.push_back(*problem);
    }
}

} // namespace

void checkAsset(Project& project, Asset& asset, const std::vector<const AssetTable*>& tables) {
    asset.blocked = asset.blocked || !asset.table.valid;
    if (!asset.table.valid && (tables.empty() || tables.front()->valid)) {
        block(project, asset,
              note(Code::InvalidValue, {asset.path}, "skipped until the pattern that matches it is mended"));
    }
    for (std::size_t again = 1; again < tables.size(); ++again) {
        block(project, asset,
              error(Code::SymbolConflict, tables[again]->location,
                    QString("[%1] and [%2], on line %3, are the same asset; merge them")
                        .arg(tables[again]->key, asset.table.key, QString::number(asset.table.location.line))));
    }
    if (const std::optional<Diagnostic> problem = unsuitableSource(asset))
        block(project, asset, *problem);
    if (!asset.settings().palette.isEmpty())
        checkPaletteUse(project, asset);
    if (asset.isForTheGame())
        checkSymbol(project, asset);
}

void reportOrphan(Project& project, const AssetTable& table, const std::vector<FileWithSymbol>& unclaimed) {
    const Declaration& declared = table.settings.declared;
    const ProjectPaths& paths = project.snapshot.paths;
    const QString file = likelyFileOf(project.snapshot, table, unclaimed);
    const QString nearest = file.isEmpty() ? QString() : symbolFromPath(file).toLower();
    const QString moved =
        "; if its file is now " + paths.images + '/' + file + ", rename the table to [" + nearest + ']';
    const QString what = "no file under " + paths.images + " matches [" + table.key + ']';
    Diagnostic problem =
        (declared.frames || declared.size) && declared.runtime
            ? error(Code::MissingFile, table.location,
                    what + (file.isEmpty() ? "; add the file, or task = true if it is still to be drawn"
                                           : moved + ", or else add the file or task = true"))
            : warning(Code::OrphanKey, table.location, what + (nearest.isEmpty() ? "; remove the table" : moved));
    if (!nearest.isEmpty())
        problem.fixes.push_back({Fix::Kind::RenameTable, table.key, {}, nearest});
    problem.fixes.push_back({Fix::Kind::RemoveTable, table.key});
    project.problems.push_back(std::move(problem));
}

} // namespace wolf
