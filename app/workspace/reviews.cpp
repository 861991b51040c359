#include "app/workspace/reviews.h"

#include "app/workspace/builds.h"
#include "app/workspace/document.h"
#include "core/base/failure.h"
#include "core/pipeline/artwork.h"

#include <QElapsedTimer>

namespace wolf {
namespace {

constexpr int reviewBatchMs = 100;

} // namespace

std::shared_ptr<const Artwork> artworkOf(const Project& project, const Asset& asset, const BuiltAsset& built) {
    if (built.artwork)
        return built.artwork;
    try {
        return std::make_shared<const Artwork>(loadArtwork(project.snapshot, asset, FramesWanted::Exported));
    } catch (const Failure&) {
        return nullptr; // The build reports it.
    }
}

Reviews::Reviews(Document& document, const Builds& builds) : m_document(document), m_builds(builds) {
    m_requestTimer.setParent(this);
    m_requestTimer.setSingleShot(true);
    m_requestTimer.setInterval(30);
    connect(&m_requestTimer, &QTimer::timeout, this, &Reviews::start);
    connect(&document, &Document::leaving, this, &Reviews::restart);
    connect(&document, &Document::projectChanging, this, [this] {
        if (m_measuring->isBusy())
            m_requestTimer.start();
        m_measuring->cancel();
    });
    restart();
}

void Reviews::restart() {
    m_measuring.emplace(m_document);
    m_requestTimer.stop();
    m_entries.clear();
}

bool Reviews::isOutdated(const QString& id, const BuiltAsset* built) const {
    const auto entry = m_entries.constFind(id);
    return built && built->converted && (entry == m_entries.cend() || entry->converted.lock() != built->converted);
}

const AssetReview* Reviews::of(const QString& id) const {
    const BuiltAsset* built = m_builds.built(id);
    if (!m_requestTimer.isActive() && isOutdated(id, built))
        m_requestTimer.start();
    const auto entry = m_entries.constFind(id);
    return built && built->converted && entry != m_entries.cend() ? &entry->review : nullptr;
}

double Reviews::figureOf(const QString& id) const {
    const AssetReview* review = of(id);
    return review ? review->damage.figure : 0;
}

void Reviews::start() {
    // The conversions match the project's settings only once the build is idle.
    if (!m_builds.isIdle() || m_measuring->isBusy())
        return m_requestTimer.start();
    std::vector<std::pair<QString, BuiltAsset>> due;
    for (const Asset& asset : m_document.project().assets) {
        if (const BuiltAsset* built = m_builds.built(asset.id); isOutdated(asset.id, built))
            due.emplace_back(asset.id, *built);
    }
    if (due.empty())
        return;
    const auto project = std::make_shared<const Project>(m_document.project());
    m_measuring->start([this, project, due = std::move(due)](const Job::Run& run) {
        for (auto next = due.begin(); next != due.end() && !run.isCancelled();) {
            QHash<QString, Entry> batch;
            QElapsedTimer clock;
            for (clock.start(); next != due.end() && !clock.hasExpired(reviewBatchMs); ++next) {
                const Asset& asset = *project->find(next->first);
                const auto& converted = next->second.converted;
                const auto artwork = artworkOf(*project, asset, next->second);
                Entry& entry = batch[asset.id] = {converted, {}};
                // A file that was read again may have been saved since it was built.
                if (artwork && artwork->frames.size() == converted->imageOfFrame.size())
                    entry.review = reviewAsset({artwork, converted}, asset, project->paletteOf(asset));
            }
            run.post([this, batch] {
                m_entries.insert(batch);
                emit reviewed(batch.keys());
            });
        }
    });
}

} // namespace wolf
