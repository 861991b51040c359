#pragma once

#include "core/model/scene.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QListWidget;
class QSpinBox;

namespace wolf {

class SceneSession;

/// The scene's items from front to back, and the values of the selected one.
class ItemPanel : public QWidget {
public:
    explicit ItemPanel(SceneSession& session);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct PairField {
        QSpinBox* x = nullptr;
        QSpinBox* y = nullptr;
        QWidget* title = nullptr;
    };

    PairField addPair(QGridLayout& grid, const QString& name, const QString& title, int least, int most,
                      void (*set)(SceneItem&, Point));
    void showList();
    void showSelected();

    SceneSession& m_session;
    QListWidget* m_list;
    QWidget* m_details;
    QComboBox* m_symbol;
    QStringList m_symbols; ///< of its rows
    QComboBox* m_effect;
    PairField m_at;
    PairField m_repeat;
    PairField m_step;
};

} // namespace wolf
