#pragma once

#include <QList>

class QAction;
class QPushButton;
class QWidget;

namespace wolf {

class Shell;

/// What the window shows with no document: a button for each action, and the recent projects.
QWidget* welcomePage(Shell& shell, const QList<QAction*>& actions);

/// A large button that triggers the action. Its object name is the action's, followed by ".button".
QPushButton* buttonFor(QAction* action);

/// A label in large, bold type.
QWidget* headingLabel(const QString& text, double scale);

} // namespace wolf
