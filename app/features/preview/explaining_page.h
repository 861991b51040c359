#pragma once

#include "app/workspace/job.h"

#include <QWidget>

class QLabel;

namespace wolf {

class Shell;
class WholePicture;
class Workspace;

/// Why the current asset has no in-game picture, and what cures it.
QString whyNotConverted(const Workspace& workspace);

/// In place of the canvas when the current asset has no frames: its file as it is, why, and the cures.
class ExplainingPage : public QWidget {
public:
    explicit ExplainingPage(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Workspace& m_workspace;
    WholePicture* m_picture;
    QLabel* m_reason;
    QWidget* m_cures;
    QWidget* m_start = nullptr;
    Job m_loading;
};

} // namespace wolf
