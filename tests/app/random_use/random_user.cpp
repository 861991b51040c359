#include "tests/app/random_use/random_user.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>

namespace wolf::test {
namespace {

/// Names that meet the project's patterns, sequences, effects and clips, and values of every kind.
const QStringList typedNames = {"moss", "run_icon", "foes/new", "boss/bat", "ice", "night", "walk", "gem_pale", "ñ"};
const QStringList typedValues = {"", "2", "7", "4x4", "2x2", "1, 2", "#3A6129", "#FF0000", "\"\\", "bottom"};

bool isCanvas(const QWidget& widget) {
    return widget.inherits("wolf::PixelView") || widget.inherits("wolf::ColourField") ||
           widget.inherits("wolf::SwatchView");
}

bool isControl(const QWidget* widget) {
    if (!widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
        qobject_cast<const QScrollBar*>(widget) || widget->objectName().startsWith("qt_dockwidget"))
        return false;
    return isCanvas(*widget) || qobject_cast<const QAbstractButton*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QAbstractItemView*>(widget) ||
           qobject_cast<const QTabBar*>(widget);
}

} // namespace

RandomUser::RandomUser(Editor& editor, unsigned seed) : m_editor(editor), m_chance(seed) {
    editor.onOtherDialogs([this](QDialog& dialog) { answer(dialog); });
    // A menu waits in a loop of its own. Some menus make their items when they open, so one is chosen here.
    QObject::connect(&m_menuCloser, &QTimer::timeout, [this] {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        if (!menu)
            return;
        QList<QAction*> items = menu->actions();
        items.removeIf([](const QAction* item) { return !item->isEnabled() || item->isSeparator() || item->menu(); });
        const QPointer<QAction> chosen = items.isEmpty() ? nullptr : oneOf(items);
        menu->close();
        if (chosen)
            QTimer::singleShot(0, chosen, &QAction::trigger);
    });
    m_menuCloser.start(1);
}

QString RandomUser::act() {
    const int kind = below(10);
    const QString deed = kind < 2 ? select() : kind < 6 ? chooseCommand() : useControlOf(m_editor.shell());
    m_editor.waitForIdle();
    return deed;
}

QString RandomUser::select() {
    const std::vector<Asset>& assets = m_editor.workspace().project().assets;
    if (assets.empty())
        return "nothing to select";
    QStringList ids;
    for (int count = below(5) == 0 ? 2 + below(4) : 1; count > 0; --count)
        ids << assets[below(std::ssize(assets))].id;
    ids.removeDuplicates();
    ViewState& view = m_editor.workspace().view();
    view.select(ids);
    m_editor.waitForIdle();
    if (const auto& art = view.currentBuilt().converted) {
        view.setCurrentClip(below(std::max<qsizetype>(1, std::ssize(art->clips))));
        if (art->clips.size() <= 1)
            view.setCurrentFrame(below(std::ssize(art->imageOfFrame)));
    }
    view.selectSlot(1 + below(5));
    // Most commands of the Draw menu need its tab.
    if (below(2) == 0)
        m_editor.shell().showView("draw");
    return "select " + ids.join(' ');
}

QString RandomUser::chooseCommand() {
    // The test itself undoes and saves, and the others leave the project or the window.
    static const QStringList leftOut = {"file.close", "file.quit", "file.new", "file.open", "edit.undo", "edit.redo"};
    QList<QAction*> actions = m_editor.shell().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString id = action->objectName();
        return !action->isEnabled() || !action->isVisible() || !id.contains('.') || id.startsWith("panel") ||
               id.startsWith("theme") || id.startsWith("recent") || leftOut.contains(id);
    });
    // The least worn of a few, so that rare commands and those that edit get their turns.
    QAction* chosen = oneOf(actions);
    for (int rivals = 5; rivals > 0; --rivals) {
        if (QAction* rival = oneOf(actions); m_wear[rival->objectName()] < m_wear[chosen->objectName()])
            chosen = rival;
    }
    const QString id = chosen->objectName();
    const Document& document = m_editor.workspace().document();
    const int steps = document.undoSteps();
    if (QMenu* menu = chosen->menu())
        menu->exec({});
    else
        chosen->trigger();
    m_editor.waitForIdle();
    m_wear[id] += document.undoSteps() > steps ? 1 : 4;
    return id;
}

