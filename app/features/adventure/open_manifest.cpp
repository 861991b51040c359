#include "app/features/adventure/open_manifest.h"

#include "app/workspace/document.h"
#include "core/adventure/index_json.h"
#include "core/base/failure.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScopedValueRollback>

#include <algorithm>

namespace wolf {
namespace {

constexpr int shortestRestMs = 700;
constexpr int longestRestMs = 15'000;
constexpr int restPerLook = 200;                  ///< so that looking takes half a percent of a core
constexpr qsizetype mostBytesReadAtOnce = 32'000; ///< a manifest of this size takes about a frame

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

} // namespace

OpenManifest::OpenManifest(Document& document, std::function<void()> changed, std::function<void()> progressed)
    : m_document(document), m_changed(std::move(changed)), m_progressed(std::move(progressed)), m_reader(document),
      m_looking(document) {
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_document.file().isEmpty() || !m_file.isEmpty())
            reload();
    });
    // Polled, because a watch is dropped after a save by rename. Coming back from another program looks at once.
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &OpenManifest::lookAtFiles);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &OpenManifest::lookAtFiles);
}

const JsonNode& OpenManifest::entryNode(std::size_t position) const {
    return findEntryList(m_reading.tree)->children.at(position);
}

std::optional<std::size_t> OpenManifest::changedEntry() const {
    for (std::size_t position = 0; manifest() && position < manifest()->entries.size(); ++position) {
        if (entryNode(position).span.end > m_firstChange)
            return position;
    }
    return std::nullopt;
}

bool OpenManifest::setField(std::size_t position, const QString& key, const FieldValue& value) {
    const QString name = QFileInfo(m_document.file()).fileName();
    const QByteArray before = m_document.project().snapshot.read(name);
    const QScopedValueRollback setting(m_settingField, true);
    m_document.edit("Change " + key + " of " + manifest()->entries.at(position).name, meansNothing(),
                    [&](const Project& project) {
                        const QByteArray bytes = project.snapshot.read(name);
                        const QByteArray edited = key == "task" ? withEntryTask(bytes, position, std::get<bool>(value))
                                                                : withEntryField(bytes, position, key, value);
                        requireNoNewWrongValue(bytes, edited);
                        return FileChanges{{name, edited}};
                    });
    return m_document.project().snapshot.read(name) != before;
}

void OpenManifest::reload() {
    m_reader.cancel();
    m_looking.cancel();
    if (std::exchange(m_file, m_document.file()) != m_document.file())
        m_reading = {};
    if (m_file.isEmpty())
        return take({});
    QByteArray bytes;
    try {
        bytes = m_document.project().snapshot.read(QFileInfo(m_file).fileName());
    } catch (const Failure& failure) {
        return take({.problems = {failure.diagnostic(m_file)}});
    }
    if (bytes.size() <= mostBytesReadAtOnce)
        return take(readManifest(m_file, bytes, [](std::size_t, std::size_t) {}));

    // A new value of a field moves no entry, so the user may go on editing while the file is read again.
    m_entriesMayMove = m_entriesMayMove || !m_settingField;
    const auto show = [this](int percent) {
        m_percentRead = percent;
        m_progressed();
    };
    m_reader.start([this, file = m_file, bytes, show](const Job::Run& run) {
        const auto reading = std::make_shared<ManifestReading>(readManifest(file, bytes, run.progress(100, show)));
        run.deliver([this, reading] { take(std::move(*reading)); });
    });
    show(0);
}

void OpenManifest::take(ManifestReading reading) {
    const QString before = std::exchange(m_reading, std::move(reading)).text;
    m_firstChange = std::ranges::mismatch(before, std::as_const(m_reading.text)).in1 - before.begin();
    m_percentRead.reset();
    m_entriesMayMove = false;
    if (manifest())
        m_poll.start(shortestRestMs);
    m_progressed();
    m_changed();
}

void OpenManifest::lookAtFiles() {
    if (m_reading.watched.empty() || m_percentRead)
        return;
    m_looking.start([this, paths = m_reading.watched](const Job::Run& run) {
        QElapsedTimer clock;
        clock.start();
        const std::size_t stamp = stampOf(paths);
        run.deliver([this, stamp, rest = static_cast<int>(clock.elapsed()) * restPerLook] {
            m_poll.start(std::clamp(rest, shortestRestMs, longestRestMs));
            if (stamp != m_reading.stamp)
                reload();
        });
    });
}

} // namespace wolf
