#include "core/base/failure.h"
#include "core/formats/atlas/atlas.h"
#include "core/sources/source_format.h"

namespace wolf {
namespace {

QStringList gdxPages(const QByteArray& bytes) {
    try {
        return readGdxAtlas(bytes).value_or(Atlas()).pages;
    } catch (const Failure&) {
        return {}; // Reading the entries reports it.
    }
}

Artwork loadGdx(const ProjectSnapshot&, const SourceFile&) {
    throw Failure(error(Code::InvalidValue, {}, "this file is read only as an atlas; set kind = \"atlas\""));
}

} // namespace

/// Such a file is never a source by itself: withAskedAtlases() makes it one.
extern const SourceFormat gdxSource{.name = "libGDX atlas",
                                    .extensions = {"atlas"},
                                    // Other engines' atlases, which only get a warning.
                                    .companionExtensions = {"css", "paper2dsprites", "plist", "tpset", "tpsheet"},
                                    .recognise = [](Asset&, const FileFinder&, Diagnostics&) { return false; },
                                    .load = loadGdx,
                                    .picturesNamed = gdxPages,
                                    .withPicturesNamed = withGdxPages};

} // namespace wolf