QString RandomUser::useControlOf(QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return !isControl(widget) || widget->objectName().startsWith("edit.") ||
               widget->objectName().startsWith("file.") || qobject_cast<const QDialogButtonBox*>(widget->parent());
    });
    // Canvases and tabs are few among the buttons, and lead to the most.
    for (QWidget* widget : QList(controls)) {
        if (isCanvas(*widget) || qobject_cast<QTabBar*>(widget))
            controls += QList<QWidget*>(widget->inherits("wolf::PixelView") ? 12 : 3, widget);
    }
    if (controls.isEmpty())
        return "no control";
    const QPointer<QWidget> widget = oneOf(controls);
    const QString deed = QString("use %1 \"%2\"").arg(widget->metaObject()->className(), widget->objectName());
    const auto pointIn = [this](const QWidget& area) {
        // Art lies in the middle of a canvas.
        const auto along = [this](int length) { return (below(length + 1) + below(length + 1)) / 2; };
        return QPoint(along(area.width()), along(area.height()));
    };
    const auto keys = oneOf<Qt::KeyboardModifiers>({{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
    if (qobject_cast<QLineEdit*>(widget)) {
        typeInto(widget, oneOf(below(2) == 0 ? typedNames : typedValues));
        if (widget && !qobject_cast<QDialog*>(&window))
            QTest::keyClick(widget, Qt::Key_Return);
    } else if (qobject_cast<QComboBox*>(widget)) {
        QTest::keyClick(widget, oneOf<Qt::Key>({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
    } else if (auto* list = qobject_cast<QAbstractItemView*>(widget)) {
        click(list->viewport(), QPoint(below(list->viewport()->width() + 1), below(list->viewport()->height() + 1)),
              keys);
    } else if (qobject_cast<QTabBar*>(widget)) {
        click(widget, QPoint(below(widget->width() + 1), widget->height() / 2));
    } else if (qobject_cast<QAbstractButton*>(widget)) {
        click(widget, QPoint(std::min(10, widget->width() / 2), widget->height() / 2));
    } else {
        drag(widget, {pointIn(*widget), pointIn(*widget), pointIn(*widget)}, Qt::LeftButton, keys);
    }
    if (QWidget* popup = QApplication::activePopupWidget(); popup && !qobject_cast<QMenu*>(popup))
        popup->close();
    return deed;
}

void RandomUser::answer(QDialog& dialog) {
    const QPointer<QDialog> alive(&dialog);
    const auto isOpen = [&alive] { return alive && alive->isVisible(); };
    if (!qobject_cast<QFileDialog*>(&dialog)) {
        if (auto* name = dialog.findChild<QLineEdit*>(); name && isControl(name) && below(4) > 0)
            typeInto(name,
                     oneOf(qobject_cast<QAbstractSpinBox*>(name->parent()) ? QStringList{"2", "5", "9"} : typedNames));
        for (int steps = below(3); steps > 0 && isOpen(); --steps)
            useControlOf(dialog);
        m_editor.waitForIdle();
        for (auto* box : isOpen() ? dialog.findChildren<QDialogButtonBox*>() : QList<QDialogButtonBox*>()) {
            for (QAbstractButton* button : box->buttons()) {
                const QDialogButtonBox::ButtonRole role = box->buttonRole(button);
                if (isOpen() && role != QDialogButtonBox::RejectRole && isControl(button))
                    click(button);
            }
        }
    }
    if (isOpen())
        dialog.reject();
}

} // namespace wolf::test
