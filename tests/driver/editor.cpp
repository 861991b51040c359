#include "tests/driver/editor.h"

#include "app/features/features.h"
#include "app/shell/offscreen.h"
#include "app/workspace/edit_check.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMouseEvent>
#include <QPointer>
#include <QSettings>
#include <QTimer>

#include <deque>

namespace wolf::test {
namespace {

constexpr int patienceMs = 120'000;

void require(bool condition, const QString& otherwise) {
    if (!condition)
        throw std::runtime_error(otherwise.toStdString());
}

void failTest(const QString& message) {
    QTest::qFail(qUtf8Printable(message), __FILE__, __LINE__);
}

QString labelsOf(const QDialog& dialog) {
    QStringList texts;
    for (const QLabel* label : dialog.findChildren<QLabel*>())
        texts << label->text();
    return texts.join('\n').trimmed();
}

void sendMove(QWidget* widget, QPoint at, Qt::MouseButtons buttons, Qt::KeyboardModifiers keys) {
    QMouseEvent move(QEvent::MouseMove, at, widget->mapToGlobal(at), Qt::NoButton, buttons, keys);
    QApplication::sendEvent(widget, &move);
}

} // namespace

struct Editor::Dialogs {
    QTimer poll;
    std::deque<std::function<void(QDialog&)>> answers;
    std::function<void(QDialog&)> otherwise;
    QString text;
    QStringList errors;

    void closeErrors(const Shell& shell) {
        for (QMessageBox* box : shell.findChildren<QMessageBox*>("error")) {
            if (box->isVisible()) {
                errors << box->text();
                box->close();
            }
        }
    }

    void answerNext(QDialog* dialog) {
        text = labelsOf(*dialog);
        const QPointer<QDialog> alive(dialog);
        try {
            if (answers.empty() && otherwise)
                answers.push_back(otherwise);
            require(!answers.empty(), "Unexpected dialog: " + text);
            const auto respond = std::move(answers.front());
            answers.pop_front();
            respond(*dialog);
            require(!alive || !alive->isVisible(), "The answer left the dialog open: " + text);
        } catch (const std::runtime_error& mistake) {
            failTest(mistake.what());
            if (alive)
                alive->reject();
        }
        if (alive)
            alive->setProperty("answering", false);
    }
};

Editor::Editor(const QString& home) : m_dialogs(std::make_unique<Dialogs>()) {
    hushOffscreenPlatform();
    const QString folder = home.isEmpty() ? m_home.path() : home;
    qputenv("XDG_DATA_HOME", folder.toLocal8Bit());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("WolfAssetTest");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);

    m_workspace = std::make_unique<Workspace>(folder);
    m_shell = std::make_unique<Shell>(*m_workspace);
    installFeatures(*m_shell);
    m_shell->resize(1280, 720);
    m_shell->show();
    m_shell->activateWindow();
    require(QTest::qWaitForWindowActive(m_shell.get(), patienceMs), "The window did not appear");

    QObject::connect(&m_dialogs->poll, &QTimer::timeout, [this] {
        m_dialogs->closeErrors(*m_shell);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || dialog->objectName() == "progress" || dialog->property("answering").toBool())
            return;
        // Not from within this timer, which must go on firing for a dialog that the answer opens.
        dialog->setProperty("answering", true);
        QTimer::singleShot(0, dialog, [this, dialog] { m_dialogs->answerNext(dialog); });
    });
    m_dialogs->poll.start(5);
}

Editor::Editor(const Scratch& project, const QString& home) : Editor(home) {
    require(m_shell->openPath(project.root()), "The project did not open");
    waitForIdle();
}

Editor::~Editor() {
    if (!m_dialogs->answers.empty() && !QTest::currentTestFailed() && std::uncaught_exceptions() == 0)
        failTest("A dialog that the test expected never appeared");
}

void Editor::waitForIdle() const {
    QApplication::processEvents();
    const auto isIdle = [this] { return m_workspace->builds().isIdle() && !m_workspace->document().check().isBusy(); };
    require(QTest::qWaitFor(isIdle, patienceMs), "The build did not finish");
    QApplication::processEvents();
}

void Editor::select(const QString& path) const {
    m_workspace->view().select({path});
    require(m_workspace->view().currentId() == path, "No asset is at " + path);
    waitForIdle();
}

QObject* Editor::findObject(const QString& name, const QMetaObject& type) const {
    for (QObject* child : m_shell->findChildren<QObject*>(name)) {
        if (type.cast(child))
            return child;
    }
    throw std::runtime_error(std::string("No ") + type.className() + " is named " + name.toStdString());
}

void Editor::trigger(const QString& id) const {
    auto* action = find<QAction>(id);
    require(action->isEnabled(), id + " is disabled");
    action->trigger();
}

void Editor::press(const QKeySequence& keys) const {
    // With no window manager, nothing gives the focus back after a dialog.
    if (!m_shell->isActiveWindow()) {
        m_shell->activateWindow();
        require(QTest::qWaitForWindowActive(m_shell.get(), patienceMs), "The window did not get the focus");
    }
    QWidget* focused = QApplication::focusWidget();
    QTest::keySequence(focused ? focused : m_shell.get(), keys);
}

void Editor::onDialog(std::function<void(QDialog&)> respond) {
    m_dialogs->answers.push_back(std::move(respond));
}

void Editor::onOtherDialogs(std::function<void(QDialog&)> respond) {
    m_dialogs->otherwise = std::move(respond);
}

void Editor::answer(const QString& button) {
    onDialog([button](QDialog& dialog) {
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>()) {
            if (candidate->text().remove('&') == button)
                return click(candidate);
        }
        require(false, "The dialog has no button " + button);
    });
}

void Editor::answerText(const QString& text) {
    onDialog([text](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>(qobject_cast<QFileDialog*>(&dialog) ? "fileNameEdit" : QString());
        require(field, "The dialog has no text field");
        // A file dialog would answer each key with a list of completions, which then takes the Enter key.
        if (qobject_cast<QFileDialog*>(&dialog)) {
            field->setText(text);
            return dialog.accept();
        }
        typeInto(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

QString Editor::dialogText() const {
    return m_dialogs->text;
}

QStringList Editor::errors() const {
    m_dialogs->closeErrors(*m_shell);
    return m_dialogs->errors;
}

void click(QWidget* widget, std::optional<QPoint> at, Qt::KeyboardModifiers keys) {
    require(widget->isVisible(), widget->objectName() + " is hidden, so nobody could click it");
    QTest::mouseClick(widget, Qt::LeftButton, keys, at.value_or(widget->rect().center()));
}

void hover(QWidget* widget, QPoint at) {
    sendMove(widget, at, Qt::NoButton, {});
}

void drag(QWidget* widget, const QList<QPoint>& points, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
    require(widget->isVisible(), widget->objectName() + " is hidden, so nobody could drag in it");
    QTest::mousePress(widget, button, keys, points.first());
    for (const QPoint point : points.mid(1))
        sendMove(widget, point, button, keys);
    QTest::mouseRelease(widget, button, keys, points.last());
}

void typeInto(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    for (const QChar letter : text) {
        if (letter.unicode() < 128)
            QTest::keyClick(field, letter.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, QString(letter), Qt::NoModifier);
    }
}

} // namespace wolf::test
