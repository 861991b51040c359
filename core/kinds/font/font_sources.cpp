#include "core/kinds/font/font_sources.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/text.h"
#include "core/convert/cut/transparency.h"
#include "core/formats/fonts/bmfont.h"
#include "core/formats/fonts/font_file.h"
#include "core/model/grid.h"
#include "core/sources/decode.h"
#include "core/sources/references.h"

#include <QSet>

namespace wolf {
namespace {

/// A pattern such as "fonts/*" also matches XML that is no font. A `.fnt` of another format gets its error.
bool recogniseBmFont(Asset& asset, const FileFinder& files, Diagnostics&) {
    try {
        return extensionOf(asset.path) != u"xml" || looksLikeBmFont(files.snapshot().read(asset.path));
    } catch (const Failure&) {
        return true; // The build reports it.
    }
}

QStringList pagesOfBmFont(const QString&, const QByteArray& bytes) {
    return looksLikeBmFont(bytes) ? readBmFont(bytes).pages : QStringList();
}

QByteArray withPagesRenamed(const QString& path, const QByteArray& bytes,
                            const std::function<QString(const QString&)>& renamed) {
    QStringList pages;
    try {
        pages = pagesOfBmFont(path, bytes);
    } catch (const Failure&) {
        return bytes; // A font that cannot be read names nothing, and must not stop another file from moving.
    }
    QStringList names(pages.size());
    std::ranges::transform(pages, names.begin(), renamed);
    return names == pages ? bytes : withBmFontPages(bytes, names);
}

Picture keyedPicture(const ProjectSnapshot& snapshot, const SourceFile& file, const AssetSettings& settings) {
    Picture picture = decodeShared(snapshot, file)->firstPicture();
    if (settings.transparent)
        keyOut(picture, *settings.transparent);
    return picture;
}

Typeface loadBmFont(const ProjectSnapshot& snapshot, const Asset& asset, const Characters& wanted) {
    const BmFont font = readBmFont(snapshot.read(asset.path));
    const FileFinder files(snapshot);
    return typefaceOf(font, wanted, [&](int page) {
        const QString& name = font.pages[page];
        const QString path = findReference(files, asset.path, name);
        const SourceFormat* format = sourceFormatOf(name);
        if (!format || format->picturesNamed)
            throw Failure("the font's page \"" + name + "\" is in a format that is not read; export it as PNG");
        if (path.isEmpty()) {
            throw Failure(
                error(Code::MissingFile, {}, "the font's page \"" + name + "\" is missing; put it beside this file"));
        }
        return keyedPicture(snapshot, {format, path}, asset.settings());
    });
}

FontSheet loadGridFont(const ProjectSnapshot& snapshot, const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    const Picture picture = keyedPicture(snapshot, {asset.format, asset.path}, settings);
    return sheetOfGrid(picture, cellsOfGridFont(picture.size, settings), settings.own.get<FontSettings>());
}

} // namespace

const SourceFormat fontFileFormat{.name = "TTF, OTF, BDF", .extensions = {"ttf", "otf", "bdf"}};

const SourceFormat bmFontFormat{.name = "BMFont",
                                .extensions = {"fnt", "xml"},
                                .recognise = recogniseBmFont,
                                .filesNamed = pagesOfBmFont,
                                .withFilesNamed = withPagesRenamed};

bool isGridFont(const Asset& asset) {
    return asset.settings().kind == AssetKind::Font && asset.hasFile() && !kindReading(*asset.format);
}

std::vector<Rect> cellsOfGridFont(Size picture, const AssetSettings& settings) {
    if (!settings.declared.size) {
        throw Failure(error(Code::InvalidValue, {.setting = "kind"},
                            "a font in a picture needs the \"size\" of its cells, such as size = \"8x8\""));
    }
    const Rect area = settings.rect.value_or(Rect{0, 0, picture.width, picture.height});
    if (!area.fitsIn(picture)) {
        throw Failure(error(Code::InvalidValue, {.setting = "rect"},
                            "\"rect\" reaches outside the picture, which is " + sizeText(picture) + "; correct it"));
    }
    AssetSettings grid{.margin = settings.margin, .spacing = settings.spacing};
    grid.declared.size = settings.declared.size;
    std::vector<Rect> cells = gridCells(area.size(), grid);
    for (Rect& cell : cells)
        cell = {area.x + cell.x, area.y + cell.y, cell.width, cell.height};
    return cells;
}

std::vector<GameText> gameTextsOf(const ProjectSnapshot& snapshot, const Asset& asset, Diagnostics& problems) {
    std::vector<GameText> texts;
    QSet<QString> seen;
    for (const QString& pattern : asset.settings().own.get<FontSettings>().charactersFrom) {
        const std::vector<QString> paths = filesMatching(snapshot, pattern);
        if (paths.empty()) {
            problems.push_back(error(Code::MissingFile, {.setting = "characters_from"},
                                     "no file matches \"" + pattern +
                                         "\", which counts from the project's root; correct it, or remove it"));
        }
        for (const QString& path : paths) {
            try {
                if (!seen.contains(path))
                    texts.push_back({path, decodeText(snapshot.read(path)).text});
            } catch (const Failure& failure) {
                problems.push_back(failure.diagnostic(path));
            }
            seen << path;
        }
    }
    return texts;
}

FontSheet loadFontSheet(const ProjectSnapshot& snapshot, const Asset& asset, const std::vector<GameText>& texts) {
    if (isGridFont(asset))
        return loadGridFont(snapshot, asset);
    const auto settings = asset.settings().own.get<FontSettings>();
    const Characters wanted = wantedCharacters(settings, texts);
    return sheetOfTypeface(asset.format == &bmFontFormat
                               ? loadBmFont(snapshot, asset, wanted)
                               : readFontFile(snapshot.read(asset.path), wanted, settings.size),
                           settings);
}

} // namespace wolf
