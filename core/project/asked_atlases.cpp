#include "core/project/asked_atlases.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/limits.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/toml/toml_edit.h"
#include "core/project/inheritance.h"
#include "core/settings/path_pattern.h"
#include "core/sources/named_pictures.h"

#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

/// The file as a source, with its pictures as inputs. Nothing when it lists no atlas.
std::optional<Asset> atlasListAt(const FileFinder& files, const QString& path, Diagnostics& problems) {
    const ProjectSnapshot& snapshot = files.snapshot();
    const SourceFormat* format = sourceFormatOf(path);
    QStringList names;
    try {
        names = format->picturesNamed(snapshot.read(path));
    } catch (const Failure&) {
        // Reading its entries reports it.
    }
    // JSON has many other uses, while a .atlas file that names no picture is a broken one.
    if (names.isEmpty() && extensionOf(path) == u"json")
        return std::nullopt;
    Asset list{path, symbolFromPath(snapshot.paths.underImages(path)), format, path, {path}};
    addNamedPictures(list, names, files, problems);
    return list;
}

bool mayNamePictures(const ProjectSnapshot& snapshot, const QString& path) {
    const SourceFormat* format = sourceFormatOf(path);
    return format && format->picturesNamed && snapshot.paths.isUnderImages(path);
}

class AtlasRequests {
public:
    AtlasRequests(const Project& project, const FileFinder& files, const std::vector<AssetTable>& tables,
                  const std::vector<Candidate>& candidates)
        : m_files(files), m_inheritance(project) {
        for (const AssetTable& table : tables) {
            m_tables.emplace(symbolOfKey(table.key), &table);
            m_tables.emplace(symbolFromName(table.key), &table);
            m_sources << comparableName(table.settings.source);
        }
        for (const Candidate& candidate : candidates)
            m_rivals.emplace(candidate.asset.symbol, &candidate.asset);
    }

    bool asksFor(const Asset& list) const {
        if (m_sources.contains(comparableName(m_files.snapshot().paths.underImages(list.path))) ||
            m_sources.contains(comparableName(list.path)))
            return true;
        const auto found = m_tables.find(list.symbol);
        const AssetTable own = found == m_tables.end() ? AssetTable() : *found->second;
        if (!own.settings.source.isEmpty() || !own.settings.sourceList.isEmpty())
            return false;
        const auto isAtlas = [&](const Asset& file) {
            return withOwnTable(m_inheritance.inheritedBy(file), own).settings.kind == AssetKind::Atlas;
        };
        const auto [first, end] = m_rivals.equal_range(list.symbol);
        const auto isPage = [&](const auto& rival) { return std::ranges::count(list.inputs, rival.second->path) > 0; };
        const auto page = std::find_if(first, end, isPage);
        // Another file of this symbol may be the atlas that is meant. An original gives way to its exported picture.
        const auto isMeant = [&](const auto& rival) {
            const SourceFormat& format = *rival.second->format;
            if (isPage(rival) || format.optIn)
                return !m_files.findBeside(rival.second->path, "xml").isEmpty();
            return !format.original || page == end;
        };
        if (std::any_of(first, end, isMeant))
            return false;
        if (own.settings.kind == AssetKind::Atlas || (page != end && isAtlas(*page->second)))
            return true;
        // A pattern for JSON sheets does not take pictures that are exported as sprites.
        return isAtlas(list) &&
               (extensionOf(list.path) != u"json" || (!list.companion.isEmpty() && isAtlas({.path = list.companion})));
    }

private:
    const FileFinder& m_files;
    Inheritance m_inheritance;
    std::map<QString, const AssetTable*> m_tables; ///< by symbol
    QSet<QString> m_sources;
    std::multimap<QString, const Asset*> m_rivals; ///< by symbol
};

/// Whether nothing says what the picture is, or how to cut it.
bool isExportedWhole(const Project& project, const QString& picture) {
    const Asset* asset = project.find(picture);
    if (!asset || !asset->hasFile() || !asset->companion.isEmpty())
        return false;
    const AssetSettings& settings = asset->settings();
    return settings.declared.runtime && !settings.kind && !settings.declared.size && !settings.declared.frames &&
           !settings.rect && settings.clips.empty();
}

