#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/base/text.h"
#include "core/formats/atlas/atlas_entries.h"
#include "core/formats/sheet/sheet.h"
#include "core/formats/sheet/sheet_json.h"
#include "core/formats/toml/toml_edit.h"
#include "core/sources/decode.h"
#include "core/sources/named_pictures.h"

#include <algorithm>

namespace wolf {
namespace {

QStringList sheetImages(const QByteArray& bytes) {
    Atlas atlas;
    try {
        const JsonNode root = sheet::parseAnyJson(bytes).value_or(JsonNode());
        for (const sheet::Page& page : sheet::pagesOf(root))
            addPage(atlas, page.image ? page.image->string : QString(), 0);
    } catch (const Failure&) {
        return {}; // Loading reports it.
    }
    return atlas.pages;
}

/// JSON that lists frames in another way is a source only when withAskedAtlases() makes it one.
bool recogniseSheet(Asset& asset, const FileFinder& files, Diagnostics& problems) {
    QStringList names;
    try {
        const std::optional<JsonNode> root = sheet::parse(files.snapshot().read(asset.path));
        if (!root)
            return false;
        names << sheet::text(sheet::member(*root, "meta"), "image");
    } catch (const Failure&) {
        // Loading reports it. Its picture should not turn into a sprite meanwhile.
    }
    addNamedPictures(asset, names, files, problems);
    return true;
}

/// The frames' pivots are the anchor, unless the settings give another or cut the frames up.
void adaptSheet(Asset& asset, const FileFinder& files) {
    AssetSettings& settings = asset.table.settings;
    if (asset.table.valueLocations.contains("anchor") || settings.rect || asset.isAtlas() || asset.kind().hasCells)
        return;
    try {
        const Sheet sheet = readSheet(files.snapshot().read(asset.path)).value_or(Sheet());
        const Point middle{sheet.frameSize.width / 2, sheet.frameSize.height / 2};
        const bool isGrid = sheet.frames.size() == 1 && (settings.declared.size || settings.declared.frames);
        if (!isGrid && std::ranges::any_of(sheet.frames, [&](const SheetFrame& frame) {
                return frame.pivot.value_or(middle) != middle;
            }))
            settings.namedAnchor = NamedAnchor::Pivot;
    } catch (const Failure&) {
        // Loading reports it.
    }
}

Artwork loadSheet(const ProjectSnapshot& snapshot, const SourceFile& file) {
    const QByteArray bytes = snapshot.read(file.path);
    const std::optional<Sheet> sheet = readSheet(bytes);
    if (!sheet && !sheetImages(bytes).isEmpty())
        throw Failure(error(Code::InvalidValue, {}, "this file is read only as an atlas; set kind = \"atlas\""));
    if (!sheet)
        throw Failure("the file is no longer a sheet; export it again");
    return cutSheet(*sheet, decodeSource(snapshot, pictureOfSheet(snapshot, file)).frames.front().picture);
}

QByteArray withSheetImages(const QByteArray& bytes, const QStringList& names) {
    TextFile file = decodeText(bytes);
    const JsonNode root = parseJson(file.text);
    const QStringList old = sheetImages(bytes);
    requireNameForEachPage(old, names);
    std::vector<sheet::Page> pages = sheet::pagesOf(root);
    std::ranges::reverse(pages); // so that the earlier spans stay true
    for (const sheet::Page& page : pages) {
        if (!page.image)
            continue;
        const JsonSpan span = page.image->span;
        if (const QString& name = names[old.indexOf(page.image->string)]; name != page.image->string)
            file.text.replace(span.begin, span.end - span.begin, tomlString(name)); // JSON spells strings as TOML does.
    }
    return encodeText(file);
}

} // namespace

extern const SourceFormat sheetSource{.name = "sheet",
                                      .extensions = {"json"},
                                      .tagged = true,
                                      .recognise = recogniseSheet,
                                      .adapt = adaptSheet,
                                      .load = loadSheet,
                                      .picturesNamed = sheetImages,
                                      .withPicturesNamed = withSheetImages};

} // namespace wolf
