#pragma once

#include "app/features/cutting/sheet_tool.h"
#include "app/workspace/job.h"
#include "core/changes/assets/asset_edits.h"
#include "core/model/artwork.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace wolf {

class GridForm;
class Shell;
class Workspace;

/// The inspector's page for the whole file: its grid. It adds the tools that make clips and sprites of the file.
class SheetPanel : public QWidget {
public:
    explicit SheetPanel(Shell& shell);

    bool isInHand() const { return m_sheet->isInHand(); }

private:
    void addTools(QWidget* options);
    QLayout* makeButtons();
    QWidget* makeOptions();

    void load();
    void refresh();
    /// Returns why the settings give no cells, if that is so.
    QString showGrid(const AssetSettings& settings);
    void showPicks();
    void say(const QString& text, bool isFault = false);

    void change(const QString& key, const SettingsEdit& edit);
    void pickColour(Point pixel);
    void makePicked();
    void takeIslands();

    Shell& m_shell;
    Workspace& m_workspace;
    SheetTool* m_sheet;
    GridForm* m_grid;
    QPushButton* m_islands = nullptr;
    QLabel* m_picks;
    QLineEdit* m_name;
    QPushButton* m_make;
    QLabel* m_status;
    QString m_objection;                          ///< to the name
    QString m_path;                               ///< of the file in view
    std::shared_ptr<const Artwork> m_whole;       ///< none while it is loaded, and when it cannot be
    std::optional<std::optional<Rgb>> m_shownKey; ///< the transparent colour, once the tool has m_whole
    Job m_loading;
};

} // namespace wolf
