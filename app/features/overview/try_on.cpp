#include "app/features/overview/try_on.h"

#include "app/workspace/asset_filter.h"
#include "app/workspace/workspace.h"
#include "core/base/text.h"

#include <QElapsedTimer>

namespace wolf {
namespace {

constexpr int trialBatchMs = 40;

} // namespace

TryOn::TryOn(Workspace& workspace) : m_workspace(workspace), m_trying(workspace.document()) {
    connect(&workspace.document(), &Document::projectChanged, this, &TryOn::end);
}

void TryOn::end() {
    m_trying.cancel();
    m_trials.clear();
    m_palette.reset();
    emit changed();
}

void TryOn::showTrial(const QString& id, const Trial& trial) {
    end();
    m_trials[id] = trial;
    emit changed();
}

void TryOn::tryPaletteOn(const QStringList& ids, const QString& palette) {
    end();
    std::vector<std::pair<QString, BuiltAsset>> sprites;
    for (const QString& id : ids) {
        const Asset* asset = m_workspace.project().find(id);
        if (const BuiltAsset* built = m_workspace.builds().built(id); built && asset && asset->isForTheGame())
            sprites.emplace_back(id, *built);
    }
    m_palette = palette;
    m_wanted = std::ssize(sprites);
    const auto project = std::make_shared<const Project>(m_workspace.project());
    m_trying.start([this, project, palette, sprites = std::move(sprites)](const Job::Run& run) {
        const PaletteFile* file = palette.isEmpty() ? nullptr : project->findPalette(palette);
        for (auto next = sprites.begin(); next != sprites.end() && !run.isCancelled();) {
            QHash<QString, Trial> batch;
            QElapsedTimer clock;
            for (clock.start(); next != sprites.end() && !clock.hasExpired(trialBatchMs); ++next) {
                const Asset& asset = *project->find(next->first);
                const auto artwork = artworkOf(*project, asset, next->second);
                batch[asset.id] = artwork ? trialOf(loadedSpriteOf(asset, artwork, project->paletteOf(asset)),
                                                    file ? &file->palette : nullptr)
                                          : Trial();
            }
            run.deliver([this, batch] {
                m_trials.insert(batch);
                emit changed();
            });
        }
    });
    emit changed();
}

const Trial* TryOn::of(const QString& id) const {
    const auto trial = m_trials.constFind(id);
    return trial == m_trials.cend() ? nullptr : &*trial;
}

QString TryOn::verdict() const {
    if (!m_palette)
        return {};
    const QString what = paletteLabel(*m_palette) + " on " + counted(m_wanted, "sprite");
    if (m_trials.size() < m_wanted)
        return "Trying " + what + "…";
    double now = 0;
    double then = 0;
    int count = 0;
    for (auto trial = m_trials.begin(); trial != m_trials.end(); ++trial) {
        if (!trial->converted)
            continue;
        now += m_workspace.reviews().figureOf(trial.key());
        then += trial->damage.figure;
        ++count;
    }
    if (count == 0)
        return what + " gives no result.";
    return QString("%1: %2damage %3 → %4. Click to assign it.")
        .arg(what, count > 1 ? "mean " : "", damageText(now / count), damageText(then / count));
}

} // namespace wolf
