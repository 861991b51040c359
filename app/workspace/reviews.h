#pragma once

#include "app/workspace/job.h"
#include "core/review/review.h"

#include <QHash>
#include <QTimer>

namespace wolf {

class Builds;

/// Measures each asset's damage, and what trimming would save. Asking for an outdated review measures all outdated ones
/// in the background.
class Reviews : public QObject {
    Q_OBJECT

public:
    Reviews(Document& document, const Builds& builds);

    /// The latest, which lags behind a build until reviewed(). None before the first, and without a conversion.
    const AssetReview* of(const QString& id) const;
    /// 0 when there is no review.
    double figureOf(const QString& id) const;
    bool isIdle() const { return !m_requestTimer.isActive() && !m_measuring->isBusy(); }

signals:
    void reviewed(const QStringList& ids);

private:
    struct Entry {
        std::weak_ptr<const ConvertedAsset> converted;
        AssetReview review;
    };

    void restart();
    void start();
    bool isOutdated(const QString& id, const BuiltAsset* built) const;

    Document& m_document;
    const Builds& m_builds;
    QHash<QString, Entry> m_entries;
    mutable QTimer m_requestTimer;
    std::optional<Job> m_measuring;
};

/// Returns the artwork of `built`, reading it again if it was too large to keep. None when it cannot be read. Any
/// thread may call it.
std::shared_ptr<const Artwork> artworkOf(const Project& project, const Asset& asset, const BuiltAsset& built);

} // namespace wolf
