#pragma once

#include "app/shell/ids.h"
#include <QWidget>

#include <functional>

class QAbstractItemView;
class QComboBox;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace wolf {

class Player;
class Shell;
class ClipEditor;
class FrameStrip;
class Workspace;

/// Adds rows to the timeline's grid, under the cards of `frames`. Returns whether the current asset has any.
using RowsInstaller = std::function<bool()> (*)(Shell& shell, QGridLayout& grid, int row,
                                                const QAbstractItemView& frames,
                                                const std::function<void(int frame)>& goToFrame);

/// All frames with the clips above them and the shown clip's steps under them, and the commands that play and edit.
class Timeline : public QWidget {
public:
    Timeline(Shell& shell, RowsInstaller installLayers);

    bool hasRows() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeTransport();
    QLayout* makeClipRow();
    QLayout* makeTimingRow();
    QLayout* makeRows(RowsInstaller installLayers);
    void showClips();
    void showFrames();
    void showState();
    void showTiming();
    void offerCommands(const QList<CommandIds>& groups, QPoint at);

    Shell& m_shell;
    Workspace& m_workspace;
    Player* m_player;
    FrameStrip* m_frames;
    FrameStrip* m_steps;
    ClipEditor* m_editor;
    QWidget* m_editing; ///< holds the next three
    QComboBox* m_clips;
    QSpinBox* m_duration;
    QComboBox* m_style;
    QLabel* m_summary;
    QWidget* m_stepsRow;
    QLabel* m_stepsTitle;
    std::function<bool()> m_hasLayers;
    int m_shownMs = -1;
    QAction* m_play = nullptr;
    QAction* m_loop = nullptr;
};

void installTimeline(Shell& shell, RowsInstaller installLayers);

} // namespace wolf
