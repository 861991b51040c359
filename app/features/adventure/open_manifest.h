#pragma once

#include "app/features/adventure/manifest_reading.h"
#include "app/workspace/job.h"
#include "core/adventure/index_json_edits.h"

#include <QTimer>

namespace wolf {

/// The document's index.json as it reads with the unsaved changes, and what the referee says of it and its files.
class OpenManifest : public QObject {
public:
    /// A large file is read in the background. `progressed` is called when percentRead() changes.
    OpenManifest(Document& document, std::function<void()> changed, std::function<void()> progressed);

    const std::optional<Manifest>& manifest() const { return m_reading.manifest; }
    const Diagnostics& problems() const { return m_reading.problems; }
    const QString& estimate() const { return m_reading.estimate; }
    /// Nothing when manifest() is up to date.
    std::optional<int> percentRead() const { return m_percentRead; }
    /// While this holds, a position in manifest() may stand for another entry of the file.
    bool entriesMayMove() const { return m_entriesMayMove; }
    /// An entry as it is written, wrong values included.
    const JsonNode& entryNode(std::size_t position) const;
    /// The first entry whose text the last change touched.
    std::optional<std::size_t> changedEntry() const;

    /// One undo step. False when nothing has changed, as for a value that is not allowed, which is reported.
    bool setField(std::size_t position, const QString& key, const FieldValue& value);

private:
    void reload();
    void take(ManifestReading reading);
    void lookAtFiles();

    Document& m_document;
    std::function<void()> m_changed;
    std::function<void()> m_progressed;
    QString m_file;
    ManifestReading m_reading;
    qsizetype m_firstChange = 0;
    std::optional<int> m_percentRead;
    bool m_entriesMayMove = false;
    bool m_settingField = false;
    QTimer m_poll;
    Job m_reader;
    Job m_looking;
};

} // namespace wolf
