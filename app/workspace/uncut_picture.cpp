#include "app/workspace/uncut_picture.h"

#include "core/base/failure.h"
#include "core/pipeline/artwork.h"

namespace wolf {

void fetchUncut(Job& job, const Project& project, const Asset& asset, const TakeUncut& take) {
    ProjectSnapshot inputs{project.snapshot.paths};
    for (const QString& path : asset.inputs) {
        if (const auto file = project.snapshot.files.find(path); file != project.snapshot.files.end())
            inputs.files.insert(*file);
    }
    job.start([inputs, asset, take](const Job::Run& run) {
        std::shared_ptr<const Artwork> whole;
        try {
            if (asset.hasFile())
                whole = loadUncut(inputs, asset);
        } catch (const Failure&) {
            // The asset's build reports it.
        }
        run.deliver([take, whole] { take(whole); });
    });
}

} // namespace wolf
