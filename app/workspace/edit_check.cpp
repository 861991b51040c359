#include "app/workspace/edit_check.h"

#include "app/workspace/document.h"
#include "app/workspace/draft.h"
#include "core/watch/watcher.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace wolf {
namespace {

/// A check of more than this shows its progress, and can be cancelled.
constexpr std::size_t mostAssetsUnannounced = 64;
constexpr std::size_t mostPixelsUnannounced = Size{1024, 1024}.area();

Reach reachOfResult(const Project& project, const Edit& edit, const EditResult& result) {
    return result.patch ? reachOf(project, result.patch->changed, edit, Listed::ChangedAssets)
                        : reachOf(project, result.resolved, edit);
}

} // namespace

/// The conversions that one check starts with and makes. Several threads use them.
struct EditCheck::Conversions {
    BuildEntries known;
    KeepArtwork keep = KeepArtwork::IfSmall;
    std::mutex mutex;
    BuildEntries made;

    AssetBuilder builder() {
        return [this](const Project& project, const Asset& asset) {
            if (const auto entry = reusedEntry(findEntry(known, asset.id), project, asset, KeepArtwork::IfSmall))
                return entry->built;
            const BuildEntryPtr entry = buildEntry(project, asset, keep);
            const std::lock_guard lock(mutex);
            made[asset.id] = entry;
            return entry->built;
        };
    }

    bool takeAFrameAtMost(const Project& project) const {
        return project.assets.size() <= 1 && std::ranges::all_of(project.assets, [&](const Asset& asset) {
                   return buildsQuickly(project, asset, findEntry(known, asset.id).get());
               });
    }

    bool takeLong(const Project& project) const {
        std::size_t pixels = 0;
        for (const auto& [id, entry] : known)
            pixels += entry->pixels;
        return project.assets.size() > mostAssetsUnannounced || pixels > mostPixelsUnannounced;
    }
};

EditCheck::EditCheck(Document& document) : m_document(document), m_job(document) {}

BuildEntryPtr EditCheck::builtLast(const QString& id) const {
    return m_last ? findEntry(m_last->made, id) : nullptr;
}

std::shared_ptr<EditCheck::Conversions> EditCheck::conversionsFor(const Reach& reach) const {
    auto conversions = std::make_shared<Conversions>();
    for (const Asset& asset : reach.before.assets) {
        if (BuildEntryPtr entry = m_known ? m_known(asset.id) : nullptr)
            conversions->known[asset.id] = std::move(entry);
    }
    conversions->keep = reach.after.assets.size() == 1 ? KeepArtwork::Always : KeepArtwork::IfSmall;
    return conversions;
}

/// Waiting runs the event loop. The files must stay as they are meanwhile, so changes on disk are looked at afterwards.
bool EditCheck::holdingDocument(const std::function<bool()>& work) {
    const QScopedValueRollback waiting(m_document.m_waiting, true);
    const bool answer = work();
    if (m_document.m_watcher)
        m_document.m_watcher->rescan();
    return answer;
}

bool EditCheck::allows(const Purpose& purpose, const Edit& edit, const EditResult& result) {
    if (m_run && m_run->closed && !settle())
        return false;
    // A gesture that only groups larger edits, such as deletions, is no drag.
    if (m_document.m_draft->inGesture() && result.patch && !result.patch->structural) {
        postpone(purpose, edit);
        return true;
    }
    Reach reach = reachOfResult(m_document.project(), edit, result);
    const std::shared_ptr<Conversions> conversions = conversionsFor(reach);
    const bool isStroke =
        result.patch &&
        std::ranges::none_of(reach.before.palettes,
                             [&edit](const PaletteFile& file) { return edit.files.contains(file.path); }) &&
        !edit.files.contains(reach.before.assetsToml);
    if (isStroke && !conversions->takeAFrameAtMost(reach.after)) {
        postpone(purpose, edit);
        return true;
    }
    if (!settle())
        return false;

    Question question{purpose.label};
    if (m_document.m_waiter && conversions->takeLong(reach.after)) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the event loop may replace the original.
        const Project whole = m_document.project();
        const QString title = "Checking what this changes";
        const auto check = [&](const Say& say) {
            const auto progress = [&](std::size_t, std::size_t) { say(title); };
            question.changes =
                unmeantChanges(whole, std::move(reach), purpose.intent, conversions->builder(), progress);
        };
        if (!holdingDocument([&] { return m_document.m_waiter(title, check); }))
            return false;
    } else {
        question.changes =
            unmeantChanges(m_document.project(), std::move(reach), purpose.intent, conversions->builder());
    }
    m_last = conversions;
    return question.changes.empty() || !m_ask || holdingDocument([&] { return m_ask(question); });
}

void EditCheck::postpone(const Purpose& purpose, const Edit& edit) {
    m_job.cancel();
    if (!m_run)
        m_run.emplace(Run{.purpose = purpose, .stepsBefore = m_document.undoSteps()});
    m_run->purpose.intent |= purpose.intent;
    m_run->reach.reset();
    const ProjectSnapshot& files = m_document.project().snapshot;
    for (const auto& [path, content] : edit.files)
        m_run->before.try_emplace(path, files.contains(path) ? std::optional(files.read(path)) : std::nullopt);
}

void EditCheck::resume() {
    if (!m_run || m_document.m_draft->inGesture())
        return;
    if (m_document.undoSteps() <= m_run->stepsBefore) {
        forget();
        return;
    }
    if (!m_run->closed) {
        // The project is the run's result, so the reach is that of the edit that would take the run back.
        Reach reach = reachOfResult(m_document.project(), m_run->before, m_document.resultOf(m_run->before));
        std::swap(reach.before, reach.after);
        std::map<QString, QString> successors;
        for (const auto& [now, old] : reach.successors)
            successors[old] = now;
        reach.successors = std::move(successors);
        m_run->reach = std::make_shared<const Reach>(std::move(reach));
    }
    m_job.start([this, reach = m_run->reach, intent = m_run->purpose.intent,
                 conversions = conversionsFor(*m_run->reach)](const Job::Run& run) {
        const auto progress = [&run](std::size_t, std::size_t) { run.stopIfCancelled(); };
        run.deliver([this, changes = unmeantChanges(reach->before, *reach, intent, conversions->builder(), progress)] {
            // While the document waits, the run stays for settle().
            if (!m_document.isWaiting())
                conclude(changes);
        });
    });
}

void EditCheck::closeRun() {
    if (m_run && m_run->reach)
        m_run->closed = true;
}

bool EditCheck::settle() {
    if (!m_run || !m_run->reach)
        return true;
    m_job.cancel();
    const Reach& reach = *m_run->reach;
    return conclude(unmeantChanges(reach.before, reach, m_run->purpose.intent, conversionsFor(reach)->builder()));
}

bool EditCheck::conclude(UnmeantChanges changes) {
    const Run run = std::move(*m_run);
    m_run.reset();
    const Question question{run.purpose.label, std::move(changes), true};
    if (question.changes.empty() || !m_ask || holdingDocument([&] { return m_ask(question); }))
        return true;
    for (int steps = m_document.undoSteps(); steps > run.stepsBefore; --steps)
        m_document.undo();
    return false;
}

void EditCheck::forget() {
    m_job.cancel();
    m_run.reset();
    m_last.reset();
}

} // namespace wolf
