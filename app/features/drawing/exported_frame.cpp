#include "app/features/drawing/exported_frame.h"

#include "app/features/drawing/studio.h"

namespace wolf {

Picture asExported(const Studio& studio, int frame, const Picture& cel) {
    const Picture picture = studio.document.drawing().shownWith(frame, cel);
    Picture shown = studio.document.colouring().shown(picture);
    const ViewState& view = studio.shell.workspace().view();
    const BuiltAsset& built = view.currentBuilt();
    if (!built.artwork || !built.converted || view.currentId() != studio.document.id() ||
        std::ssize(built.artwork->frames) != studio.document.strip().count() ||
        frame >= std::ssize(built.converted->imageOfFrame))
        return shown;
    const Picture& source = built.artwork->frames[frame].picture;
    const bool isExported = built.converted->clips.empty() || view.clipShowing(frame) != nullptr;
    if (!isExported || source.size != picture.size)
        return shown;

    const Picture exported = devicePicture(*built.converted, frame);
    const Point origin = built.converted->origin;
    const bool hasIndices = studio.document.colouring().byIndex() && source.indexed() && picture.indexed();
    for (int y = 0; y < exported.size.height; ++y) {
        for (int x = 0; x < exported.size.width; ++x) {
            const std::size_t at = picture.size.offsetOf({origin.x + x, origin.y + y});
            if (source.pixels[at] == picture.pixels[at] && (!hasIndices || source.indices[at] == picture.indices[at]))
                shown.pixels[at] = exported.at({x, y});
        }
    }
    return shown;
}

} // namespace wolf
