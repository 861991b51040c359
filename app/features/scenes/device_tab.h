#pragma once

class QWidget;

namespace wolf {

class Shell;

/// A list of the scenes, beside the chosen one or else `spriteAlone`.
QWidget* makeDeviceTab(Shell& shell, QWidget* spriteAlone);

} // namespace wolf
