#pragma once

#include "app/workspace/build_entry.h"
#include "app/workspace/job.h"
#include "app/workspace/project_patch.h"
#include "core/changes/check/check.h"

namespace wolf {

/// The label that a command gives its edit, and the edit's intent.
struct Purpose {
    QString label;
    Intent intent;
};

/// The project after an edit: a patch where one will do, or else the whole.
struct EditResult {
    std::optional<Patch> patch;
    Project resolved;
};

struct Question {
    QString label;
    UnmeantChanges changes;
    bool isMade = false; ///< the edit is in the window already, and refusing takes it back
};

/// Checks the document's edits by their result, and asks about what they don't mean.
///
/// An edit is checked before it is made. Drags, and strokes on art that takes longer than a frame to convert, cannot
/// wait for that. They are checked in the background once the button is up, and at the latest before another kind of
/// edit or a save.
class EditCheck {
public:
    explicit EditCheck(Document& document);

    /// Sets the function that asks whether the user wants an edit despite its unmeant changes. Without one, every edit
    /// is allowed.
    void setAsker(std::function<bool(const Question&)> ask) { m_ask = std::move(ask); }
    /// Sets the function that finds an asset's earlier conversion by its id.
    void setKnownBuilds(std::function<BuildEntryPtr(const QString&)> known) { m_known = std::move(known); }
    /// The conversion that the last check made of this asset, if any, so that the view need not repeat it.
    BuildEntryPtr builtLast(const QString& id) const;
    bool isBusy() const { return m_run.has_value() && m_job.isBusy(); }

private:
    friend class Document;
    struct Conversions;

    /// Edits that are made but not yet checked.
    struct Run {
        Purpose purpose;
        FileChanges before;
        int stepsBefore = 0;
        std::shared_ptr<const Reach> reach; ///< none during a drag
        bool closed = false;
    };

    /// Throws Failure.
    bool allows(const Purpose& purpose, const Edit& edit, const EditResult& result);
    /// After the files have changed: starts the check of the run again.
    void resume();
    /// The files have changed from outside, so the run is checked as it was.
    void closeRun();
    /// Finishes the run's check now. False when the user took the edits back.
    bool settle();
    void forget();

    void postpone(const Purpose& purpose, const Edit& edit);
    std::shared_ptr<Conversions> conversionsFor(const Reach& reach) const;
    bool conclude(UnmeantChanges changes);
    bool holdingDocument(const std::function<bool()>& work);

    Document& m_document;
    std::function<bool(const Question&)> m_ask;
    std::function<BuildEntryPtr(const QString&)> m_known;
    std::shared_ptr<Conversions> m_last;
    std::optional<Run> m_run;
    Job m_job;
};

} // namespace wolf
