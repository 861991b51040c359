#include "core/changes/assets/duplicate_sprite.h"

#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/changes/animation/box_edits.h"
#include "core/changes/assets/asset_edits.h"
#include "core/changes/assets/new_sprite.h"
#include "core/changes/follow/follow.h"
#include "core/changes/follow/picture_followers.h"
#include "core/changes/toml_file_edit.h"
#include "core/convert/cut/cut.h"
#include "core/edit/strip.h"
#include "core/formats/png/png.h"
#include "core/formats/png/png_update.h"
#include "core/formats/toml/toml_edit.h"
#include "core/pipeline/artwork.h"
#include "core/project/inheritance.h"
#include "core/settings/settings_table.h"
#include "core/sources/references.h"
#include "core/sources/source_format.h"

#include <algorithm>

namespace wolf {
namespace {

/// The new files, and what the new table must say.
struct Duplicate {
    FileChanges files;
    std::vector<SourceFile> sources; ///< only their paths are set
    AssetSettings settings;
};

/// Copies a source, which is the first of `inputs`, and its companions. `stem` is a path with no extension. Returns the
/// path of the copy.
QString copySourceFile(FileChanges& files, const ProjectSnapshot& snapshot, const SourceFormat& format,
                       const std::vector<QString>& inputs, const QString& stem) {
    const QString& source = inputs.front();
    QString path = stem + '.' + source.section('.', -1);
    QByteArray bytes = referringFrom(snapshot, format, source, path);
    QStringList names;
    for (std::size_t at = 1; at < inputs.size() && !inputs[at].isEmpty(); ++at) {
        const QString copy = stem + (at > 1 ? "_page" + QString::number(at) : "") + '.' + inputs[at].section('.', -1);
        files[copy] = snapshot.read(inputs[at]);
        names << copy.section('/', -1);
    }
    if (!names.isEmpty() && format.withPicturesNamed)
        bytes = inFile(source, [&] { return format.withPicturesNamed(bytes, names); });
    files[path] = bytes;
    return path;
}

void copyOwnFile(Duplicate& copy, const ProjectSnapshot& snapshot, const Asset& asset, const QString& stem) {
    const QString path = copySourceFile(copy.files, snapshot, *asset.format, asset.ownFiles(), stem);
    copy.sources.push_back({.path = path});
    if (asset.format->optIn)
        copy.settings.source = snapshot.paths.underImages(path);
}

void copySequence(Duplicate& copy, const ProjectSnapshot& snapshot, const Asset& asset, const QString& stem) {
    std::map<QString, QString> copied; // A list may name a file several times.
    for (const SourceFile& file : asset.sequence) {
        const auto [entry, isNew] = copied.try_emplace(file.path);
        if (isNew)
            entry->second = copySourceFile(copy.files, snapshot, *file.format, {file.path, file.companion},
                                           stem + '_' + QString::number(copied.size()));
        copy.sources.push_back({.path = entry->second});
        copy.settings.sourceList << snapshot.paths.underImages(entry->second);
    }
}

bool isPieceOfAPicture(const Asset& asset) {
    return asset.origin == Asset::Origin::Entry ||
           (asset.origin == Asset::Origin::Source && asset.settings().rect && asset.sequence.empty() &&
            asset.format->drawable && asset.companion.isEmpty() && asset.givesSprites());
}

void copyFrames(Duplicate& copy, const ProjectSnapshot& snapshot, const Asset& asset, const QString& stem) {
    const Artwork artwork = loadArtwork(snapshot, asset);
    AssetSettings& settings = copy.settings;
    Strip strip;
    for (const Frame& frame : artwork.frames) {
        strip.frames.push_back(frame.picture);
        if (!settings.keepIndices)
            strip.frames.back().indices.clear();
    }
    const Picture sheet = sheetOf(strip, strip.count());
    requireWithinLimits(sheet.size);
    copy.files[stem + ".png"] = sheet.indexed() ? writeIndexedPng(sheet) : writePng(sheet);
    copy.sources.push_back({.path = stem + ".png"});

    if (settings.namedAnchor == NamedAnchor::Pivot) { // A PNG has no slices.
        settings.anchor = anchorOf(artwork, settings);
        settings.namedAnchor = NamedAnchor::Centre;
    }
    settings.boxes = withoutSlices(artwork, settings.boxes);
    forgetCutting(settings);
    if (strip.count() > 1 || settings.declared.frames || settings.declared.size)
        settings.declared.size = strip.size();
    if (strip.count() > 1)
        settings.declared.frames = strip.count();
}

void addTableFor(TomlEditor& editor, const QString& key, AssetSettings settings, const AssetSettings& inherited) {
    if (editor.contains({key}))
        refuseEdit({}, "there is a table [" + key + "] already; remove it, or choose another name");
    settings.boxes = withHarmlessBoxes(settings.boxes, inherited.boxes);
    writeSettings(editor, key, inherited, settings, inherited);
}

FileChanges tablesFor(const Project& project, const Asset& asset, const Duplicate& copy, const QString& symbol) {
    const Inheritance inheritance(project);
    const Asset placed{.path = copy.sources.front().path, .sequence = copy.sources};
    return editTomlFile(project.snapshot, project.assetsToml, [&](TomlEditor& editor) {
        addTableFor(editor, symbol.toLower(), copy.settings, inheritance.inheritedBy(placed).settings);
        for (const Asset& entry : project.assets) {
            if (entry.atlas == asset.id && !entry.table.key.isEmpty())
                addTableFor(editor, (symbol + entry.symbol.mid(asset.symbol.size())).toLower(), entry.settings(),
                            inheritance.inheritedBy(entry).settings);
        }
    });
}

/// New files can overwrite others, or take their symbols.
void requireOthersUntouched(const Project& project, const FileChanges& changes, const QString& symbol) {
    const FileFinder files(project.snapshot);
    for (const auto& [path, bytes] : changes) {
        if (const QString known = files.find(path); mayBeInput(path) && !known.isEmpty())
            refuseEdit(known, "there is a file of this name already; choose another name");
    }
    const Project after = resolveProject(withChanges(project.snapshot, changes));
    for (const Asset& old : project.assets) {
        const Asset* now = after.find(old.id);
        if (!now || now->inputs != old.inputs || now->blocked != old.blocked)
            refuseEdit(old.path, "a copy of this name would change " + old.symbol + "; choose another name");
    }
    if (const Asset* made = after.findBySymbol(symbol); !made || made->blocked)
        refuseEdit(project.assetsToml, symbol + " could not be exported; choose another name");
}

} // namespace

QString duplicateFault(const Project& project, const QString& name) {
    if (QString fault = newSpriteFault(project, project.snapshot.paths.images + '/' + name + ".png"); !fault.isEmpty())
        return fault;
    const Asset* task = project.findBySymbol(symbolFromName(name));
    return task ? "A task has the symbol " + task->symbol + " already; choose another name." : QString();
}

QString nameBeside(const Project& project, const Asset& asset, const QString& word) {
    const QString file = withoutExtension(project.snapshot.paths.underImages(asset.path));
    const QString folder = file.left(file.lastIndexOf('/') + 1);
    QString own = asset.id == asset.path ? file.mid(folder.size()) : asset.symbol.toLower();
    // The folder is a part of the symbol already.
    if (const QString start = QString(folder).replace('/', '_'); asset.id != asset.path && own.startsWith(start))
        own = own.mid(start.size());
    constexpr int mostTries = 100;
    for (int number = 1; number <= mostTries; ++number) {
        const QString copy = number == 1 ? word : word + QString::number(number);
        for (const QString& name : QStringList{folder + own + '_' + copy, folder + copy + "_of_" + own}) {
            if (duplicateFault(project, name).isEmpty() &&
                !matchesASource(project,
                                project.snapshot.paths.images + '/' + name + '.' + asset.path.section('.', -1)))
                return name;
        }
    }
    return folder + own + '_' + word;
}

Edit duplicateSprite(const Project& project, const Asset& asset, const QString& name) {
    if (const QString fault = duplicateFault(project, name); !fault.isEmpty())
        refuseEdit(asset.path, fault);
    if (!project.assetsTomlParsed || !asset.table.valid || asset.blocked)
        refuseEdit(asset.path, "this sprite has an error, which its copy would have too; fix that first");
    Duplicate copy{.settings = asset.settings()};
    copy.settings.source.clear();
    copy.settings.sourceList.clear();
    if (!asset.hasFile())
        return declareAsset(project, name, copy.settings);

    const auto copyArt = isPieceOfAPicture(asset) ? copyFrames : asset.sequence.empty() ? copyOwnFile : copySequence;
    copyArt(copy, project.snapshot, asset, project.snapshot.paths.images + '/' + name);
    copy.files.merge(tablesFor(project, asset, copy, symbolFromName(name)));
    Edit edit(copy.files);
    for (const SourceFile& file : copy.sources)
        edit.pictures.newSprites.insert(file.path);
    requireOthersUntouched(project, followed(project, edit).files, symbolFromName(name));
    return edit;
}

} // namespace wolf
