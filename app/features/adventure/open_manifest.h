#pragma once

#include "app/workspace/job.h"
#include "core/adventure/index_json_edits.h"
#include "core/formats/json/json_tree.h"
#include "core/model/manifest.h"

#include <QTimer>

namespace wolf {

/// The document's index.json as it reads with the unsaved changes, and what the referee says of it and its files.
class OpenManifest : public QObject {
public:
    OpenManifest(Document& document, std::function<void()> changed);

    const std::optional<Manifest>& manifest() const { return m_manifest; }
    const Diagnostics& problems() const { return m_problems; }
    /// An entry as it is written, wrong values included.
    const JsonNode& entryNode(std::size_t position) const;
    /// The first entry whose text the last change touched.
    std::optional<std::size_t> changedEntry() const;

    /// One undo step. False when nothing has changed, as for a value that is not allowed, which is reported.
    bool setField(std::size_t position, const QString& key, const FieldValue& value);

private:
    void reload();
    void lookAtFiles();

    Document& m_document;
    std::function<void()> m_changed;
    QString m_text;
    qsizetype m_firstChange = 0;
    JsonNode m_tree;
    std::optional<Manifest> m_manifest;
    Diagnostics m_problems;
    std::vector<QString> m_watched;
    std::size_t m_stamp = 0;
    QTimer m_poll;
    Job m_looking;
};

} // namespace wolf
