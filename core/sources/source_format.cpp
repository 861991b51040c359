#include "core/sources/source_format.h"

#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/base/symbols.h"
#include "core/settings/path_pattern.h"

#include <QDir>

#include <algorithm>

namespace wolf {

const std::vector<const SourceFormat*>& sourceFormats() {
    extern const SourceFormat pngSource, gifSource, asepriteSource, sheetSource, bmpSource, jpegSource,
        animatedPngSource, apngSource, gdxSource;
    static const std::vector formats{&pngSource,  &gifSource,         &asepriteSource, &sheetSource, &bmpSource,
                                     &jpegSource, &animatedPngSource, &apngSource,     &gdxSource};
    return formats;
}

const SourceFormat* sourceFormatOf(const QString& path) {
    const QString extension = extensionOf(path);
    const auto found = std::ranges::find_if(
        sourceFormats(), [&](const SourceFormat* format) { return format->extensions.contains(extension); });
    return found == sourceFormats().end() ? nullptr : *found;
}

const std::vector<const SourceFormat*>& formatsOfKinds() {
    static const std::vector<const SourceFormat*> formats = [] {
        std::vector<const SourceFormat*> all;
        for (const Kind* kind : allKinds())
            all.insert(all.end(), kind->formats.begin(), kind->formats.end());
        return all;
    }();
    return formats;
}

const Kind* kindReading(const SourceFormat& format) {
    const auto found = std::ranges::find_if(
        allKinds(), [&](const Kind* kind) { return std::ranges::count(kind->formats, &format) > 0; });
    return found == allKinds().end() ? nullptr : *found;
}

bool mayBeSource(const QString& path) {
    return sourceFormatOf(path) || std::ranges::any_of(formatsOfKinds(), [&](const SourceFormat* format) {
               return format->extensions.contains(extensionOf(path));
           });
}

bool mayBeInput(const QString& path) {
    const auto reads = [extension = extensionOf(path)](const SourceFormat* format) { return format->reads(extension); };
    return std::ranges::any_of(sourceFormats(), reads) || std::ranges::any_of(formatsOfKinds(), reads);
}

bool mayAccompanySprite(const QString& path) {
    return std::ranges::any_of(sourceFormats(), [extension = extensionOf(path)](const SourceFormat* format) {
        return format->companionExtensions.contains(extension);
    });
}

QStringList inputPatterns() {
    QStringList patterns;
    for (const auto* formats : {&sourceFormats(), &formatsOfKinds()}) {
        for (const SourceFormat* format : *formats) {
            for (const QString& extension : format->extensions + format->companionExtensions)
                patterns << "*." + extension;
        }
    }
    patterns.removeDuplicates();
    return patterns;
}

QString pathOfPicture(const QString& path, QString name) {
    return QDir::cleanPath(path.left(path.lastIndexOf('/') + 1) + name.replace('\\', '/'));
}

bool canBeDrawnOn(const Asset& asset) {
    return asset.hasFile() && asset.format->drawable;
}

QString pictureOf(const Asset& asset) {
    return asset.hasFile() && asset.format->picturesNamed ? sourceFileOf(asset).companion : asset.path;
}

SourceFile sourceFileOf(const Asset& asset) {
    const QString companion = extensionOf(asset.companion) == u"xml" ? QString() : asset.companion;
    return withLayersOf(asset, asset.sequence.empty() ? SourceFile{asset.format, asset.path, companion}
                                                      : asset.sequence.front());
}

SourceFile withLayersOf(const Asset& asset, SourceFile file) {
    if (file.format && file.format->openLayers)
        file.layers = asset.settings().layers;
    return file;
}

SourceFile pictureFileOf(const ProjectSnapshot& snapshot, const Asset& asset) {
    return asset.format->picturesNamed ? pictureOfSheet(snapshot, sourceFileOf(asset))
                                       : withLayersOf(asset, {asset.format, asset.path});
}

SourceFile pictureOfSheet(const ProjectSnapshot& snapshot, const SourceFile& sheet) {
    const SourceFormat* format = sourceFormatOf(sheet.companion);
    if (format && format->framing == Framing::OnePicture)
        return {format, sheet.companion};
    const QStringList names = sheet.format->picturesNamed(snapshot.read(sheet.path));
    const QString name = names.size() == 1 && !names.front().isEmpty() ? names.front()
                         : sheet.companion.isEmpty()                   ? withoutExtension(sheet.path) + ".png"
                                                                       : sheet.companion;
    if (!sheet.companion.isEmpty() || isForeignPicture(name))
        throw Failure("the sheet's picture \"" + name + "\" is no PNG, BMP or JPEG; export the sheet again with a PNG");
    throw Failure(
        error(Code::MissingFile, {}, "the sheet's picture \"" + name + "\" is missing; put it beside this file"));
}

void findAtlasXml(Asset& asset, const FileFinder& files) {
    if (const QString list = asset.isAtlas() ? files.findBeside(asset.path, "xml") : QString(); !list.isEmpty()) {
        asset.inputs = {asset.path, list};
        asset.companion = list;
    }
}

bool namesExtensionOf(const QString& pattern, const QString& path) {
    const QString extension = extensionOf(pattern.trimmed());
    return std::ranges::any_of(extension, [](QChar one) { return one.isLetter(); }) &&
           matchesPattern(extension, extensionOf(path));
}

bool isForeignPicture(const QString& path) {
    static const QStringList extensions{"avif", "dds", "heic", "ico",    "jxl",  "kra",  "ora", "pbm",
                                        "pcx",  "pdn", "pgm",  "piskel", "ppm",  "psd",  "pxo", "pyxel",
                                        "qoi",  "svg", "tga",  "tif",    "tiff", "webp", "xcf"};
    return extensions.contains(extensionOf(path));
}

FileFinder::FileFinder(const ProjectSnapshot& snapshot) : m_snapshot(snapshot) {
    m_byFoldedPath.reserve(std::ssize(snapshot.files));
    for (const auto& [path, file] : snapshot.files) {
        const QString folded = foldedPath(path);
        m_byFoldedPath.emplace(folded, path);
        m_extensions << folded.mid(folded.lastIndexOf('.') + 1);
    }
}

QString FileFinder::find(const QString& path) const {
    return m_snapshot.contains(path) ? path : m_byFoldedPath.value(foldedPath(path));
}

QString FileFinder::findBeside(const QString& path, const QString& extension) const {
    return m_extensions.contains(extension) ? find(withoutExtension(path) + '.' + extension) : QString();
}

} // namespace wolf
