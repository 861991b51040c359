#pragma once

#include "app/features/adventure/open_manifest.h"

#include <QWidget>

#include <optional>

class QLabel;
class QListWidget;
class QProgressBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace wolf {

class EntryForm;
class EntryPlayer;
class Shell;

/// The window's content for an index.json: its entries, the current one's picture and keys, and the problems.
class AdventurePage : public QWidget {
public:
    explicit AdventurePage(Shell& shell);

private:
    void layOut(const Shell& shell);
    void refresh();
    void showProgress();
    void selectRevisited();
    void fillTree();
    void fillProblems();
    void showCurrent(bool keepTyping);
    void select(std::size_t position);

    OpenManifest m_open;
    QLabel* m_title;
    QLabel* m_estimate;
    QProgressBar* m_progress;
    QTreeWidget* m_tree;
    std::vector<QTreeWidgetItem*> m_rows; ///< one for each of Manifest::entries
    EntryPlayer* m_player;
    EntryForm* m_form;
    QListWidget* m_problems;
    std::optional<std::size_t> m_current; ///< a position in Manifest::entries
    QString m_currentId;
    bool m_revisited = false; ///< an undo or a redo waits for the file to be read, to select its entry
};

} // namespace wolf
