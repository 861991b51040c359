#include "core/base/folder_lock.h"
#include "core/base/text.h"
#include "core/project/scan.h"
#include "core/review/causes.h"
#include "exporters/cli/console.h"
#include "exporters/cli/json_output.h"
#include "exporters/cli/project_commands.h"
#include "exporters/plan/flash_use.h"
#include "exporters/plan/unused_assets.h"

#include <algorithm>

namespace wolf::cli {
namespace {

const QStringList sortColumns{"damage", "flash", "name", "palette"};

std::int64_t flashOfAsset(const ProjectBuild& build, std::size_t at) {
    const BuiltAsset& built = build.assets[at];
    return built.product ? built.product->flashBytes() : build.target->flashBytes(*built.converted);
}

/// Empty for an asset's own colours.
QString paletteOfAsset(const Project& project, const ProjectBuild& build, std::size_t at) {
    const Palette* palette = project.paletteOf(project.assets[at]);
    return build.assets[at].converted ? build.assets[at].converted->palette : palette ? palette->name : QString();
}

/// The positions of the assets that are listed, in order. Without `column` it is the project's.
std::vector<std::size_t> listedAssets(const Project& project, const ProjectBuild& build,
                                      const std::vector<AssetReview>& reviews, const QString& column, bool onlyUnused) {
    const std::vector<bool> wanted = onlyUnused ? unusedAssets(project, build) : std::vector(build.assets.size(), true);
    std::vector<std::size_t> listed;
    for (std::size_t at = 0; at < build.assets.size(); ++at) {
        if (build.assets[at].isExported() && wanted[at])
            listed.push_back(at);
    }
    const auto sortBy = [&](const auto& key) { std::ranges::stable_sort(listed, {}, key); };
    const auto palette = [&](std::size_t at) { return paletteOfAsset(project, build, at); };
    if (column == u"damage")
        sortBy([&](std::size_t at) { return -reviews[at].damage.figure; });
    else if (column == u"flash")
        sortBy([&](std::size_t at) { return -flashOfAsset(build, at); });
    else if (column == u"name")
        sortBy([&](std::size_t at) { return project.assets[at].symbol; });
    else if (column == u"palette")
        sortBy([&](std::size_t at) { return std::pair(palette(at).isEmpty(), palette(at)); });
    return listed;
}

void printAssets(const Project& project, const ProjectBuild& build, const std::vector<AssetReview>& reviews,
                 const std::vector<std::size_t>& listed) {
    std::vector<std::vector<QString>> rows = {{"asset", "size", "frames", "palette", "bytes", "damage", "cause"}};
    for (const std::size_t at : listed) {
        const BuiltAsset& built = build.assets[at];
        const QString palette = paletteOfAsset(project, build, at);
        const QString bytes = QString::number(flashOfAsset(build, at));
        if (built.product) {
            const qsizetype symbols = built.product->suffixes().size();
            rows.push_back({project.assets[at].symbol,
                            symbols == 1 ? built.product->facts(0) : counted(symbols, "symbol"),
                            {},
                            palette.isEmpty() ? "auto" : palette,
                            bytes,
                            {},
                            {}});
            continue;
        }
        const ConvertedAsset& asset = *built.converted;
        const Damage& damage = reviews[at].damage;
        rows.push_back({project.assets[at].symbol, sizeText(asset.size), QString::number(asset.imageOfFrame.size()),
                        palette.isEmpty() ? "auto" : palette, bytes, damageText(damage.figure),
                        damage.figure >= noticeableDamage ? causesOf(damage).front() : QString()});
    }
    printTable(rows);
}

void printUnusedTotal(const ProjectBuild& build, const std::vector<std::size_t>& listed) {
    std::int64_t bytes = 0;
    for (const std::size_t at : listed)
        bytes += flashOfAsset(build, at);
    printLine("\nno file under src/ names " + counted(std::ssize(listed), "asset") + ", of " + counted(bytes, "byte"));
}

void printTotals(const ProjectBuild& build, const std::vector<AssetReview>& reviews) {
    printLine({});
    const std::int64_t bytes = flashBytes(build);
    if (const std::int64_t saved = totalTrimSaving(reviews); saved > 0)
        printLine("trim = \"even\" would save " + counted(saved, "byte") +
                  QString(" (%1 %)").arg((saved * 100 + bytes / 2) / bytes));
    printLine(counted(bytes, "byte") + " of flash");
}

void printPalettes(const Project& project, const ProjectBuild& build) {
    std::vector<std::vector<QString>> rows = {{"palette", "assets", "their bytes", "shared bytes"}};
    for (const PaletteUse& use : flashByPalette(project, build)) {
        rows.push_back({use.name.isEmpty() ? "auto" : use.name, QString::number(use.assets),
                        QString::number(use.assetBytes), QString::number(use.sharedBytes)});
    }
    printTable(rows);
}

void printEffects(const Project& project, const ProjectBuild& build) {
    std::vector<std::vector<QString>> rows = {{"effect", "steps", "bytes", "of"}};
    for (const auto& [effect, asset, palette] : flashByEffect(project, build))
        rows.push_back({effect.symbol, QString::number(effect.steps.size()),
                        QString::number(build.target->flashBytes(effect)), asset + palette});
    if (rows.size() > 1) {
        printLine({});
        printTable(rows);
    }
}

int runReport(const Arguments& arguments) {
    const QString column = arguments.text("--sort", arguments.has("--json") ? "" : "flash").toLower();
    if (arguments.has("--sort") && !sortColumns.contains(column))
        return usageError("--sort takes damage, flash, name or palette");
    std::optional<FolderLock> lock(std::in_place, arguments.common.paths.root);
    const Project project = resolveProject(scanProject(arguments.common.paths, ScanDepth::Settings));
    const ProjectBuild build = buildProject(project);
    const std::vector<AssetReview> reviews = reviewProject(project, build);
    lock.reset();
    Diagnostics problems = build.problems;
    if (arguments.has("--budget"))
        append(problems, checkBudget(project, build, arguments.integer("--budget")));
    printProblems(problems, arguments.common);
    const std::vector<std::size_t> listed = listedAssets(project, build, reviews, column, arguments.has("--unused"));
    if (arguments.has("--json")) {
        printLine(reportJson(project, build, problems, reviews, listed));
    } else if (project.exportable && arguments.has("--unused")) {
        printAssets(project, build, reviews, listed);
        printUnusedTotal(build, listed);
    } else if (project.exportable) {
        printAssets(project, build, reviews, listed);
        printLine({});
        printPalettes(project, build);
        printEffects(project, build);
        printTotals(build, reviews);
    }
    return hasErrors(problems) ? failed : done;
}

} // namespace

Command reportCommand() {
    return {"report",
            "Print the flash use and the damage of each asset",
            {{"--budget", Option::Type::Integer, "BYTES", "Fail when the assets take more flash than this"},
             {"--sort", Option::Type::Text, "COLUMN", "Order the assets by damage, flash, name or palette"},
             {"--unused", Option::Type::Flag, {}, "List only the assets that no file under src/ names"},
             {"--json", Option::Type::Flag, {}, "Print JSON"}},
            runReport};
}

} // namespace wolf::cli
