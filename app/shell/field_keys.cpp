#include "app/shell/field_keys.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QStackedWidget>

namespace wolf {
namespace {

/// The line that is typed in while this widget has the focus, if any.
const QLineEdit* lineOfField(const QWidget& widget) {
    if (qobject_cast<const QAbstractSpinBox*>(&widget) || qobject_cast<const QComboBox*>(&widget))
        return widget.findChild<QLineEdit*>();
    return qobject_cast<const QLineEdit*>(&widget);
}

bool leavesKeyToWindow(const QWidget& widget, const QKeyEvent& press) {
    const QLineEdit* line = lineOfField(widget);
    const auto* paragraph = qobject_cast<const QPlainTextEdit*>(&widget);
    if (!line && !paragraph)
        return false;
    // A field claims Undo and Redo even when nothing is being typed.
    if (press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo) ||
        press.keyCombination() == (Qt::CTRL | Qt::Key_Y))
        return line ? !line->isModified() : !paragraph->document()->isModified();
    // On X11 it also claims Ctrl+E for the end of the line, and more keys of that kind.
    return press.modifiers() == Qt::ControlModifier && press.key() >= Qt::Key_A && press.key() <= Qt::Key_Z &&
           !QList<int>{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}.contains(press.key());
}

class FieldKeyFilter : public QObject {
public:
    FieldKeyFilter(QWidget& window, QStackedWidget& views) : QObject(&views), m_window(window), m_views(views) {
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focus) {
            m_entered = nullptr;
            if (focus && focus->window() == &m_window)
                focus->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
            return false;
        auto* widget = static_cast<QWidget*>(watched);
        const auto* key = static_cast<QKeyEvent*>(event);
        if (type == QEvent::ShortcutOverride)
            return leavesKeyToWindow(*widget, *key);
        if ((key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter) || key->isAutoRepeat() ||
            !lineOfField(*widget))
            return false;
        // The field takes its text at the press, and may pass the focus on by itself.
        if (type == QEvent::KeyPress)
            m_entered = widget;
        else if (m_entered == widget && m_views.isVisible())
            m_views.currentWidget()->setFocus();
        return false;
    }

private:
    QWidget& m_window;
    QStackedWidget& m_views;
    QPointer<QWidget> m_entered;
};

} // namespace

bool isTextField(const QWidget& widget) {
    return lineOfField(widget) || qobject_cast<const QPlainTextEdit*>(&widget);
}

void shareKeysWithFields(QWidget& window, QStackedWidget& views) {
    new FieldKeyFilter(window, views);
}

} // namespace wolf
