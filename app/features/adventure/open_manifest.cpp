#include "app/features/adventure/open_manifest.h"

#include "app/workspace/document.h"
#include "core/adventure/adventure.h"
#include "core/adventure/index_json.h"
#include "core/base/failure.h"
#include "core/base/text.h"
#include "exporters/adventure/header.h"

#include <QDateTime>
#include <QDirIterator>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QSet>

#include <algorithm>

namespace wolf {
namespace {

constexpr int shortestRestMs = 700;
constexpr int longestRestMs = 15'000;
constexpr int restPerLook = 200; ///< so that looking takes half a percent of a core

/// Values that no build would take. A missing key is not among them: it may be the next thing that the user fills in.
Diagnostics wrongValues(const QByteArray& bytes) {
    Diagnostics problems;
    readIndexJson({}, bytes, problems);
    std::erase_if(problems, [](const Diagnostic& one) {
        return one.severity != Severity::Error || one.code == Code::MissingKey;
    });
    return problems;
}

void requireNoNewWrongValue(const QByteArray& before, const QByteArray& after) {
    const Diagnostics old = wrongValues(before);
    for (const Diagnostic& problem : wrongValues(after)) {
        if (std::ranges::count(old, problem.message, &Diagnostic::message) == 0)
            throw Failure(problem.message);
    }
}

/// Only what exists, as a folder changes when something arrives in it.
std::vector<QString> pathsToWatch(const Manifest& manifest) {
    std::vector<QString> paths = adventureInputs(manifest);
    std::erase(paths, manifest.file);
    QSet<QString> folders{manifest.assetsFolder};
    for (const ManifestEntry& entry : manifest.entries) {
        for (const QString& folder : entry.valid ? searchFolders(manifest, entry) : std::vector<QString>())
            folders << folder;
    }
    for (const char* box : {"/_inbox", "/_sources"}) {
        folders << manifest.assetsFolder + box;
        for (QDirIterator inside(manifest.assetsFolder + box, QDir::Dirs | QDir::NoDotAndDotDot); inside.hasNext();)
            folders << inside.next();
    }
    paths.insert(paths.end(), folders.begin(), folders.end());
    return paths;
}

std::size_t stampOf(const std::vector<QString>& paths) {
    std::size_t stamp = 0;
    for (const QString& path : paths) {
        if (const QFileInfo info(path); info.exists())
            stamp = qHashMulti(stamp, path, info.lastModified().toMSecsSinceEpoch(), info.size());
    }
    return stamp;
}

} // namespace

OpenManifest::OpenManifest(Document& document, std::function<void()> changed)
    : m_document(document), m_changed(std::move(changed)), m_looking(document) {
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_document.file().isEmpty() || !m_text.isEmpty())
            reload();
    });
    // Polled, because a watch is dropped after a save by rename. Coming back from another program looks at once.
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &OpenManifest::lookAtFiles);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &OpenManifest::lookAtFiles);
}

const JsonNode& OpenManifest::entryNode(std::size_t position) const {
    return findEntryList(m_tree)->children.at(position);
}

std::optional<std::size_t> OpenManifest::changedEntry() const {
    for (std::size_t position = 0; m_manifest && position < m_manifest->entries.size(); ++position) {
        if (entryNode(position).span.end > m_firstChange)
            return position;
    }
    return std::nullopt;
}

bool OpenManifest::setField(std::size_t position, const QString& key, const FieldValue& value) {
    const QString name = QFileInfo(m_document.file()).fileName();
    const QString before = m_text;
    m_document.edit("Change " + key + " of " + m_manifest->entries.at(position).name, meansNothing(),
                    [&](const Project& project) {
                        const QByteArray bytes = project.snapshot.read(name);
                        const QByteArray edited = key == "task" ? withEntryTask(bytes, position, std::get<bool>(value))
                                                                : withEntryField(bytes, position, key, value);
                        requireNoNewWrongValue(bytes, edited);
                        return FileChanges{{name, edited}};
                    });
    return m_text != before;
}

void OpenManifest::reload() {
    const QString& file = m_document.file();
    const QString before = std::exchange(m_text, {});
    m_manifest.reset();
    m_watched.clear();
    m_problems.clear();
    try {
        if (!file.isEmpty()) {
            const QByteArray bytes = m_document.project().snapshot.read(QFileInfo(file).fileName());
            m_text = decodeText(bytes).text;
            m_manifest = loadAdventure(file, bytes, {}, m_problems);
        }
    } catch (const Failure& failure) {
        m_problems.push_back(failure.diagnostic(file));
    }
    m_firstChange = std::ranges::mismatch(before, std::as_const(m_text)).in1 - before.begin();
    m_looking.cancel();
    if (m_manifest) {
        m_tree = parseJson(m_text);
        m_watched = pathsToWatch(*m_manifest);
        m_stamp = stampOf(m_watched);
        append(m_problems, c99::checkAdventure(*m_manifest, true));
        m_poll.start(shortestRestMs);
    }
    sortByLocation(m_problems);
    m_changed();
}

void OpenManifest::lookAtFiles() {
    if (m_watched.empty())
        return;
    m_looking.start([this, paths = m_watched](const Job::Run& run) {
        QElapsedTimer clock;
        clock.start();
        const std::size_t stamp = stampOf(paths);
        run.deliver([this, stamp, rest = static_cast<int>(clock.elapsed()) * restPerLook] {
            m_poll.start(std::clamp(rest, shortestRestMs, longestRestMs));
            if (stamp != m_stamp)
                reload();
        });
    });
}

} // namespace wolf
