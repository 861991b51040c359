#pragma once

#include "tests/driver/editor.h"

#include <QAction>
#include <QPointer>
#include <QTimer>

#include <random>

namespace wolf::test {

/// Uses the window at random. It finds the commands and the controls in the window itself, so a new one is played
/// without being listed anywhere.
class RandomUser : public QObject {
public:
    RandomUser(Editor& editor, unsigned seed);

    int below(qsizetype limit) { return static_cast<int>(m_chance() % static_cast<unsigned>(limit)); }
    template <class T>
    T oneOf(const QList<T>& choices) {
        return choices[below(choices.size())];
    }

    /// Selects something, chooses a command or uses a control. Returns what it did, for a failure's message.
    QString act();
    /// Waits until the window has nothing left to do, so that a seed replays however fast the machine is.
    void settle() const;

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    QString select();
    QString chooseCommand();
    QString trigger(QAction& action);
    QString useControlOf(QWidget& window);
    void answer(QDialog& dialog);

    Editor& m_editor;
    std::mt19937 m_chance;
    QTimer m_menuCloser;
    QPointer<QAction> m_repeated;
    int m_repeats = 0;
    /// By a command's id: how often it was chosen. Each time that it made no edit counts several times.
    std::map<QString, int> m_wear;
};

} // namespace wolf::test
