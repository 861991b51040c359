#include "core/project/project.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/text.h"
#include "core/project/engine_toml.h"
#include "core/project/list_assets.h"
#include "core/project/palette_problems.h"
#include "core/project/portable_names.h"
#include "core/settings/path_pattern.h"

#include <algorithm>

namespace wolf {
namespace {

void readPalettes(Project& project) {
    const ProjectSnapshot& snapshot = project.snapshot;
    const QString folder = snapshot.paths.palettes + '/';
    for (const auto& [path, file] : snapshot.files) {
        if (!path.startsWith(folder) || extensionOf(path) != u"toml" || path == project.assetsToml)
            continue;
        try {
            project.palettes.push_back(readPaletteToml(path, snapshot.read(path), project.device, project.problems));
        } catch (const Failure& failure) {
            project.problems.push_back(failure.diagnostic(path));
            project.palettes.push_back({path});
        }
        PaletteFile& read = project.palettes.back();
        if (read.usable && read.palette.managed) {
            if (const auto problem = generatedNameProblem(read.palette.header, read.metaLocations.at("header"))) {
                project.problems.push_back(*problem);
                read.usable = problem->severity != Severity::Error;
            }
        }
        project.exportable = project.exportable && read.parsed;
        if (read.usable)
            project.target().checkPalette(snapshot, read, project.problems);
    }
    checkPaletteNames(project.palettes, project.problems);
}

std::vector<AssetTable> readTables(Project& project) {
    const QString usual = project.snapshot.paths.assetsToml();
    std::vector<QString> found;
    for (const auto& [path, file] : project.snapshot.files) {
        if (path.compare(usual, Qt::CaseInsensitive) == 0)
            found.push_back(path);
    }
    project.assetsToml = found.empty() ? usual : found.back();
    if (found.empty())
        return {};
    std::optional<std::vector<AssetTable>> tables;
    try {
        if (found.size() > 1)
            throw Failure(
                error(Code::SymbolConflict, {}, found.front() + " differs only in letter case; keep one of them"));
        tables = readAssetsToml(project.assetsToml, project.snapshot.read(project.assetsToml), project.problems);
    } catch (const Failure& failure) {
        project.problems.push_back(failure.diagnostic(project.assetsToml));
    }
    project.assetsTomlParsed = tables.has_value();
    project.exportable = project.exportable && project.assetsTomlParsed;
    return std::move(tables).value_or(std::vector<AssetTable>());
}

} // namespace

const PaletteFile* Project::findPalette(const QString& name) const {
    const QString wanted = name.normalized(QString::NormalizationForm_C);
    const auto found = std::ranges::find(palettes, wanted, [](const PaletteFile& file) { return file.palette.name; });
    return name.isEmpty() || found == palettes.end() ? nullptr : &*found;
}

QString Project::nearestPaletteName(const QString& name) const {
    std::vector<QString> names;
    names.reserve(palettes.size());
    for (const PaletteFile& file : palettes)
        names.push_back(file.palette.name);
    return nearestName(name, names);
}

const Asset* Project::findBySymbol(const QString& symbol) const {
    const auto found = std::ranges::find(assets, symbol, &Asset::symbol);
    return found == assets.end() ? nullptr : &*found;
}

const Asset* Project::find(const QString& id) const {
    const auto found = std::ranges::lower_bound(assets, id, std::less<>(), &Asset::id);
    return found == assets.end() || found->id != id ? nullptr : &*found;
}

std::vector<const Asset*> Project::assetsOf(const QString& path) const {
    std::vector<const Asset*> readers;
    for (const Asset& asset : assets) {
        if (std::ranges::find(asset.inputs, path) != asset.inputs.end())
            readers.push_back(&asset);
    }
    return readers;
}

const Palette* Project::paletteOf(const Asset& asset) const {
    const PaletteFile* file = findPalette(asset.settings().palette);
    return file != nullptr && file->usable ? &file->palette : nullptr;
}

Project resolveProject(ProjectSnapshot snapshot) {
    Project project{std::move(snapshot)};
    project.problems = project.snapshot.problems;
    project.exportable = !hasErrors(project.problems);
    std::vector<AssetTable> tables;
    for (AssetTable& table : readTables(project))
        (isPattern(table.key) ? project.patterns : tables).push_back(std::move(table));
    readEngineToml(project);
    readPalettes(project);
    resolveAssets(project, tables);
    project.target().checkProject(project);
    checkFileNames(project);
    return project;
}

} // namespace wolf
