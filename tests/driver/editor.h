#pragma once

#include "app/shell/shell.h"
#include "app/workspace/workspace.h"
#include "tests/support/scratch.h"

#include <QTest>

class QDialog;

namespace wolf::test {

/// For edits with which a test sets the stage. Nothing that they change is asked about.
inline const Intent anyChange{.everything = ~Aspects(Aspect::Turn), .addsAssets = true, .changesScenes = true};

/// The real window at 1280x720, with settings, recovery files and a trash of its own.
/// A helper that cannot do its job throws, which fails the test.
class Editor {
public:
    /// On the welcome page. Editors that are given one `home` share their settings, like two runs of the program.
    explicit Editor(const QString& home = {});
    /// With the project open and built.
    explicit Editor(const Scratch& project, const QString& home = {});
    ~Editor();

    Shell& shell() const { return *m_shell; }
    Workspace& workspace() const { return *m_workspace; }

    void waitForIdle() const;
    /// Makes this asset, such as "Images/hero.png", the current one, and waits.
    void select(const QString& path) const;

    /// The child of the window with this object name.
    template <class T = QWidget>
    T* find(const QString& name) const {
        return static_cast<T*>(findObject(name, T::staticMetaObject));
    }
    /// Chooses a menu item by its Command::id. It must be enabled.
    void trigger(const QString& id) const;
    /// Presses keys in the widget with the focus, so that shortcuts work.
    void press(const QKeySequence& keys) const;

    /// Runs `respond` on the next modal dialog, which it must close. Call it before what opens the dialog; several
    /// answers queue up. An answer that is never used fails the test.
    void onDialog(std::function<void(QDialog&)> respond);
    /// For the dialogs that have no answer of their own.
    void onOtherDialogs(std::function<void(QDialog&)> respond);
    /// Clicks the button with this text (without its &) in the next dialog.
    void answer(const QString& button);
    /// Types into the next dialog's text field, or chooses this path in a file dialog, and accepts it.
    void answerText(const QString& text);
    /// The text of the labels in the last dialog that was answered.
    QString dialogText() const;
    /// Every error box that has appeared. They are closed at once and need no answer.
    QStringList errors() const;

private:
    struct Dialogs;

    QObject* findObject(const QString& name, const QMetaObject& type) const;

    QTemporaryDir m_home;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Shell> m_shell;
    std::unique_ptr<Dialogs> m_dialogs;
};

/// Real mouse events. Points are in the widget; a click with none is at its centre.
void click(QWidget* widget, std::optional<QPoint> at = {}, Qt::KeyboardModifiers keys = {});
void hover(QWidget* widget, QPoint at);
/// Presses at the first point, moves through the rest and releases at the last.
void drag(QWidget* widget, const QList<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers keys = {});
/// Replaces a field's text by typing, without pressing Enter.
void typeInto(QWidget* field, const QString& text);

} // namespace wolf::test
