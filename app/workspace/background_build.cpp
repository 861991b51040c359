#include "app/workspace/background_build.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <thread>

namespace wolf {
namespace {

constexpr std::size_t batchSize = 64;

// One core is left to the window.
int workerCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
}

} // namespace

BackgroundBuild::BackgroundBuild(Progress progress, Finished finished)
    : m_progress(std::move(progress)), m_finished(std::move(finished)) {}

void BackgroundBuild::request(BuildRequest request) {
    m_worker.start([this, request = std::move(request)] { build(request); });
}

void BackgroundBuild::update(const Project& project, const std::vector<const Asset*>& assets, const QString& current) {
    std::vector<BuildEntryPtr> entries(assets.size());
    parallelFor(assets.size(), workerCount(), [&](std::size_t i) {
        const Asset& asset = *assets[i];
        const auto keep = asset.path == current ? KeepArtwork::Always : KeepArtwork::IfSmall;
        const BuildEntryPtr earlier = findEntry(m_entries, asset.path);
        if (!m_worker.isStopping() && !isFresh(earlier.get(), project, asset, keep))
            entries[i] = buildEntry(project, asset, earlier.get(), keep);
    });
    std::erase(entries, nullptr);
    for (const BuildEntryPtr& entry : entries)
        m_entries[entry->asset.path] = entry;
    if (!entries.empty())
        m_progress(std::move(entries));
}

void BackgroundBuild::build(const BuildRequest& request) {
    for (const QStringList& paths : {QStringList{request.current}, request.visible}) {
        std::vector<const Asset*> assets;
        for (const QString& path : paths)
            assets.push_back(request.project.findByPath(path));
        std::erase(assets, nullptr);
        update(request.project, assets, request.current);
    }
    if (m_worker.isSuperseded())
        return;

    auto finished = std::make_shared<FinishedBuild>();
    finished->generation = request.generation;
    finished->project = resolveProject(request.project.snapshot);
    const Project& project = finished->project;
    for (std::size_t first = 0; first < project.assets.size() && !m_worker.isSuperseded(); first += batchSize) {
        std::vector<const Asset*> batch;
        for (std::size_t i = first; i < std::min(first + batchSize, project.assets.size()); ++i)
            batch.push_back(&project.assets[i]);
        update(project, batch, request.current);
    }
    if (m_worker.isSuperseded())
        return;

    BuildEntries live;
    std::vector<BuiltAsset> assets;
    for (const Asset& asset : project.assets) {
        live.insert(*m_entries.find(asset.path));
        assets.push_back(live.at(asset.path)->built);
    }
    m_entries = std::move(live);
    ProjectBuild whole = finishBuild(project, std::move(assets));
    finished->flashBytes = flashBytes(whole);
    finished->problems = std::move(whole.problems);
    finished->entries = m_entries;
    m_finished(std::move(finished));
}

} // namespace wolf
