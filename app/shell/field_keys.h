#pragma once

class QStackedWidget;
class QWidget;

namespace wolf {

/// Keeps the window's text fields from swallowing its shortcuts: they pass on the Ctrl keys that they have no common
/// use for, and Enter hands the keyboard back to the current one of the `views`.
void shareKeysWithFields(QWidget& window, QStackedWidget& views);

/// Whether letters that are pressed in this widget are text.
bool isTextField(const QWidget& widget);

} // namespace wolf
