#include "tests/app/random_use/random_user.h"

#include "app/workspace/job.h"
#include "app/workspace/merging/project_merge.h"
#include "core/changes/effects/effect_edits.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStatusBar>
#include <QTabBar>
#include <QToolButton>

namespace wolf::test {
namespace {

/// Names that meet the project's patterns, sequences, effects and clips, and values of every kind.
const QStringList typedNames = {"moss", "run_icon", "foes/new", "boss/bat", "ice", "night", "walk", "gem_pale", "ñ"};
const QStringList typedValues = {"", "2", "7", "4x4", "2x2", "1, 2", "#3A6129", "#FF0000", "\"\\", "bottom"};

/// The test itself undoes and saves. The others leave the project, or only arrange the window.
bool isLeftOut(const QAction& action) {
    static const QRegularExpression ids("^(file.(close|quit|new|open)$|edit.(un|re)do$|panel|theme|recent)");
    return action.objectName().contains(ids);
}

bool isCanvas(const QWidget& widget) {
    return widget.inherits("wolf::PixelView") || widget.inherits("wolf::ColourField") ||
           widget.inherits("wolf::SwatchView") || (widget.parent() && widget.parent()->inherits("wolf::LayerGrid"));
}

bool isControl(const QWidget* widget) {
    if (!widget->isVisible() || !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
        qobject_cast<const QScrollBar*>(widget) || widget->objectName().startsWith("qt_dockwidget"))
        return false;
    // Qt keeps spare tab bars for docks, and it is a matter of timing whether one counts as visible.
    if (qobject_cast<const QTabBar*>(widget) && qobject_cast<const QMainWindow*>(widget->parent()))
        return false;
    if (const auto* button = qobject_cast<const QToolButton*>(widget); button && button->defaultAction())
        return !isLeftOut(*button->defaultAction());
    return isCanvas(*widget) || qobject_cast<const QAbstractButton*>(widget) ||
           qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QComboBox*>(widget) ||
           qobject_cast<const QAbstractSlider*>(widget) || qobject_cast<const QAbstractItemView*>(widget) ||
           qobject_cast<const QTabBar*>(widget);
}

/// Runs at once what `owner` and its children have put off, and says whether there was any such work.
bool endDelays(const QObject& owner) {
    const QList<QTimer*> timers = owner.findChildren<QTimer*>();
    const auto waiting = std::ranges::find_if(timers, [](const QTimer* timer) {
        return timer->isActive() && timer->isSingleShot() && timer->timerType() != Qt::PreciseTimer;
    });
    if (waiting == timers.end())
        return false;
    QTimerEvent due((*waiting)->timerId());
    QCoreApplication::sendEvent(*waiting, &due);
    return true;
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
    qApp->installEventFilter(this);
    QApplication::clipboard()->clear();
    settle();
}

// Only the clocks of animations are precise timers. They stand still, or the frame in view would depend on the time.
bool RandomUser::eventFilter(QObject* watched, QEvent* event) {
    const auto* timer = event->type() == QEvent::Timer ? qobject_cast<const QTimer*>(watched) : nullptr;
    return timer && timer->timerType() == Qt::PreciseTimer;
}

void RandomUser::settle() const {
    m_editor.waitForIdle();
    while (endDelays(m_editor.shell()) || endDelays(m_editor.workspace().reviews()) || Job::anyIsBusy()) {
        if (!QTest::qWaitFor([] { return !Job::anyIsBusy(); }, 60'000))
            throw std::runtime_error("A job did not finish");
        m_editor.waitForIdle();
    }
    m_editor.shell().statusBar()->clearMessage();
}

QString RandomUser::act() {
    const int kind = below(10);
    QString deed;
    // What a command must keep depends on the asset, so one that has edited is soon tried on others.
    if (m_repeats > 0 && m_repeated) {
        --m_repeats;
        deed = select();
        deed += ", " + trigger(*m_repeated);
    } else {
        deed = kind < 2 ? select() : kind < 7 ? chooseCommand() : useControlOf(m_editor.shell());
    }
    settle();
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
    settle();
    if (const auto& art = view.currentBuilt().converted) {
        view.setCurrentClip(below(std::max<qsizetype>(1, std::ssize(art->clips))));
        if (art->clips.size() <= 1)
            view.setCurrentFrame(below(std::ssize(art->imageOfFrame)));
    }
    if (const Asset* asset = view.currentAsset()) {
        const std::vector<PlacedEffect> effects = placedEffectsOf(m_editor.workspace().project(), *asset);
        if (!effects.empty())
            view.effect().show(effects[below(std::ssize(effects))].effect.name);
    }
    view.selectSlot(1 + below(5));
    // Most commands of the Draw menu need a drawing tool.
    if (m_repeats == 0 && below(3) > 0)
        m_editor.trigger("draw.pencil");
    return "select " + ids.join(' ');
}

QString RandomUser::chooseCommand() {
    QList<QAction*> actions = m_editor.shell().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        return !action->isEnabled() || !action->isVisible() || !action->objectName().contains('.') ||
               isLeftOut(*action);
    });
    // The least worn of a few, so that rare commands and those that edit get their turns.
    QAction* chosen = oneOf(actions);
    for (int rivals = 20; rivals > 0; --rivals) {
        if (QAction* rival = oneOf(actions); m_wear[rival->objectName()] < m_wear[chosen->objectName()])
            chosen = rival;
    }
    const ProjectSnapshot before = m_editor.workspace().project().snapshot;
    const bool isSwitch = chosen->isCheckable();
    m_repeated = chosen;
    const QString id = trigger(*chosen);
    // An edit of several files has most likely moved something that others refer to.
    const std::size_t files = differingFiles(before, m_editor.workspace().project().snapshot).size();
    m_wear[id] += files > 1 ? 1 : files == 1 ? 2 : isSwitch ? 8 : 3;
    m_repeats = files > 1 ? 8 : 2 * static_cast<int>(files);
    return id;
}

QString RandomUser::trigger(QAction& action) {
    const QString id = action.objectName();
    if (action.menu() && action.isEnabled())
        action.menu()->exec({});
    else
        action.trigger();
    settle();
    return id;
}

QString RandomUser::useControlOf(QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        return !isControl(widget) || qobject_cast<const QDialogButtonBox*>(widget->parent());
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
        settle();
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
