#pragma once

#include "core/project/source_files.h"

#include <QHash>
#include <QSet>

namespace wolf {

/// Makes the assets of tables that name their `source`.
class AssetMaker {
public:
    /// Both must outlive this.
    AssetMaker(const ProjectSnapshot& snapshot, const std::vector<Candidate>& candidates);

    /// Whether the table makes a new asset, where `rivals` are the files that give its symbol. Otherwise its `source`,
    /// if it has one, chooses among them.
    bool makesAsset(const AssetTable& table, const std::vector<const Candidate*>& rivals) const;
    /// The asset, with no settings yet; nothing, and an error, when a file is missing.
    std::optional<Asset> make(const AssetTable& table, Diagnostics& problems);
    /// Whether some table has taken this file.
    bool uses(const QString& path) const { return m_used.contains(path); }

private:
    const Candidate* fileNamed(const QString& name) const;
    std::vector<const Candidate*> filesNamed(const QString& name) const;
    Diagnostic missing(const AssetTable& table, const QString& name);

    const ProjectSnapshot& m_snapshot;
    const std::vector<Candidate>& m_candidates;
    /// By comparable name. It is filled when first needed, which most projects never do.
    mutable std::multimap<QString, const Candidate*> m_byName;
    QSet<QString> m_used;
    int m_suggestionsLeft = 50; ///< each compares with every name
};

/// The files and patterns that `source` names.
QStringList sourceNames(const AssetSettings& settings);

} // namespace wolf
