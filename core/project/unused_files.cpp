#include "core/project/unused_files.h"

#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/formats/toml/toml_edit.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

QString whyUnused(const ProjectPaths& paths, const Candidate& candidate, const Asset* winner) {
    const Asset& file = candidate.asset;
    const QString source = "source = " + tomlString(paths.underImages(file.path));
    if (winner && !winner->hasFile())
        return file.symbol + " is still to draw; if this is its drawing, add " + source + " to its table";
    if (winner)
        return winner->path + " gives " + file.symbol + "; to export this file too, add a table with " + source;
    if (file.format->optIn) {
        return file.format->name + " files are exported only when they are named; add [" +
               tomlKey(file.symbol.toLower()) + "] to assets.toml";
    }
    return "another file is used in its place; to export this one too, add a table with " + source;
}

} // namespace

void findUnused(Project& project, const std::vector<Candidate>& candidates, const AssetMaker& maker) {
    QSet<QString> read;
    QHash<QString, const Asset*> bySymbol;
    read.reserve(std::ssize(project.assets));
    bySymbol.reserve(std::ssize(project.assets));
    for (const Asset& asset : project.assets) {
        for (const QString& input : asset.inputs)
            read << input;
        bySymbol.insert(asset.symbol, &asset);
    }
    for (const Diagnostic& problem : project.problems) {
        if (problem.code == Code::ExportedFileUsed && !read.contains(problem.location.file))
            project.unused[problem.location.file] = problem.message; // That note says it already.
    }
    const auto add = [&](const QString& path, const QString& why) {
        if (project.unused.emplace(path, why).second)
            project.problems.push_back(note(Code::UnusedFile, {path}, "not exported: " + why));
    };
    for (const Candidate& candidate : candidates) {
        const Asset& file = candidate.asset;
        if (!read.contains(file.path) && !maker.uses(file.path))
            add(file.path, whyUnused(project.snapshot.paths, candidate, bySymbol.value(file.symbol)));
    }
    for (const QString& path : project.snapshot.foreignPictures)
        add(path, '.' + extensionOf(path) + " files are not read; save it as a PNG if the game needs it");
}

QString originalHiddenBy(const Project& project, const Asset& asset) {
    const QString stem = withoutExtension(asset.path) + '.';
    for (auto file = project.unused.lower_bound(stem); file != project.unused.end() && file->first.startsWith(stem);
         ++file) {
        const SourceFormat* format = sourceFormatOf(file->first);
        if (format && format->original && withoutExtension(file->first) + '.' == stem)
            return file->first;
    }
    return {};
}

} // namespace wolf
