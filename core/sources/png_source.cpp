#include "core/base/failure.h"
#include "core/base/symbols.h"
#include "core/formats/any_picture.h"
#include "core/formats/sheet/anim_file.h"
#include "core/sources/source_format.h"

namespace wolf {

namespace {

Size sizeOfPng(const QByteArray& bytes) {
    return pictureSize(bytes, FileFormat::Png);
}

Artwork loadPng(const ProjectSnapshot& snapshot, const SourceFile& file) {
    const QByteArray bytes = snapshot.read(file.path);
    if (file.companion.isEmpty())
        return readAsStill(bytes, FileFormat::Png);
    const std::vector<Rect> areas = listedFrames(snapshot, file.companion, sizeOfPng(bytes));
    requireWithinLimits(areas.front().size(), std::ssize(areas));
    const Artwork whole = readAsStill(bytes, FileFormat::Png);
    Artwork artwork{.kind = AssetKind::Animation};
    for (const Rect& area : areas)
        artwork.frames.push_back({cropped(whole.firstPicture(), area)});
    return artwork;
}

Artwork loadAnimatedPng(const ProjectSnapshot& snapshot, const SourceFile& file) {
    return readAllFrames(snapshot.read(file.path), FileFormat::Png);
}

bool recognisePng(Asset& asset, const FileFinder& files, Diagnostics&) {
    if (const QString frames = files.findBeside(asset.path, "anim"); !frames.isEmpty())
        asset.addCompanion(frames);
    return true;
}

} // namespace

std::vector<Rect> listedFrames(const ProjectSnapshot& snapshot, const QString& path, Size picture) {
    return inFile(path, [&] {
        const std::vector<AnimRow> rows = readAnimFile(snapshot.read(path));
        requireRowsInside(rows, picture);
        std::vector<Rect> areas;
        for (const AnimRow& row : rows) {
            if (row.area.size() != rows.front().area.size()) {
                throw Failure(error(Code::SizeMismatch, {{}, row.line},
                                    QString("this frame is %1, but the first is %2; give all frames one size")
                                        .arg(sizeText(row.area.size()), sizeText(rows.front().area.size()))));
            }
            areas.push_back(row.area);
        }
        return areas;
    });
}

extern const SourceFormat pngSource{.name = "PNG",
                                    .extensions = {"png"},
                                    .companionExtensions = {"anim", "xml"},
                                    .drawable = true,
                                    .framing = Framing::OnePicture,
                                    .recognise = recognisePng,
                                    .adapt = adaptStill,
                                    .size = sizeOfPng,
                                    .load = loadPng};

/// No extension gives it: adaptStill() chooses it.
extern const SourceFormat animatedPngSource{.name = "animated PNG", .size = sizeOfPng, .load = loadAnimatedPng};

extern const SourceFormat apngSource{.name = "APNG",
                                     .extensions = {"apng"},
                                     .optIn = true,
                                     .needsExtension = true,
                                     .adapt = adaptAnimated,
                                     .size = sizeOfPng,
                                     .load = loadAnimatedPng};

} // namespace wolf
