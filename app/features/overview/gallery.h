#pragma once

#include "app/workspace/job.h"
#include "core/changes/palettes/shared_palette.h"

#include <QWidget>

namespace wolf {

class CardList;
class Shell;
class TryOn;
class Workspace;

/// The current sprite under every palette. Pointing at one tries it on the selection, and a click assigns it.
class Gallery : public QWidget {
public:
    /// `inSight` gives the assets whose cards can be seen.
    Gallery(Shell& shell, TryOn& tryOn, std::function<QStringList()> inSight);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Candidate : Trial {
        QString palette; ///< empty for the sprite's own
    };

    void convertAll();
    void showCandidates();
    void pointAt(int row);
    void assign(const QModelIndex& index);

    Workspace& m_workspace;
    TryOn& m_tryOn;
    std::function<QStringList()> m_inSight;
    CardList* m_list;
    int m_pointed = -1;
    std::vector<Candidate> m_candidates;
    Job m_converting;
};

} // namespace wolf
