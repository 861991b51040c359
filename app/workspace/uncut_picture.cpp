#include "app/workspace/uncut_picture.h"

#include "core/base/failure.h"
#include "core/convert/cut/cut.h"
#include "core/pipeline/artwork.h"
#include "core/sources/snapshot_part.h"
#include "core/sources/source_format.h"

namespace wolf {

void fetchUncut(Job& job, const Project& project, const Asset& asset, const TakeUncut& take) {
    job.start([inputs = snapshotPart(project.snapshot, asset.inputs), asset, take](const Job::Run& run) {
        std::shared_ptr<const Artwork> whole;
        try {
            if (asset.hasFile())
                whole = loadUncut(inputs, asset);
        } catch (const Failure&) {
            // The failure is ignored here, since the asset's build reports it.
        }
        run.deliver([take, whole] { take(whole); });
    });
}

void fetchColumnsOfSheet(Job& job, const Project& project, const Asset& asset, const std::function<void(int)>& take) {
    fetchUncut(job, project, asset, [asset, take](const std::shared_ptr<const Artwork>& whole) {
        std::vector<Rect> cells;
        try {
            if (whole)
                cells = cutAreas(*whole, asset.settings(), asset.format->framing).value_or(cells);
        } catch (const Failure&) { // The build reports it.
            cells.clear();
        }
        take(cells.empty() ? 0 : static_cast<int>(std::ranges::count(cells, cells.front().y, &Rect::y)));
    });
}

} // namespace wolf
