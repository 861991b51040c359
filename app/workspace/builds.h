#pragma once

#include "app/workspace/build_entry.h"
#include "app/workspace/job.h"

#include <QStringList>
#include <QTimer>

namespace wolf {

class BackgroundBuild;
struct ExportReport;
struct FinishedBuild;

/// The built assets of the document. They are rebuilt in the background after each edit, and only changed assets are
/// converted again.
class Builds : public QObject {
    Q_OBJECT

public:
    explicit Builds(Document& document);
    ~Builds() override;

    /// The latest result, which lags behind an edit until assetsBuilt(); none before the first. Only the current
    /// asset is sure to have its artwork.
    const BuiltAsset* built(const QString& id) const;
    /// Returns the asset's conversion with its palette's current colours, so that dragging a slot's colour shows at
    /// once.
    std::shared_ptr<const ConvertedAsset> recoloured(const Asset& asset) const;
    /// Returns the size of one frame of a built asset, even if it was not converted; 0x0 when unknown.
    Size sizeOf(const QString& id) const;
    /// The problems of the last finished build and the last export.
    const Diagnostics& problems() const { return m_problems; }
    std::int64_t flashBytes() const { return m_flashBytes; }
    /// False while a build, a check or an export is due or under way.
    bool isIdle() const;

    /// For ViewState: brings this asset up to date at once, unless that would take longer than a frame. Returns what
    /// there is of it, if that has its artwork.
    BuiltAsset buildCurrent(const QString& id);
    /// Names the assets that are on the screen, so that they are built first.
    void setVisibleAssets(QStringList ids);

    /// Saves, then exports in the background and emits exported().
    bool saveAndExport();

signals:
    void assetsBuilt(const QStringList& ids);
    /// Everything is built: problems() and flashBytes() are new.
    void buildFinished();
    void exported(const wolf::ExportReport& report);

private:
    void restart();
    void requestBuild();
    void startBuild();
    void takeEntries(const std::vector<BuildEntryPtr>& entries);
    void takeFinished(const FinishedBuild& build);
    void gatherProblems();

    Document& m_document;
    QTimer m_requestTimer; ///< gathers the edits of a drag into fewer requests
    QString m_current;
    QStringList m_visible;
    BuildEntries m_entries;
    Diagnostics m_buildProblems;
    Diagnostics m_exportProblems;
    Diagnostics m_problems;
    std::int64_t m_flashBytes = 0;
    std::shared_ptr<BackgroundBuild> m_builder;
    std::optional<Job> m_building;
    std::optional<Job> m_exporting;
};

} // namespace wolf
