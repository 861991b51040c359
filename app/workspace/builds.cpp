#include "app/workspace/builds.h"

#include "app/workspace/background_build.h"
#include "app/workspace/document.h"
#include "app/workspace/edit_check.h"
#include "exporters/plan/export.h"

#include <algorithm>
#include <set>

namespace wolf {
namespace {

/// Copying thousands of assets would take most of a frame, at each step of a drag.
Project withOnly(const Project& project, const QStringList& ids) {
    Project part{project.snapshot, project.assetsToml, project.palettes, {}, project.device};
    for (const QString& id : std::set(ids.begin(), ids.end())) {
        if (const Asset* asset = project.find(id))
            part.assets.push_back(*asset);
    }
    return part;
}

} // namespace

Builds::Builds(Document& document) : m_document(document) {
    m_requestTimer.setSingleShot(true);
    m_requestTimer.setInterval(30);
    connect(&m_requestTimer, &QTimer::timeout, this, &Builds::startBuild);
    connect(&document, &Document::leaving, this, &Builds::restart);
    connect(&document, &Document::projectChanging, this, &Builds::requestBuild);
    connect(&document, &Document::opened, this, &Builds::gatherProblems);
    // The first build waits until the window has drawn the project, which its threads would slow down.
    const auto waitAgain = [this] {
        if (m_requestTimer.isActive())
            m_requestTimer.start();
    };
    connect(&document, &Document::opened, this, waitAgain, Qt::QueuedConnection);
    document.check().setKnownBuilds([this](const QString& id) { return findEntry(m_entries, id); });
    restart();
}

bool Builds::isIdle() const {
    return !m_requestTimer.isActive() && !m_building->isBusy() && !m_exporting->isBusy() &&
           !m_document.check().isBusy();
}

Builds::~Builds() = default;

void Builds::restart() {
    // New jobs, so that nothing arrives from the last project.
    m_building.emplace(m_document);
    m_exporting.emplace(m_document);
    m_builder = std::make_shared<BackgroundBuild>();
    m_requestTimer.stop();
    m_visible.clear();
    m_entries.clear();
    m_buildProblems.clear();
    m_exportProblems.clear();
    m_flashBytes = 0;
}

void Builds::requestBuild() {
    m_building->cancel();
    if (m_document.isOpen() && !m_requestTimer.isActive())
        m_requestTimer.start();
}

void Builds::startBuild() {
    const auto request = std::make_shared<const BuildRequest>(
        BuildRequest{withOnly(m_document.project(), m_visible + QStringList{m_current}), m_current, m_visible});
    m_building->start([this, builder = m_builder, request](const Job::Run& run) {
        const auto report = [&](const std::vector<BuildEntryPtr>& entries) {
            run.post([this, entries] { takeEntries(entries); });
        };
        if (const auto finished = builder->build(*request, run, report))
            run.deliver([this, finished] { takeFinished(*finished); });
    });
}

void Builds::setVisibleAssets(QStringList ids) {
    if (ids == m_visible)
        return;
    m_visible = std::move(ids);
    if (m_building->isBusy())
        requestBuild();
}

const BuiltAsset* Builds::built(const QString& id) const {
    const BuildEntryPtr entry = findEntry(m_entries, id);
    return entry ? &entry->built : nullptr;
}

std::shared_ptr<const ConvertedAsset> Builds::recoloured(const Asset& asset) const {
    const BuildEntryPtr earlier = findEntry(m_entries, asset.id);
    const BuildEntryPtr entry = reusedEntry(earlier, m_document.project(), asset, KeepArtwork::IfSmall);
    return entry ? entry->built.converted : earlier ? earlier->built.converted : nullptr;
}

Size Builds::sizeOf(const QString& id) const {
    const BuildEntryPtr entry = findEntry(m_entries, id);
    return entry ? entry->size : Size{};
}

BuiltAsset Builds::buildCurrent(const QString& id) {
    m_current = id;
    const Project& project = m_document.project();
    const Asset* asset = project.find(id);
    if (!asset)
        return {};
    const BuildEntryPtr earlier = findEntry(m_entries, id);
    BuildEntryPtr entry = reusedEntry(earlier, project, *asset, KeepArtwork::Always);
    if (!entry)
        entry = reusedEntry(m_document.check().builtLast(id), project, *asset, KeepArtwork::Always);
    if (!entry && buildsQuickly(project, *asset, earlier.get()))
        entry = buildEntry(project, *asset, KeepArtwork::Always);
    if (!entry) {
        requestBuild();
        return earlier && !earlier->artworkDropped ? earlier->built : BuiltAsset{};
    }
    if (std::exchange(m_entries[id], entry) != entry)
        emit assetsBuilt({id});
    return entry->built;
}

void Builds::takeEntries(const std::vector<BuildEntryPtr>& entries) {
    const Project& project = m_document.project();
    QStringList ids;
    for (const BuildEntryPtr& entry : entries) {
        BuildEntryPtr& held = m_entries[entry->id];
        const Asset* current = entry->id == m_current ? project.find(m_current) : nullptr;
        if (current && (entry->artworkDropped || reusedEntry(held, project, *current, KeepArtwork::Always)))
            continue;
        held = entry;
        ids << entry->id;
    }
    if (!ids.isEmpty())
        emit assetsBuilt(ids);
}

void Builds::takeFinished(const FinishedBuild& build) {
    // An entry that was built here for an edit since taken back is one that the builder saw no need to report.
    std::vector<BuildEntryPtr> unreported;
    for (const auto& [id, entry] : build.entries) {
        if (findEntry(m_entries, id) != entry)
            unreported.push_back(entry);
    }
    std::erase_if(m_entries, [&build](const auto& entry) { return !build.entries.contains(entry.first); });
    m_buildProblems = build.problems;
    m_flashBytes = build.flashBytes;
    if (!m_document.confirm(build.project))
        return;
    takeEntries(unreported);
    gatherProblems();
}

void Builds::gatherProblems() {
    m_problems = m_exportProblems;
    append(m_problems, m_buildProblems);
    emit buildFinished();
}

bool Builds::saveAndExport() {
    if (!m_document.save())
        return false;
    m_exporting->start([this, snapshot = m_document.project().snapshot](const Job::Run& run) {
        const auto report = std::make_shared<const ExportReport>(exportProject(resolveProject(snapshot)));
        Diagnostics own = report->problems;
        std::erase_if(own, [&built = report->build.problems](const Diagnostic& problem) {
            return std::ranges::find(built, problem) != built.end();
        });
        run.post([this, report, own] {
            m_exportProblems = own;
            gatherProblems();
            emit exported(*report);
        });
    });
    return true;
}

} // namespace wolf
