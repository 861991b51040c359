#pragma once

#include "app/widgets/theme.h"

#include <QString>

#include <optional>

class QAction;
class QComboBox;
class QLabel;
class QSpinBox;
class QToolBar;
class QToolButton;

namespace wolf {

struct Project;

/// Plain text that never makes the window wider.
QLabel* plainLabel(const QString& id, const QString& text = {});

/// The same in the muted colour.
QLabel* mutedLabel(const QString& id, const QString& text = {});
/// Plain text on as many lines as it needs.
QLabel* wrappedLabel(const QString& id, const QString& text = {});
/// Centred, wrapping and muted, for hints and empty states.
QLabel* hintLabel(const QString& text);
/// The colour of a label's text; none is the usual one.
void setTone(QLabel& label, std::optional<Tone> tone);
/// A message of core, which has neither, with a capital and a full stop.
QString sentence(const QString& message);

/// A flat button with the action's icon, or its short text when it has none. It is named "<the action's id>.button".
QToolButton* actionButton(QAction* action);
/// The same with a frame and its text, for a page that says what to do next.
QToolButton* largeButton(QAction* action);
/// A row of icon buttons and small fields, as above a canvas. What has no room goes behind an arrow.
QToolBar* optionBar(const QString& accessibleName);
/// Takes up the room that is left in such a bar.
QWidget* barSpacer();
/// Keeps a checkable action's state from one run to the next.
void rememberSwitch(QAction* action, bool atFirst);
/// In bold type, `scale` times the usual size.
QLabel* headingLabel(const QString& text, double scale);

/// Makes typing "Pear" find PALETTE_PEAR36. Call it while the box is empty; the two kinds below do so.
void findPalettesByTyping(QComboBox& box);

/// A combo box that can shrink, and that the wheel turns only while it has the keyboard.
QComboBox* calmComboBox(const QString& id, const QString& accessibleName);

/// A spin box that takes all the digits typed. A number that is too large becomes the largest when it is left.
QSpinBox* numberField(int least, int most);

/// The usable palettes, after `autoText` unless that is empty. An item's data is the palette's name, or empty for auto.
QComboBox* paletteComboBox(const Project& project, const QString& current, const QString& autoText = {});

/// Replaces the items unless they are the same, which keeps an open list open.
void setItems(QComboBox& box, const QStringList& items);

} // namespace wolf