QString askForAtlas(const Project& project, const QString& path, const QString& picture) {
    const QString key = symbolFromPath(project.snapshot.paths.underImages(path)).toLower();
    return "this file lists the parts of " + picture + ", which is exported whole; set kind = \"atlas\" in [" +
           tomlKey(key) + "] for a sprite of each, or give the picture kind = \"sprite\" to keep it whole";
}

/// Empty for a file that describes no picture which is exported whole. Throws Failure.
QString whyAtlasIsUnread(const Project& project, const FileFinder& files, const QString& path) {
    const QString extension = extensionOf(path);
    Diagnostics ignored;
    if (const auto list = mayNamePictures(project.snapshot, path) ? atlasListAt(files, path, ignored) : std::nullopt) {
        const auto page =
            std::ranges::find_if(list->inputs, [&](const QString& input) { return isExportedWhole(project, input); });
        return page == list->inputs.end() ? QString() : askForAtlas(project, path, *page);
    }
    const QString picture = files.findBeside(path, "png");
    if (!isExportedWhole(project, picture))
        return {};
    const QString text = decodeLossily(project.snapshot.read(path).left(limits::textBytes));
    if (extension == u"xml")
        return text.contains(u"<TextureAtlas", Qt::CaseInsensitive) ? askForAtlas(project, path, picture) : QString();
    // Free Texture Packer leaves the picture's name out of its lists for Godot, whose extensions have no other use.
    const bool isAboutPicture = extension == u"tpsheet" || extension == u"tpset" ||
                                text.contains(picture.section('/', -1), Qt::CaseInsensitive);
    if (!isAboutPicture || (extension == u"json" && !text.contains(u"\"frames\"")))
        return {};
    return "this file seems to list the parts of " + picture +
           " in a format that is not read, so the picture is exported whole; pack it again as a JSON hash, or give "
           "the picture kind = \"sprite\" to keep it whole";
}

} // namespace

std::vector<Candidate> withAskedAtlases(std::vector<Candidate> candidates, Project& project, const FileFinder& files,
                                        const std::vector<AssetTable>& tables) {
    QSet<QString> known;
    for (const Candidate& candidate : candidates)
        known << candidate.asset.path;
    std::optional<AtlasRequests> requests;
    std::vector<Asset> asked;
    for (const auto& [path, file] : project.snapshot.files) {
        if (known.contains(path) || !mayNamePictures(project.snapshot, path))
            continue;
        if (!requests)
            requests.emplace(project, files, tables, candidates);
        Diagnostics notes;
        if (std::optional<Asset> list = atlasListAt(files, path, notes); list && requests->asksFor(*list)) {
            asked.push_back(std::move(*list));
            append(project.problems, notes);
        }
    }
    for (Asset& list : asked) {
        for (Candidate& candidate : candidates)
            candidate.isCompanion = candidate.isCompanion || std::ranges::count(list.inputs, candidate.asset.path) > 0;
        candidates.push_back({.asset = std::move(list), .isAsked = true});
    }
    return candidates;
}

std::vector<Asset> unaskedAtlases(const Project& project) {
    const FileFinder files(project.snapshot);
    std::vector<Asset> lists;
    for (const auto& [path, file] : project.snapshot.files) {
        Diagnostics ignored;
        std::optional<Asset> list =
            mayNamePictures(project.snapshot, path) ? atlasListAt(files, path, ignored) : std::nullopt;
        if (list && list->inputs.size() > 1 &&
            std::all_of(list->inputs.begin() + 1, list->inputs.end(),
                        [&](const QString& page) { return isExportedWhole(project, page); }) &&
            files.findBeside(list->companion, "xml").isEmpty())
            lists.push_back(std::move(*list));
    }
    return lists;
}

void reportUnreadAtlases(Project& project, const FileFinder& files) {
    QSet<QString> read;
    read.reserve(std::ssize(project.assets));
    for (const Asset& asset : project.assets) {
        for (const QString& input : asset.inputs)
            read << input;
    }
    for (const auto& [path, file] : project.snapshot.files) {
        if (read.contains(path) || !project.snapshot.paths.isUnderImages(path) ||
            !(mayNamePictures(project.snapshot, path) || mayAccompanySprite(path)))
            continue;
        try {
            if (const QString why = whyAtlasIsUnread(project, files, path); !why.isEmpty())
                project.problems.push_back(warning(Code::UnusedFile, {path}, why));
        } catch (const Failure&) {
            // The export does not need the file.
        }
    }
}

} // namespace wolf
