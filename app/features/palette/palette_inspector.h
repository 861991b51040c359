#pragma once

#include "app/shell/ids.h"
#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace wolf {

class PaletteSession;
class Shell;

/// The Palette dock: the chooser and the slots.
class PaletteInspector : public QWidget {
public:
    PaletteInspector(Shell& shell, PaletteSession& session);

private:
    QWidget* makeSlotViews(const QList<QAction*>& slotActions);
    void fillChooser();
    void refresh();
    void showNotice(const QString& text, const QString& button = {}, std::optional<CommandId> cure = {});

    Shell& m_shell;
    PaletteSession& m_session;
    QComboBox* m_chooser;
    QWidget* m_tools;
    QWidget* m_noticeRow;
    QLabel* m_count;
    QLabel* m_notice;
    QPushButton* m_noticeButton;
    std::optional<CommandId> m_noticeCommand;
};

} // namespace wolf
