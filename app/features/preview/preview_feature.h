#pragma once

class QWidget;

namespace wolf {

class Shell;

/// Makes the Device tab from the page that shows one sprite by itself.
using BesideScenes = QWidget* (*)(Shell&, QWidget* spriteAlone);

void installPreview(Shell& shell, BesideScenes besideScenes);

} // namespace wolf
