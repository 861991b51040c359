#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;

namespace wolf {

class DeviceView;
class Shell;

/// The inspector's page for the anchor: the sprite alone on the device's screen, with backgrounds and rotations.
class AnchorPanel : public QWidget {
public:
    explicit AnchorPanel(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addBackgrounds(QMenu& menu, QBoxLayout& column);
    void addRotations(Shell& shell, QMenu& menu, QBoxLayout& column);
    void showTexts();

    DeviceView* m_view;
    QLabel* m_note;
    QAction* m_background = nullptr; ///< the one in use
    QColor m_colour{0x4a, 0x6d, 0x8c};
};

} // namespace wolf
