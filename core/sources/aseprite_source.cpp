#include "core/base/failure.h"
#include "core/base/file_roles.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

bool recogniseAseprite(Asset& asset, const FileFinder& files, Diagnostics& problems) {
    try {
        if (extensionOf(asset.path) != u"ase" || !isAdobeSwatches(files.snapshot().read(asset.path)))
            return true;
    } catch (const Failure&) {
        return true; // Loading reports it.
    }
    problems.push_back(note(Code::AdobeSwatches, {asset.path}, "ignored: it holds Adobe swatches, not Aseprite art"));
    return false;
}

Artwork loadAseprite(const ProjectSnapshot& snapshot, const SourceFile& file) {
    return readAseprite(snapshot.read(file.path), file.layers);
}

} // namespace

extern const SourceFormat asepriteSource{.name = "Aseprite",
                                         .extensions = {"aseprite", "ase"},
                                         .original = true,
                                         .tagged = true,
                                         .recognise = recogniseAseprite,
                                         .size = asepriteSize,
                                         .load = loadAseprite,
                                         .openLayers = openAseprite,
                                         .saveLayers = aseprite::write};

} // namespace wolf
