#include "core/base/failure.h"
#include "core/formats/png/animated_png.h"
#include "core/formats/png/png.h"
#include "core/formats/signature.h"
#include "core/model/grid.h"
#include "core/sources/source_format.h"

// Resolving reads a picture only when its settings leave open whether it is cut or played.
namespace wolf {

extern const SourceFormat pngSource, bmpSource, animatedPngSource, apngSource;

namespace {

/// A pattern's timing is meant for the animations among its files, and does not make more of them.
bool asksToPlay(const Asset& asset) {
    const AssetSettings& settings = asset.settings();
    if (settings.kind)
        return settings.kind == AssetKind::Animation;
    const auto isOwn = [&](const char* key) { return !asset.table.givenBy.contains(key); };
    const bool timed = ((settings.declared.msPerFrame || !settings.frameMs.empty()) && isOwn("ms_per_frame")) ||
                       (settings.declared.style && isOwn("style"));
    return timed && !settings.declared.frames && !hasClips(settings);
}

/// Whether `frames` describes a strip in the picture of an animated PNG, and not the frames that the file plays.
bool describesStrip(const AssetSettings& settings, const QByteArray& bytes) {
    const Declaration& declared = settings.declared;
    if (!declared.frames || settings.rect)
        return false;
    return declared.size ? *declared.size != pngSize(bytes) : *declared.frames != animatedPngFrames(bytes);
}

} // namespace

void adaptStill(Asset& asset, const FileFinder& files) {
    findAtlasXml(asset, files);
    if (!asksToPlay(asset) || !asset.companion.isEmpty())
        return;
    try {
        const QByteArray bytes = files.snapshot().read(asset.path);
        if (isAnimatedPng(bytes) && !describesStrip(asset.settings(), bytes))
            asset.format = asset.format->optIn ? &apngSource : &animatedPngSource;
    } catch (const Failure&) {
        // Loading reports it.
    }
}

void adaptAnimated(Asset& asset, const FileFinder& files) {
    if (!asset.settings().declared.frames)
        return;
    try {
        const QByteArray bytes = files.snapshot().read(asset.path);
        const FileFormat content = formatOf(bytes);
        // These two formats read any picture, and differ in whether a table must name it.
        if (content == FileFormat::Bmp || content == FileFormat::Jpeg ||
            (content == FileFormat::Png && !isAnimatedPng(bytes)))
            asset.format = asset.format->optIn ? &bmpSource : &pngSource;
    } catch (const Failure&) {
        // Loading reports it.
    }
}

} // namespace wolf
